import type { TopLevelSpec } from 'vega-lite';
import { counted } from '../../base/words.js';
import type { Frame, PictureAxis } from '../../encounters/picture.js';
import { PLACE_GRID } from '../../encounters/trial.js';
import type { Histogram } from '../../engine/histogram.js';
import { rounded } from '../format.js';
import { TONES } from '../theme.js';
import { amount, TIP } from './parts.js';
import { layOut } from './picture.js';

/** A square with less than this share of the busiest one's count would not show. */
const FAINTEST = 0.02;

/** Where a line of the place grid falls on an axis. */
export const gridLine = ({ domain: [from, to] }: PictureAxis, line: number): number =>
  rounded(from + ((to - from) * line) / PLACE_GRID);

/** Where something happened, over all trials: `counts` is by square of the place grid. */
export function placesChart(frame: Frame, counts: Histogram): TopLevelSpec {
  const busiest = Math.max(...counts.counts);
  const values = counts.counts.flatMap((count, index) => {
    if (count < FAINTEST * busiest) return [];
    const [column, row] = [(counts.from + index) % PLACE_GRID, Math.floor((counts.from + index) / PLACE_GRID)];
    const [x, x2, y, y2] = [column, column + 1, row, row + 1].map((line, i) =>
      gridLine(i < 2 ? frame.x : frame.y, line),
    );
    return [{ x, x2, y, y2, count, tip: counted(count, 'time') }];
  });
  const { box, x, y } = layOut(frame);
  const legend = {
    title: 'Times',
    format: '~s',
    tickMinStep: 1,
    orient: 'right' as const,
    gradientLength: 120,
    tickCount: 3,
  };
  const color = { ...amount('count'), scale: { zero: true, range: [`${TONES.grave}10`, TONES.grave] }, legend };
  return {
    ...box,
    data: { values },
    mark: 'rect',
    encoding: { x, y, x2: { field: 'x2' }, y2: { field: 'y2' }, color, tooltip: TIP },
  };
}

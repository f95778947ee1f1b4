import type { TopLevelSpec } from 'vega-lite';
import { type CellResult, mostEscapesFirst } from '../../analysis/results.js';
import { formatRate, rounded } from '../format.js';
import { LABEL_WIDTH, PLOT_WIDTH } from '../theme.js';
import { amount, type Key, PERCENT_AXIS, RATE_LABELS, rateScale, TIP } from './parts.js';

const LABEL_HEIGHT = 17;

/** Heights, given highest first, moved so that they are `gap` apart and none is below 0. */
function spaced(heights: readonly number[], gap: number): number[] {
  const moved = [...heights];
  for (let i = 1; i < moved.length; i++) moved[i] = Math.min(moved[i], moved[i - 1] - gap);
  return moved.map((height, i) => Math.max(height, (moved.length - 1 - i) * gap));
}

/** Escapes against losses, a point a strategy. Those in `beaten` are hollow. */
export function tradeoffChart(cells: readonly CellResult[], key: Key, beaten: ReadonlySet<string>): TopLevelSpec {
  const height = Math.max(230, cells.length * LABEL_HEIGHT);
  const ranked = mostEscapesFirst(cells);
  const bottom = Math.floor(10 * Math.min(...cells.map(({ escapeRate }) => escapeRate.low))) / 10;
  const top = Math.ceil(10 * Math.max(...cells.map(({ escapeRate }) => escapeRate.high))) / 10;
  const heights = ranked.map(({ escapeRate }) => escapeRate.value - bottom);
  const labelAt = spaced(heights, ((top - bottom) * LABEL_HEIGHT) / height).map((above) => bottom + above);
  const right = rounded(1.1 * rateScale(cells.map(({ anyLost }) => anyLost)).domain[1]);
  const values = ranked.map(({ strategy, escapeRate, anyLost }, rank) => ({
    name: strategy,
    escapes: rounded(escapeRate.value),
    escapesLow: rounded(escapeRate.low),
    escapesHigh: rounded(escapeRate.high),
    lost: rounded(anyLost.value),
    lostLow: rounded(anyLost.low),
    lostHigh: rounded(anyLost.high),
    labelAt: rounded(labelAt[rank]),
    right,
    solid: beaten.has(strategy) ? 0 : 1,
    tip: `${strategy}\nEscapes: ${formatRate(escapeRate)}\nA PC is lost: ${formatRate(anyLost)}`,
  }));
  const x = {
    ...amount('lost'),
    title: RATE_LABELS.anyLost,
    axis: PERCENT_AXIS,
    scale: { domain: [0, right], nice: false },
  };
  const y = {
    ...amount('escapes'),
    title: RATE_LABELS.escapeRate,
    axis: PERCENT_AXIS,
    scale: { domain: [bottom, top], nice: false },
  };
  const color = { field: 'name', type: 'nominal', scale: key, legend: null } as const;
  const fillOpacity = { ...amount('solid'), scale: null };
  return {
    width: PLOT_WIDTH - 50,
    height,
    data: { values },
    layer: [
      {
        mark: { type: 'rule', strokeDash: [2, 3], opacity: 0.8 },
        encoding: { x, y, x2: { field: 'right' }, y2: { field: 'labelAt' }, color },
      },
      { mark: 'rule', encoding: { x: amount('lostLow'), x2: { field: 'lostHigh' }, y } },
      { mark: 'rule', encoding: { y: amount('escapesLow'), y2: { field: 'escapesHigh' }, x } },
      {
        mark: { type: 'point', size: 110, strokeWidth: 2, opacity: 1 },
        encoding: { x, y, fill: color, stroke: color, fillOpacity, tooltip: TIP },
      },
      { mark: { type: 'circle', size: 40, opacity: 1 }, encoding: { x: amount('right'), y: amount('labelAt'), color } },
      {
        mark: { type: 'text', align: 'left', dx: 8, limit: LABEL_WIDTH },
        encoding: { x: amount('right'), y: amount('labelAt'), text: { field: 'name' }, tooltip: TIP },
      },
    ],
  };
}

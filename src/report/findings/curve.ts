import type { TopLevelSpec } from 'vega-lite';
import type { Estimate } from '../../analysis/estimates.js';
import { type Layer, RATE_LABELS, RATES, type Rate, TIP } from '../charts/parts.js';
import { formatRate, roundedEstimate } from '../format.js';
import { RATE_COLOUR } from './common.js';

export interface Curve {
  /** Of the x axis. */
  readonly title: string;
  readonly points: readonly ({ readonly at: number } & Readonly<Record<Rate, Estimate>>)[];
  /** Values on the x axis to point out. */
  readonly marked: readonly { readonly at: number; readonly label: string }[];
  /** Rates to draw a dashed line at. */
  readonly goals?: Readonly<Partial<Record<Rate, number | null>>>;
}

/** Escapes and losses as one number varies. */
export function curveSpec({ title, points, marked, goals = {} }: Curve): TopLevelSpec {
  const values = RATES.flatMap((rate) =>
    points.map((point) => ({
      at: point.at,
      rate: RATE_LABELS[rate],
      ...roundedEstimate(point[rate]),
      tip: `${title} ${point.at}\n${RATE_LABELS[rate]}: ${formatRate(point[rate])}`,
    })),
  );
  const axis = { grid: false, tickCount: 8, ...(points.every(({ at }) => Number.isInteger(at)) && { tickMinStep: 1 }) };
  const x = {
    field: 'at',
    type: 'quantitative',
    title,
    axis,
    scale: { zero: false, nice: false, padding: 8 },
  } as const;
  const y = (field: string) =>
    ({
      field,
      type: 'quantitative',
      title: null,
      axis: { format: '.0%' },
      scale: { domainMin: 0, domainMax: 1 },
    }) as const;
  const color = { ...RATE_COLOUR, legend: { orient: 'bottom', symbolOpacity: 1 } } as const;
  const dashed = RATES.flatMap((rate) =>
    typeof goals[rate] === 'number' ? { rate: RATE_LABELS[rate], value: goals[rate] } : [],
  );
  const marks = marked.flatMap((mark, i): Layer[] => {
    const data = { values: [mark] };
    const style = i === 0 ? 'ink' : 'muted';
    // The second label goes above the first, where they cannot collide.
    const top = -13 * i;
    return [
      { data, mark: { type: 'rule', style, y: top, y2: 'height' }, encoding: { x } },
      { data, mark: { type: 'text', style, y: top - 7 }, encoding: { x, text: { field: 'label' } } },
    ];
  });
  return {
    data: { values },
    layer: [
      { mark: { type: 'area', opacity: 0.2 }, encoding: { x, y: y('low'), y2: { field: 'high' }, color } },
      ...dashed.map(
        (goal): Layer => ({
          data: { values: [goal] },
          mark: { type: 'rule', strokeDash: [5, 4] },
          encoding: { y: y('value'), color },
        }),
      ),
      ...marks,
      { mark: 'line', encoding: { x, y: y('value'), color } },
      { mark: { type: 'circle', opacity: 1, size: 30 }, encoding: { x, y: y('value'), color, tooltip: TIP } },
    ],
  };
}

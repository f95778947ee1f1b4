import type { TopLevelSpec } from 'vega-lite';
import type { CellResult, StudyResult } from '../../analysis/results.js';
import { axisLabel, formatRate, paramsLabel, rounded, roundedEstimate } from '../format.js';
import { LABEL_WIDTH, PLOT_WIDTH, strategyScale, strategyShapes } from '../theme.js';
import { amount, bands, legendFor, OWN_KEYS, PERCENT_AXIS, RATE_LABELS, type Rate, rateScale, TIP } from './parts.js';

const SHADES = { escapeRate: ['#eef5fb', '#0a5aa3'], anyLost: ['#fdf1e7', '#9c2a0b'] };

/** Some of a study's cells, and the rate to draw of them. */
export interface Slice {
  readonly study: StudyResult;
  readonly cells: readonly CellResult[];
  readonly rate: Rate;
}

function tipOf(cell: CellResult, rate: Rate, axes: readonly string[]): string {
  const at = paramsLabel(Object.fromEntries(axes.map((axis) => [axis, cell.params[axis]])));
  return `${cell.strategy}, ${at}\n${RATE_LABELS[rate]}: ${formatRate(cell[rate])}`;
}

const scaleOf = ({ cells, rate }: Slice) => rateScale(cells.map((cell) => cell[rate]));

/** The channels that a chart of a rate by strategy needs, whichever way it lies. */
function channelsOf(slice: Slice) {
  const { strategies } = slice.study;
  const names = strategies.map(({ name }) => name);
  const legend = { ...legendFor(names), orient: 'bottom' as const };
  const strategy = { field: 'strategy', type: 'nominal' } as const;
  return {
    value: { ...amount('value'), title: RATE_LABELS[slice.rate], axis: PERCENT_AXIS, scale: scaleOf(slice) },
    stroke: { ...strategy, scale: strategyScale(strategies), legend: null },
    points: {
      fill: { ...strategy, scale: strategyScale(strategies), legend },
      shape: { ...strategy, scale: strategyShapes(strategies), legend },
      tooltip: TIP,
    },
    offset: { ...strategy, scale: { domain: names } },
  };
}

const POINT = { type: 'point', filled: true, size: 60, opacity: 1 } as const;

/** A rate along an axis of numbers: a line a strategy, in the band of its interval. */
export function curvesChart(slice: Slice, axis: string): TopLevelSpec {
  const { cells, rate } = slice;
  const values = cells.map((cell) => ({
    strategy: cell.strategy,
    at: Number(cell.params[axis]),
    ...roundedEstimate(cell[rate]),
    tip: tipOf(cell, rate, [axis]),
  }));
  const ticks = [...new Set(values.map(({ at }) => at))];
  const guide = {
    ...(ticks.length <= 11 ? { values: ticks, tickCount: ticks.length } : { tickCount: 6 }),
    ...(axis === 'dcShift' ? { labelExpr: "format(datum.value, datum.value ? '+d' : 'd')" } : { format: ',~r' }),
  };
  const x = { ...amount('at'), title: axisLabel(axis), axis: guide, scale: { zero: false, nice: false, padding: 8 } };
  const { value: y, stroke, points } = channelsOf(slice);
  const band = { x, y: amount('low'), y2: { field: 'high' }, color: stroke };
  return {
    width: PLOT_WIDTH + 60,
    height: 220,
    data: { values },
    layer: [
      { mark: { type: 'area', opacity: Math.min(0.2, rounded(1 / slice.study.strategies.length)) }, encoding: band },
      { mark: { type: 'line', strokeWidth: 2 }, encoding: { x, y, stroke } },
      { mark: { ...POINT, size: ticks.length > 12 ? 24 : POINT.size }, encoding: { x, y, ...points } },
    ],
    resolve: OWN_KEYS,
  };
}

/** A rate at each value of an axis that has no order: a row a value, and in it a point a strategy. */
export function choicesChart(slice: Slice, axis: string, labelOf: (value: unknown) => string): TopLevelSpec {
  const { study, cells, rate } = slice;
  const values = cells.map((cell) => ({
    strategy: cell.strategy,
    name: labelOf(cell.params[axis]),
    ...roundedEstimate(cell[rate]),
    tip: tipOf(cell, rate, [axis]),
  }));
  const names = [...new Set(values.map(({ name }) => name))];
  const { value: x, stroke, points, offset: yOffset } = channelsOf(slice);
  const y = { ...bands(names), axis: { grid: true, tickBand: 'extent' as const } };
  return {
    width: PLOT_WIDTH,
    height: names.length * (20 + 5 * study.strategies.length),
    data: { values },
    layer: [
      { mark: 'rule', encoding: { y, yOffset, x: amount('low'), x2: { field: 'high' }, stroke } },
      { mark: POINT, encoding: { y, yOffset, x, ...points } },
    ],
    resolve: OWN_KEYS,
  };
}

const SQUARE = { width: 44, height: 24 };

/** A square has room for no more. Its tooltip has the rest. */
function wholePercent(rate: number): string {
  if (rate > 0 && rate < 0.005) return '<1%';
  return rate < 1 && rate >= 0.995 ? '>99%' : `${Math.round(100 * rate)}%`;
}

/** How many heatmaps of `levels` columns fit side by side. */
const panelsAcross = (levels: number) => Math.max(1, Math.floor(420 / Math.max(140, levels * SQUARE.width)));

/** A rate by party size and level, a heatmap a strategy. Squares give their figures if there is room. */
export function sizeByLevelChart(slice: Slice): TopLevelSpec {
  const { cells, rate } = slice;
  const strategies = [...new Set(cells.map(({ strategy }) => strategy))];
  const levels = new Set(cells.map(({ params }) => params.level)).size;
  const domain = [0, Math.min(1, Math.ceil(20 * scaleOf(slice).domain[1]) / 20)];
  const values = cells.map((cell) => ({
    strategy: cell.strategy,
    order: strategies.indexOf(cell.strategy),
    size: cell.params.size,
    level: cell.params.level,
    value: rounded(cell[rate].value),
    label: wholePercent(cell[rate].value),
    ink: cell[rate].value > 0.62 * domain[1] ? 'white' : 'black',
    tip: tipOf(cell, rate, ['size', 'level']),
  }));
  const legend = {
    title: RATE_LABELS[rate],
    ...PERCENT_AXIS,
    values: domain,
    gradientLength: 140,
    gradientThickness: 10,
    titleOrient: 'left' as const,
  };
  const fill = { ...amount('value'), scale: { domain, range: SHADES[rate], interpolate: 'lab' as const }, legend };
  const figures = {
    text: { field: 'label' },
    color: { field: 'ink', type: 'nominal', scale: null },
    tooltip: TIP,
  } as const;
  const hasRoom = levels * SQUARE.width <= 440;
  return {
    data: { values },
    facet: {
      field: 'strategy',
      type: 'nominal',
      title: null,
      sort: { field: 'order' },
      header: { labelLimit: LABEL_WIDTH },
    },
    columns: panelsAcross(levels),
    spacing: 12,
    spec: {
      width: hasRoom ? Math.max(132, levels * SQUARE.width) : 400,
      height: { step: SQUARE.height },
      encoding: {
        x: { field: 'level', type: 'ordinal', title: 'Level', axis: { labelAngle: 0 } },
        y: { field: 'size', type: 'ordinal', title: 'PCs' },
      },
      layer: [
        { mark: 'rect', encoding: { fill, tooltip: TIP } },
        ...(hasRoom ? [{ mark: { type: 'text', fontSize: 12 } as const, encoding: figures }] : []),
      ],
    },
  };
}

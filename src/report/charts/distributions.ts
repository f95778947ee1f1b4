import type { TopLevelSpec } from 'vega-lite';
import { quantile, wilson } from '../../analysis/estimates.js';
import { sum } from '../../base/objects.js';
import { countOf, type Histogram } from '../../engine/histogram.js';
import { formatRate, rounded } from '../format.js';
import { LABEL_WIDTH, PLOT_WIDTH } from '../theme.js';
import { amount, type Key, PERCENT_AXIS, TIP } from './parts.js';

const MOST_BINS = 24;
/** The rarest results at each end share the outermost bin, so that they do not squeeze the rest. */
const TAIL = 0.001;
const RIDGE_HEIGHT = 32;

export interface Measured {
  /** The axis title. */
  readonly title: string;
  /** What is counted, for tooltips: 'nights', 'escapes'. */
  readonly of: string;
}

interface Bins {
  readonly start: number;
  readonly width: number;
  readonly count: number;
}

/** Whole-number bins of a round width, shared by `histograms`, none of which is empty. */
function binsFor(histograms: readonly Histogram[]): Bins {
  const least = Math.min(...histograms.map((histogram) => quantile(histogram, TAIL)));
  const most = Math.max(...histograms.map((histogram) => quantile(histogram, 1 - TAIL)));
  let width = 1;
  for (let step = 0; most - least >= width * MOST_BINS; step++) width *= [2, 2.5, 2][step % 3];
  const start = least - (least % width);
  return { start, width, count: Math.floor((most - start) / width) + 1 };
}

/** Each bin that has any counts: its edges, its share of the whole, and that in words. */
function binned(histogram: Histogram, { start, width, count }: Bins, { title, of }: Measured) {
  const { from, counts } = histogram;
  const [total, last] = [countOf(histogram), from + counts.length - 1];
  return Array.from({ length: count }, (_, bin) => start + bin * width).flatMap((edge, bin) => {
    const low = bin === 0 ? Math.min(edge, from) : edge;
    const high = bin === count - 1 ? Math.max(edge + width - 1, last) : edge + width - 1;
    const hits = sum(counts.slice(Math.max(0, low - from), Math.max(0, high + 1 - from)));
    if (hits === 0) return [];
    const rate = wilson(hits, total);
    const tip = `${title} ${low === high ? low : `${low}–${high}`}: ${formatRate(rate)} of ${of}`;
    // A bar of one value stands over its number.
    const left = width === 1 ? edge - 0.5 : edge;
    return [{ from: rounded(left + 0.05 * width), to: rounded(left + 0.95 * width), rate, tip }];
  });
}

function binAxis({ start, width, count }: Bins, title: string) {
  // A few bins keep the width of many, so that one value does not fill the chart.
  const domain = [start, start + width * Math.max(count, 6)].map((edge) => (width === 1 ? edge - 0.5 : edge));
  const axis = { tickMinStep: 1, format: ',d', tickCount: 6 };
  return { ...amount('from'), title, scale: { domain, nice: false, zero: false }, axis };
}

/** One distribution, with a whisker on each bar. */
export function histogramChart(histogram: Histogram, colour: string, measured: Measured): TopLevelSpec {
  const bins = binsFor([histogram]);
  const values = binned(histogram, bins, measured).map(({ from, to, rate, tip }) => ({
    from,
    to,
    middle: rounded((from + to) / 2),
    tip,
    share: rounded(rate.value),
    low: rounded(rate.low),
    high: rounded(rate.high),
  }));
  const across = binAxis(bins, measured.title);
  const x = { ...across, axis: { ...across.axis, grid: false } };
  const y = { ...amount('share'), title: `Share of ${measured.of}`, axis: PERCENT_AXIS };
  return {
    width: PLOT_WIDTH + 60,
    height: 150,
    data: { values },
    layer: [
      {
        mark: { type: 'rect', color: colour },
        encoding: { x, x2: { field: 'to' }, y, y2: { datum: 0 }, tooltip: TIP },
      },
      { mark: 'rule', encoding: { x: amount('middle'), y: amount('low'), y2: { field: 'high' } } },
    ],
  };
}

/** A distribution a row, on one axis, each as tall as its row. A tick marks the median. None may be empty. */
export function ridgeChart(
  rows: readonly { readonly name: string; readonly histogram: Histogram }[],
  key: Key,
  measured: Measured,
): TopLevelSpec {
  const bins = binsFor(rows.map(({ histogram }) => histogram));
  const floorOf = (row: number) => rows.length - 1 - row;
  const bars = rows.flatMap(({ name, histogram }, row) => {
    const shares = binned(histogram, bins, measured);
    const peak = Math.max(...shares.map(({ rate }) => rate.value));
    const visible = shares.filter(({ rate }) => rate.value * RIDGE_HEIGHT > 0.4 * peak);
    return visible.map(({ rate, tip, ...edges }) => {
      const top = rounded(floorOf(row) + (0.8 * rate.value) / peak);
      return { name, ...edges, floor: floorOf(row), top, tip: `${name}\n${tip}` };
    });
  });
  const medians = rows.map(({ name, histogram }, row) => {
    return { name, from: quantile(histogram, 0.5), floor: floorOf(row), top: floorOf(row) + 0.8 };
  });
  const x = binAxis(bins, measured.title);
  const y = { ...amount('floor'), scale: { domain: [0, rows.length], nice: false }, axis: null };
  const color = { field: 'name', type: 'nominal', scale: key, legend: null } as const;
  const [x2, y2] = [{ field: 'to' }, { field: 'top' }];
  return {
    width: PLOT_WIDTH,
    height: rows.length * RIDGE_HEIGHT,
    data: { values: medians },
    layer: [
      { data: { values: bars }, mark: 'rect', encoding: { x, x2, y, y2, color, tooltip: TIP } },
      { mark: { type: 'rule', strokeWidth: 1.5 }, encoding: { x, y, y2 } },
      {
        mark: { type: 'text', x: -8, dy: -9, align: 'right', limit: LABEL_WIDTH },
        encoding: { y, text: { field: 'name' } },
      },
    ],
  };
}

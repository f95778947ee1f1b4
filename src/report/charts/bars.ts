import type { TopLevelSpec } from 'vega-lite';
import type { Estimate } from '../../analysis/estimates.js';
import { rounded, roundedEstimate } from '../format.js';
import { PLOT_WIDTH } from '../theme.js';
import { amount, BESIDE, bands, type Key, legendFor, PERCENT_AXIS, ROW_HEIGHT, rateScale, TIP } from './parts.js';

export interface Stack {
  readonly name: string;
  /** In the order of the key. */
  readonly parts: readonly { readonly value: number; readonly tip: string }[];
  /** Drawn as a whisker, and given beside the bar as `label`. */
  readonly estimate: Estimate;
  readonly label: string;
}

/** A bar a row, in parts. With `shares`, the parts are fractions of 1. */
export function stackedBars(stacks: readonly Stack[], key: Key, title: string, { shares = false } = {}): TopLevelSpec {
  const segments = stacks.flatMap(({ name, parts }) => {
    let reached = 0;
    return parts.flatMap(({ value, tip }, index) => {
      const from = rounded(reached);
      reached += value;
      return value > 0 ? [{ name, part: key.domain[index], from, to: rounded(reached), tip }] : [];
    });
  });
  const totals = { values: stacks.map(({ name, estimate, label }) => ({ name, ...roundedEstimate(estimate), label })) };
  const x = { ...amount('from'), title, ...(shares && { axis: PERCENT_AXIS, scale: { domain: [0, 1] } }) };
  const color = { field: 'part', type: 'nominal', scale: key, legend: legendFor(key.domain) } as const;
  return {
    width: PLOT_WIDTH - 40,
    height: { step: ROW_HEIGHT },
    data: totals,
    encoding: { y: bands(stacks.map(({ name }) => name)) },
    layer: [
      {
        data: { values: segments },
        mark: { type: 'bar', height: 18 },
        encoding: { x, x2: { field: 'to' }, color, tooltip: TIP },
      },
      { mark: { type: 'rule', strokeWidth: 2 }, encoding: { x: amount('low'), x2: { field: 'high' } } },
      { mark: BESIDE, encoding: { text: { field: 'label' } } },
    ],
  };
}

export interface Bar {
  readonly name: string;
  readonly series: string;
  readonly estimate: Estimate;
  readonly tip: string;
}

export interface GroupedOptions {
  readonly title: string;
  readonly rates?: boolean;
  /** A level to tick on each row. */
  readonly ticks?: readonly { readonly name: string; readonly value: number; readonly tip: string }[];
}

/** For each name, a bar of each series with its whisker. */
export function groupedBars(bars: readonly Bar[], key: Key, { title, rates, ticks }: GroupedOptions): TopLevelSpec {
  const names = [...new Set(bars.map(({ name }) => name))];
  const data = { values: bars.map(({ estimate, ...bar }) => ({ ...bar, ...roundedEstimate(estimate) })) };
  const y = bands(names);
  const yOffset = { field: 'series', type: 'nominal', scale: { domain: key.domain } } as const;
  const percents = rates && { axis: PERCENT_AXIS, scale: rateScale(bars.map(({ estimate }) => estimate)) };
  const x = { ...amount('value'), title, ...percents };
  const color = { field: 'series', type: 'nominal', scale: key, legend: legendFor(key.domain) } as const;
  const tick = { type: 'tick', thickness: 2, size: 24, opacity: 1 } as const;
  return {
    width: PLOT_WIDTH,
    height: names.length * (11 * key.domain.length + 8),
    data,
    layer: [
      { mark: 'bar', encoding: { y, yOffset, x, color, tooltip: TIP } },
      { mark: 'rule', encoding: { y, yOffset, x: amount('low'), x2: { field: 'high' }, tooltip: TIP } },
      ...(ticks ? [{ data: { values: ticks }, mark: tick, encoding: { y, x: amount('value'), tooltip: TIP } }] : []),
    ],
  };
}

export interface Dot {
  readonly name: string;
  readonly rate: Estimate;
  readonly tip: string;
}

/** Rates with their whiskers, about a line through the first. The scale is as wide as they are, and no wider. */
export function dotsAboutFirst(dots: readonly Dot[], colour: string, title: string): TopLevelSpec {
  const values = dots.map(({ rate, ...dot }) => ({ ...dot, ...roundedEstimate(rate) }));
  const y = { ...bands(dots.map(({ name }) => name)), axis: { grid: true } };
  const x = { ...amount('value'), title, axis: PERCENT_AXIS, scale: { zero: false, nice: true } };
  return {
    width: PLOT_WIDTH - 20,
    height: { step: ROW_HEIGHT },
    data: { values },
    layer: [
      {
        mark: { type: 'rule', strokeWidth: 2, color: colour },
        encoding: { y, x: amount('low'), x2: { field: 'high' } },
      },
      { mark: { type: 'circle', size: 90, color: colour, opacity: 1 }, encoding: { y, x, tooltip: TIP } },
      { data: { values: [values[0]] }, mark: { type: 'rule', style: 'muted', strokeDash: [4, 3] }, encoding: { x } },
    ],
  };
}

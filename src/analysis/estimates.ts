import { countOf, type Histogram, sumOf } from '../engine/histogram.js';

/** An estimate and its interval, which is 95% unless said otherwise. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** `sd` is the spread between trials, and not the error of the mean. */
export interface Spread {
  readonly count: number;
  readonly mean: number | null;
  readonly sd: number | null;
}

export const Z_95 = 1.959963984540054;

/** A rate, with Wilson's score interval. */
export function wilson(hits: number, trials: number, z = Z_95): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const pull = (z * z) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = (z * Math.sqrt((value * (1 - value)) / trials + pull / (4 * trials))) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - reach, high: hits === trials ? 1 : centre + reach };
}

export const halfWidth = ({ low, high }: Estimate): number => (high - low) / 2;

export function spreadOf(histogram: Histogram): Spread {
  const { from, counts } = histogram;
  const count = countOf(histogram);
  if (count === 0) return { count, mean: null, sd: null };
  const mean = sumOf(histogram) / count;
  const squares = counts.reduce((sum, times, i) => sum + times * (from + i - mean) * (from + i - mean), 0);
  return { count, mean, sd: Math.sqrt(squares / Math.max(1, count - 1)) };
}

/** A mean, with the interval of its own error. */
export function meanOf({ count, mean, sd }: Spread, z = Z_95): Estimate {
  const value = mean ?? 0;
  const reach = count > 0 ? (z * (sd ?? 0)) / Math.sqrt(count) : 0;
  return { value, low: value - reach, high: value + reach };
}

/** The least value with at least `share` of the counts at or below it. */
export function quantile(histogram: Histogram, share: number): number {
  let left = share * countOf(histogram);
  for (const [i, count] of histogram.counts.entries()) {
    left -= count;
    if (left <= 0) return histogram.from + i;
  }
  return histogram.from + Math.max(0, histogram.counts.length - 1);
}

/** A quantile, with the interval that the order of the trials gives it. */
export function quantileOf(histogram: Histogram, share: number): Estimate {
  const reach = Z_95 * Math.sqrt((share * (1 - share)) / Math.max(1, countOf(histogram)));
  const [low, value, high] = [share - reach, share, share + reach].map((at) => quantile(histogram, at));
  return { value, low, high };
}

/** How often each whole number came up: `counts[i]` is for `from + i`. Neither end has zeros. */
export interface Histogram {
  readonly from: number;
  readonly counts: readonly number[];
}

const NO_COUNTS: Histogram = { from: 0, counts: [] };

/** Of the values from `least` up. */
export function histogramOf(counts: Int32Array, least = 0): Histogram {
  const from = counts.findIndex((count, value) => count > 0 && value >= least);
  if (from < 0) return NO_COUNTS;
  const kept: number[] = [];
  for (let value = from, last = counts.findLastIndex((count) => count > 0); value <= last; value++) {
    kept.push(counts[value]);
  }
  return { from, counts: kept };
}

export function mergeHistograms(a: Histogram, b: Histogram): Histogram {
  if (a.counts.length === 0 || b.counts.length === 0) return a.counts.length > 0 ? a : b;
  const from = Math.min(a.from, b.from);
  const counts = new Array<number>(Math.max(a.from + a.counts.length, b.from + b.counts.length) - from).fill(0);
  for (const part of [a, b]) {
    for (let i = 0; i < part.counts.length; i++) counts[part.from - from + i] += part.counts[i];
  }
  return { from, counts };
}

export const countOf = ({ counts }: Histogram): number => counts.reduce((sum, count) => sum + count, 0);

/** The sum of the values that were counted. */
export const sumOf = ({ from, counts }: Histogram): number =>
  counts.reduce((sum, count, i) => sum + count * (from + i), 0);

/** A histogram being filled, within one block. */
export class Counter {
  private counts = new Int32Array(16);

  add(value: number): void {
    const { counts } = this;
    if (value >= counts.length) this.growFor(value);
    else counts[value] = (counts[value] + 1) | 0;
  }

  histogram(least = 0): Histogram {
    return histogramOf(this.counts, least);
  }

  private growFor(value: number): void {
    const larger = new Int32Array(2 * value);
    larger.set(this.counts);
    larger[value] = 1;
    this.counts = larger;
  }
}

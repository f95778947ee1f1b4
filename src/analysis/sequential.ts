import { sum } from '../base/objects.js';
import { sumOf } from '../engine/histogram.js';
import type { Job } from '../engine/job.js';
import type { JointMeasure } from '../engine/joint.js';
import type { Tally } from '../engine/tally.js';
import { type Estimate, Z_95 } from './estimates.js';

/** The chance that a standard normal falls more than `z` from 0, by Laplace's continued fraction. For `z` over 1. */
function beyond(z: number): number {
  let fraction = z;
  for (let depth = 200; depth > 0; depth--) fraction = z + depth / fraction;
  return (Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2)) / fraction;
}

/** How many standard errors wide to make each of `claims` intervals, so that all hold together 95% of the time. */
export function zFor(claims: number): number {
  if (claims <= 1) return Z_95;
  // Whole hundredths, so that the last bit of `Math.exp` cannot make two machines stop at different counts.
  let hundredths = 196;
  while (beyond(hundredths / 100) > 0.05 / claims) hundredths++;
  return hundredths / 100;
}

/** When to look at a question, and how wide its intervals must be to hold at every look. */
export interface Looks {
  /** Rising trial counts, the last being the cap. */
  readonly counts: readonly number[];
  /** For `wilson`, `meanOf` and `pairedDifference`. */
  readonly z: number;
}

export interface LookOptions {
  /** How many intervals are read at each look. */
  readonly claims: number;
  readonly first: number;
  readonly cap: number;
  /** Each look has this many times the trials of the one before: 2 unless given. */
  readonly growth?: number;
}

/** Shares the 5% chance of error equally among every claim at every look, so that stopping at any look is safe. */
export function planLooks({ claims, first, cap, growth = 2 }: LookOptions): Looks {
  const counts = [Math.min(first, cap)];
  for (let count = first; count < cap; counts.push(Math.min(count, cap))) count = Math.ceil(count * growth);
  return { counts, z: zFor(claims * counts.length) };
}

/** Sums over the trials that two cells, a and b, played together. They add up across jobs. */
export interface PairSums {
  readonly trials: number;
  readonly a: number;
  readonly b: number;
  readonly aa: number;
  readonly bb: number;
  readonly ab: number;
}

function totalOf(tally: Tally, measure: JointMeasure): number {
  if (measure === 'damage') return sumOf(tally.damage);
  return measure === 'escaped' ? tally.outcomes.escaped : tally.anyLost;
}

/** Of the cells at `a` and `b` in a paired job that has played. */
export function pairSums({ trials, tallies, joint }: Job, measure: JointMeasure, a: number, b: number): PairSums {
  if (!joint) throw new Error('Only a paired job that has played has joint counts.');
  const products = joint[measure];
  const totals = { a: totalOf(tallies[a], measure), b: totalOf(tallies[b], measure) };
  return { trials, ...totals, aa: products[a][a], bb: products[b][b], ab: products[a][b] };
}

export function addPairSums(parts: readonly PairSums[]): PairSums {
  const total = (key: keyof PairSums) => sum(parts.map((part) => part[key]));
  return { trials: total('trials'), a: total('a'), b: total('b'), aa: total('aa'), bb: total('bb'), ab: total('ab') };
}

function meanOfPair({ trials, a, b, aa, bb, ab }: PairSums, sign: 1 | -1, z: number): Estimate {
  const value = (a + sign * b) / trials;
  const squares = Math.max(0, aa + bb + 2 * sign * ab - trials * value * value);
  // As in Wilson's interval, z² stands for the disagreements that a short run may not have met.
  const reach = (z * Math.sqrt(squares + z * z)) / trials;
  return { value, low: value - reach, high: value + reach };
}

/** The mean of a − b. */
export const pairedDifference = (sums: PairSums, z = Z_95): Estimate => meanOfPair(sums, -1, z);

/** The mean of a + b. */
export const pairedSum = (sums: PairSums, z = Z_95): Estimate => meanOfPair(sums, 1, z);

export const excludesZero = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

/** One cell's rates and mean damage, less another's. */
export type Differences = Readonly<Record<'escapeRate' | 'anyLost' | 'damage', Estimate>>;

export const differencesOf = (difference: (measure: JointMeasure) => Estimate): Differences => ({
  escapeRate: difference('escaped'),
  anyLost: difference('anyLost'),
  damage: difference('damage'),
});

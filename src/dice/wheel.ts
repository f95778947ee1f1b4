import type { Distribution } from './dice.js';

export const WHEEL_BITS = 9;
export const POCKETS = 1 << WHEEL_BITS;

/** What a pocket holds if no entry fills it whole. It is above every entry. */
export const UNDECIDED = (1 << 30) - 1;

/**
 * A quicker start to a draw than an alias table: 9 bits pick one of 512 equal pockets, and nearly every pocket holds
 * one entry. The chances that do not fill a pocket are in `leftOver`, so the two together are still exact.
 */
export interface Wheel {
  readonly pockets: Int32Array;
  readonly leftOver: Distribution;
}

export function wheelOf(chances: Distribution): Wheel {
  const pockets = new Int32Array(POCKETS).fill(UNDECIDED);
  const fractions: [number, number][] = [];
  let filled = 0;
  // In order, so that one spin gives like results under like rules, which sharpens paired comparisons.
  for (const [entry, chance] of [...chances].sort(([a], [b]) => a - b)) {
    const whole = Math.floor(chance * POCKETS);
    pockets.fill(entry, filled, filled + whole);
    filled += whole;
    fractions.push([entry, chance * POCKETS - whole]);
  }
  const undecided = POCKETS - filled;
  const leftOver = undecided > 0 ? new Map(fractions.map(([entry, part]) => [entry, part / undecided])) : chances;
  return { pockets, leftOver };
}

import { AliasTable } from './alias.js';
import type { Distribution } from './dice.js';

export const SPIN_BITS = 10;
const POCKETS = 1 << SPIN_BITS;

/** What a pocket holds if no entry fills it whole. It is above every entry. */
export const UNDECIDED = (1 << 30) - 1;

/** The place of a wheel that decides nothing, for rolls that must be finished the long way. */
export const BLANK_WHEEL = 0;

// One constant array is the fastest memory that V8 has. Wheels are only ever added, and equal ones share a place.
const RACK = new Int32Array(8192 * POCKETS).fill(UNDECIDED, 0, POCKETS);
const racked = new Map<string, number>();

/** What is in the pocket that the low bits of `spin` pick, of the wheel at `place`. */
export const pocketAt = (place: number, spin: number): number => RACK[place | (spin & (POCKETS - 1))];

/**
 * A distribution laid out for drawing: a spin picks one of some equal pockets, and nearly every pocket holds one entry.
 * The rest are undecided. The chances that fill no pocket are in `leftOver`, so the two together are still exact.
 */
export class Wheel {
  readonly pockets: Int32Array;
  readonly leftOver: AliasTable;
  /** For `pocketAt`. Once the rack is full it is `BLANK_WHEEL`, which is slower and gives the same draws. */
  readonly place: number;

  constructor(chances: Distribution) {
    // In order, so that one spin gives like results under like rules, which sharpens paired comparisons.
    const sorted = [...chances].sort(([a], [b]) => a - b);
    const runs = sorted.map(([entry, chance]): Run => [entry, Math.floor(chance * POCKETS)]);
    const undecided = runs.reduce((left, [, pockets]) => left - pockets, POCKETS);
    const fractions = sorted.map(([entry, chance]) => [entry, ((chance * POCKETS) % 1) / undecided] as const);
    this.leftOver = new AliasTable(undecided > 0 ? new Map(fractions) : chances);
    this.place = placeFor(runs);
    this.pockets =
      this.place === BLANK_WHEEL ? new Int32Array(POCKETS) : RACK.subarray(this.place, this.place + POCKETS);
    let filled = 0;
    for (const [entry, pockets] of [...runs, [UNDECIDED, undecided]]) {
      this.pockets.fill(entry, filled, filled + pockets);
      filled += pockets;
    }
  }

  pocket(spin: number): number {
    return this.pockets[spin & (POCKETS - 1)];
  }
}

/** An entry, and how many pockets it fills. */
type Run = readonly [entry: number, pockets: number];

function placeFor(runs: readonly Run[]): number {
  const key = runs.filter(([, pockets]) => pockets > 0).join();
  const place = racked.get(key) ?? (racked.size + 1) * POCKETS;
  if (place === RACK.length) return BLANK_WHEEL;
  racked.set(key, place);
  return place;
}

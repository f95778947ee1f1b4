import { AliasTable } from './alias.js';
import type { Distribution } from './dice.js';

export const SPIN_BITS = 10;
export const POCKETS = 1 << SPIN_BITS;

/** What a pocket of the rack holds if its spin must be finished the long way. No entry is below 0. */
const UNSETTLED = -1;
const LARGEST_RACKED = 2 ** 15 - 1;

/** The place of a wheel that settles nothing. */
export const BLANK_WHEEL = 0;

// One constant array is the fastest memory that V8 has, and 16 bits a pocket keep more wheels in the nearest cache.
// Wheels are only ever added, and equal ones share a place.
const RACK = new Int16Array(16_384 * POCKETS).fill(UNSETTLED, 0, POCKETS);
const racked = new Map<string, number>();

/**
 * The entry in the pocket that the low bits of `spin` pick, of the wheel at `place`. It is below 0 if the pocket is
 * undecided, or if its entry is large or has flags.
 */
export const pocketAt = (place: number, spin: number): number => RACK[place | (spin & (POCKETS - 1))];

/**
 * A distribution laid out for drawing: a spin picks one of some equal pockets, and nearly every pocket holds one entry.
 * The rest are undecided. The chances that fill no pocket are in `leftOver`, so the two together are still exact.
 */
export class Wheel {
  readonly leftOver: AliasTable;
  /** For `pocketAt`. Once the rack is full it is `BLANK_WHEEL`, which is slower and gives the same draws. */
  readonly place: number;
  /** The entries that fill any pocket, and the pocket after the last of each. The undecided pockets follow. */
  private readonly entries: number[] = [];
  private readonly ends: number[] = [];
  private readonly decided: number;

  constructor(chances: Distribution) {
    // In order, so that one spin gives like results under like rules, which sharpens paired comparisons.
    const sorted = [...chances].sort(([a], [b]) => a - b);
    let decided = 0;
    for (const [entry, chance] of sorted.filter(([, chance]) => chance * POCKETS >= 1)) {
      decided += Math.floor(chance * POCKETS);
      this.entries.push(entry);
      this.ends.push(decided);
    }
    this.decided = decided;
    const fractions = sorted.map(([entry, chance]) => [entry, ((chance * POCKETS) % 1) / (POCKETS - decided)] as const);
    this.leftOver = new AliasTable(decided < POCKETS ? new Map(fractions) : chances);
    this.place = this.findPlace();
  }

  /** The entry in the pocket that the low bits of `spin` pick, or -1 if it is undecided. */
  entryAt(spin: number): number {
    const pocket = spin & (POCKETS - 1);
    const entry = pocketAt(this.place, pocket);
    if (entry >= 0 || pocket >= this.decided) return entry;
    let run = 0;
    while (this.ends[run] <= pocket) run++;
    return this.entries[run];
  }

  private findPlace(): number {
    const { entries, ends } = this;
    const key = `${entries} ${ends}`;
    const known = racked.get(key);
    if (known !== undefined) return known;
    const place = (racked.size + 1) * POCKETS;
    if (place === RACK.length) return BLANK_WHEEL;
    racked.set(key, place);
    const pockets = RACK.subarray(place, place + POCKETS).fill(UNSETTLED);
    for (const [run, entry] of entries.entries()) {
      if (entry <= LARGEST_RACKED) pockets.fill(entry, ends[run - 1] ?? 0, ends[run]);
    }
    return place;
  }
}

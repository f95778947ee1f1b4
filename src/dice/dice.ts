import type { Roll } from './roll.js';

/** What a roll's plain function is handed. The same function is enumerated, narrated and tested with scripted faces. */
export interface Dice {
  /** One die: a face from 1 to `sides`. */
  die(sides: number): number;
  /** The value of another roll. */
  roll(roll: Roll): number;
  /** Notes that something was used up by this roll. `flag` is from 0 to `FLAGS - 1`. */
  flag(flag: number): void;
  /** Present only in a replay, so `dice.say?.(…)` builds no words in a batch. */
  readonly say?: (words: string) => void;
}

/** A roll, written the way that a table would make it. It returns a whole number from 0 to `MAX_VALUE`. */
export type Plain = (dice: Dice) => number;

// An entry is a value with its flags above it, in 30 bits: a small integer in every JavaScript engine.
export const VALUE_BITS = 24;
export const MAX_VALUE = (1 << VALUE_BITS) - 1;
export const FLAGS = 6;

/** The exact chance of each entry. */
export type Distribution = ReadonlyMap<number, number>;

import { type Dice, type Distribution, MAX_VALUE, type Plain } from './dice.js';
import { enumerate } from './enumerate.js';
import { BLANK_WHEEL, Wheel } from './wheel.js';

/** Chooses one of some options, each given with its weight. */
export type Picker = <T>(options: [T, number][]) => T;

let rollsMade = 0;

/** A plain function of dice, with its exact distribution, and a wheel that draws from it in one step. */
export class Roll {
  private readonly id = rollsMade++;
  readonly chances: Distribution;
  /** The place of its wheel, once that has been made. */
  place = BLANK_WHEEL;
  /** Negative until it is asked for. */
  private meanValue = -1;
  private madeWheel: Wheel | undefined = undefined;

  constructor(
    readonly plain: Plain,
    chances: Distribution = enumerate(plain),
    /** For a roll with too many paths to walk: picks faces that lead to an entry. */
    readonly facesFor: ((entry: number, pick: Picker) => number[]) | undefined = undefined,
  ) {
    this.chances = chances;
  }

  get wheel(): Wheel {
    if (this.madeWheel === undefined) {
      this.madeWheel = new Wheel(this.chances);
      this.place = this.madeWheel.place;
    }
    return this.madeWheel;
  }

  /** The exact chance that the value passes `test`. */
  chance(test: (value: number) => boolean): number {
    return this.mean((value) => Number(test(value)));
  }

  /** The exact mean of the value, or of `measure` of it. */
  mean(measure: (value: number) => number = (value) => value): number {
    let sum = 0;
    for (const [entry, chance] of this.chances) sum += chance * measure(entry & MAX_VALUE);
    return sum;
  }

  /** The exact mean of the value, worked out once, for a strategy to ask in every trial. */
  get average(): number {
    if (this.meanValue < 0) this.meanValue = this.mean();
    return this.meanValue;
  }

  /** Lets a roll be part of another's cache key. */
  toJSON(): string {
    return `roll ${this.id}`;
  }
}

const MOST_CACHED = 20_000;

/**
 * A family of rolls: a plain function of dice and of the numbers in force. Each member is worked out once, when first
 * asked for, so its arguments must be plain data or other rolls, and the function must depend on nothing else.
 */
export function defineRoll<Args extends unknown[]>(plain: (dice: Dice, ...args: Args) => number) {
  return cachedRolls((...args: Args) => new Roll((dice) => plain(dice, ...args)));
}

export function cachedRolls<Args extends unknown[]>(make: (...args: Args) => Roll): (...args: Args) => Roll {
  const cache = new Map<string, Roll>();
  return (...args) => {
    const key = JSON.stringify(args);
    let roll = cache.get(key);
    if (!roll) {
      if (cache.size >= MOST_CACHED) cache.clear();
      roll = make(...args);
      cache.set(key, roll);
    }
    return roll;
  };
}

import { OutrunError } from '../base/errors.js';
import { type Dice, type Distribution, MAX_VALUE, type Plain, VALUE_BITS } from './dice.js';
import type { Roll } from './roll.js';

const MOST_PATHS = 5_000_000;

/** One die or inner roll of a path: what it may show, and which of those it shows now. */
interface Fork {
  readonly ways: readonly (readonly [shown: number, chance: number])[];
  taken: number;
}

/** Dice that show every possible sequence of faces in turn, like an odometer. */
class Odometer implements Dice {
  readonly forks: Fork[] = [];
  depth = 0;
  chance = 1;
  flags = 0;

  die(sides: number): number {
    return this.turn(this.forks[this.depth]?.ways ?? Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]));
  }

  roll(roll: Roll): number {
    const entry = this.turn(this.forks[this.depth]?.ways ?? [...roll.chances]);
    this.flags |= entry & ~MAX_VALUE;
    return entry & MAX_VALUE;
  }

  flag(flag: number): void {
    this.flags |= 1 << (VALUE_BITS + flag);
  }

  /** Moves on to the next path, or returns false after the last. */
  advance(): boolean {
    this.depth = 0;
    this.chance = 1;
    this.flags = 0;
    for (let last = this.forks.at(-1); last; last = this.forks.at(-1)) {
      if (++last.taken < last.ways.length) return true;
      this.forks.pop();
    }
    return false;
  }

  private turn(ways: Fork['ways']): number {
    if (this.depth === this.forks.length) this.forks.push({ ways, taken: 0 });
    const way = ways[this.forks[this.depth++].taken];
    this.chance *= way[1];
    return way[0];
  }
}

/** Visits every way that the dice can fall. `path` gives the faces and inner entries of the one being visited. */
export function forEachPath(plain: Plain, visit: (entry: number, chance: number, path: () => number[]) => void): void {
  const dice = new Odometer();
  const path = () => dice.forks.map(({ ways, taken }) => ways[taken][0]);
  let paths = 0;
  do {
    const value = plain(dice);
    if ((value & MAX_VALUE) !== value) {
      throw new OutrunError(`A roll must return a whole number from 0 to ${MAX_VALUE}, not ${value}.`);
    }
    if (++paths > MOST_PATHS) {
      throw new OutrunError(`A roll can fall in over ${MOST_PATHS} ways. Split it into smaller rolls.`);
    }
    visit(value | dice.flags, dice.chance, path);
  } while (dice.advance());
}

export function enumerate(plain: Plain): Distribution {
  const chances = new Map<number, number>();
  forEachPath(plain, (entry, chance) => chances.set(entry, (chances.get(entry) ?? 0) + chance));
  return chances;
}

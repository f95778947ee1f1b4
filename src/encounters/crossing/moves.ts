import { IllegalMove } from '../../base/errors.js';

/** In feet: x east, y north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A direction, as a vector of length 1. */
export class Heading {
  readonly #x: number = 0;
  readonly #y: number = 0;

  constructor(east: number, north: number) {
    const length = Math.sqrt(east * east + north * north);
    if (!(length > 0 && length < Number.POSITIVE_INFINITY)) {
      throw new IllegalMove(`(${east}, ${north}) is not a direction.`);
    }
    this.#x = east / length;
    this.#y = north / length;
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }
}

/** Any direction: `heading(1, 2)` is one part east to two parts north. */
export const heading = (east: number, north: number): Heading => new Heading(east, north);
export const towards = (from: Point, to: Point): Heading => heading(to.x - from.x, to.y - from.y);

export const NORTH = heading(0, 1);
export const EAST = heading(1, 0);
export const SOUTH = heading(0, -1);
export const WEST = heading(-1, 0);

export type Pace = 'stealth' | 'mounted' | 'gallop';

/** `instanceof` on an exported class is a slow call in V8. */
const isHeading = (value: Heading | undefined) => value?.constructor === Heading;

/** What a free party does with a round. */
export class Move {
  constructor(
    readonly kind: Pace | 'owl' | 'scout',
    readonly heading: Heading,
    /** The party stops after this many feet, even if it could go on. */
    readonly limit: number | undefined,
  ) {
    if (!isHeading(heading)) refuseMove();
  }
}

export const stealth = (heading: Heading, limit?: number): Move => new Move('stealth', heading, limit);
export const mounted = (heading: Heading, limit?: number): Move => new Move('mounted', heading, limit);
export const gallop = (heading: Heading, limit?: number): Move => new Move('gallop', heading, limit);
export const scout = (heading: Heading): Move => new Move('scout', heading, undefined);
export const sendOwl = (): Move => new Move('owl', NORTH, undefined);

/** Those who dodge hold the other horses. */
export type Stance = 'dodge' | 'reins' | 'free';

/** What an engulfed party does with a round. */
export class Plan {
  constructor(
    /** Whether it cuts through, rather than breaks out along `heading`. */
    readonly cuts: boolean,
    readonly heading: Heading,
    /** One for each PC, in party order; those of the downed are ignored. The standard stances unless given. */
    readonly stances: readonly Stance[] | undefined,
  ) {
    if (!isHeading(heading)) refusePlan();
  }
}

// The usual plans are made once: a strategy that picks between two new ones has V8 allocate in every round.
const BREAK_OUT_NORTH = Object.freeze(new Plan(false, NORTH, undefined));
const CUT_THROUGH = Object.freeze(new Plan(true, NORTH, undefined));

export const breakOut = (heading: Heading, stances?: readonly Stance[]): Plan =>
  heading === NORTH && stances === undefined ? BREAK_OUT_NORTH : new Plan(false, heading, stances);
export const cutThrough = (stances?: readonly Stance[]): Plan =>
  stances === undefined ? CUT_THROUGH : new Plan(true, NORTH, stances);

export function refuseMove(): never {
  throw new IllegalMove(
    '`move` must return stealth(…), mounted(…), gallop(…) or scout(…) with a heading, or sendOwl().',
  );
}

export function refusePlan(): never {
  throw new IllegalMove('`fight` must return breakOut(…) with a heading, or cutThrough().');
}

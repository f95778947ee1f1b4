import type { Roll } from '../dice/roll.js';
import { total } from '../dice/total.js';
import type { Character } from './character.js';
import type { Creature } from './creature.js';
import { type Activation, inFull } from './feature.js';
import type { Boon } from './form.js';

/** One creature's store of a resource. */
export class Pool {
  readonly atStart: number;
  left: number;

  /** A homebrew feature may count its uses as a fraction, or as a modifier below 0. */
  constructor(uses: number) {
    this.left = this.atStart = uses > 0 ? Math.ceil(uses) : 0;
  }
}

/** What one feature has done in a party during a trial, whoever holds it. */
export class FeatureInPlay {
  uses = 0;
  /** By creature: 1 while a use of it lies there. */
  readonly liesOn: Uint8Array;

  constructor(
    readonly name: string,
    creatures: number,
  ) {
    this.liesOn = new Uint8Array(creatures);
  }
}

/** One creature's hold on a feature. */
export class Holding {
  readonly name: string;

  constructor(
    readonly inPlay: FeatureInPlay,
    /** None if it is free. */
    readonly pool: Pool | undefined,
    /** What a use leaves on its targets, or what a feature in reserve puts on its holder. */
    readonly boon: Boon | undefined,
  ) {
    this.name = inPlay.name;
  }

  get isSpent(): boolean {
    return this.pool !== undefined && this.pool.left === 0;
  }
}

/** A hold on a feature that its holder can choose to use. */
export class Usable extends Holding {
  readonly use: Activation;
  readonly healing: Roll | undefined;

  constructor(
    inPlay: FeatureInPlay,
    pool: Pool | undefined,
    boon: Boon | undefined,
    use: Activation,
    holder: Character,
  ) {
    super(inPlay, pool, boon);
    this.use = inFull(use);
    this.healing = use.heals && total(use.heals(holder), 'healing');
  }

  liesOn(bearer: Creature): boolean {
    return this.inPlay.liesOn[bearer.index] === 1;
  }

  /** A Dash costs nothing more while its effect lasts. */
  isFreeAgain(user: Creature): boolean {
    return this.use.dash === true && this.liesOn(user);
  }

  reaches(user: Creature, target: Creature): boolean {
    const { range, alliesOnly } = this.use;
    if (target === user) return alliesOnly !== true && !user.lost;
    return range !== undefined && !target.lost && user.party.distance(user, target) <= range;
  }

  canPay(user: Creature): boolean {
    return !this.isSpent || this.isFreeAgain(user);
  }
}

import type { Creature } from './creature.js';
import type { Boon } from './form.js';
import type { Usable } from './holding.js';
import type { Scene } from './scene.js';

/** An effect that is on a creature for now. */
interface Ongoing {
  readonly cause: Usable;
  readonly boon: Boon;
  readonly user: Creature;
  readonly bearer: Creature;
  readonly lastRound: number;
  next: Ongoing | undefined;
}

/** Later than any encounter ends, and still a small integer. */
const NEVER = 2 ** 29;

/** The effects that uses of features have left on a party, and how each comes to an end. */
export class OngoingEffects {
  /** None can expire before the end of this round. */
  firstExpiry = NEVER;
  /** The latest. In a linked list, one can end during a walk, and nothing is copied. */
  private first: Ongoing | undefined = undefined;

  constructor(private readonly scene: Scene) {}

  clear(): void {
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      effect.cause.inPlay.liesOn[effect.bearer.index] = 0;
      effect.user.concentratesOn = 0;
    }
    this.first = undefined;
    this.firstExpiry = NEVER;
  }

  find(bearer: Creature, name: string): Ongoing | undefined {
    let effect = this.first;
    while (effect !== undefined && (effect.bearer !== bearer || effect.cause.name !== name)) effect = effect.next;
    return effect;
  }

  begin(cause: Usable, boon: Boon, user: Creature, bearer: Creature): void {
    const { rounds = NEVER, concentration, needsFighting } = cause.use;
    // Two castings of one spell don't stack: the later replaces the earlier.
    const earlier = cause.liesOn(bearer) ? this.find(bearer, cause.name) : undefined;
    if (earlier !== undefined) this.end(earlier);
    const lastRound = Math.max(this.scene.round, 1) + rounds - 1;
    this.first = { cause, boon, user, bearer, lastRound, next: this.first };
    this.firstExpiry = Math.min(this.firstExpiry, needsFighting === true ? 0 : lastRound);
    cause.inPlay.liesOn[bearer.index] = 1;
    bearer.takeForm(bearer.form.toggling(boon));
    if (concentration === true) {
      user.concentratesOn++;
      user.watch();
    }
    if (bearer.form.resistsWeapons === true) bearer.watch();
  }

  /** Returns whether `boon` was on `bearer` from a use. */
  endBoon(bearer: Creature, boon: Boon): boolean {
    let effect = this.first;
    while (effect !== undefined && (effect.bearer !== bearer || effect.boon !== boon)) effect = effect.next;
    if (effect !== undefined) this.end(effect);
    return effect !== undefined;
  }

  endConcentration(user: Creature): void {
    for (let effect = this.first; effect !== undefined && user.concentratesOn > 0; effect = effect.next) {
      if (effect.user === user && effect.cause.use.concentration === true) this.end(effect);
    }
  }

  endKeptUpBy(user: Creature): void {
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      const { concentration, needsFighting } = effect.cause.use;
      if (effect.user === user && (concentration || needsFighting)) this.end(effect);
    }
  }

  /** Ends those whose last round this was, and those that needed a fight and had none. */
  expire(): void {
    const { round } = this.scene;
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      const lapses = effect.cause.use.needsFighting === true && effect.bearer.foughtIn !== round;
      if (lapses || round >= effect.lastRound) this.end(effect);
    }
  }

  private end(ended: Ongoing): void {
    const { cause, boon, user, bearer, next } = ended;
    let later = this.first;
    while (later !== undefined && later.next !== ended) later = later.next;
    if (later === undefined) this.first = next;
    else later.next = next;
    cause.inPlay.liesOn[bearer.index] = 0;
    if (cause.use.concentration === true) user.concentratesOn--;
    bearer.takeForm(bearer.form.toggling(boon));
    this.scene.story?.tell('feature', `${bearer.name} no longer has ${cause.name}.`, { who: bearer.name });
  }
}

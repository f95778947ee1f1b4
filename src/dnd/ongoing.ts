import type { Creature } from './creature.js';
import type { Activation } from './feature.js';
import type { Boon } from './form.js';
import type { Scene } from './scene.js';

/** An effect that is on a creature for now. */
interface Ongoing {
  readonly name: string;
  readonly boon: Boon;
  readonly use: Activation;
  readonly user: Creature;
  readonly bearer: Creature;
  readonly lastRound: number;
  next: Ongoing | undefined;
}

/** Later than any encounter ends, and still a small integer. */
const NEVER = 2 ** 29;

/** The effects that uses of features have left on a party, and how each comes to an end. */
export class OngoingEffects {
  /** The latest. In a linked list, one can end during a walk, and nothing is copied. */
  private first: Ongoing | undefined = undefined;

  constructor(private readonly scene: Scene) {}

  clear(): void {
    this.first = undefined;
  }

  find(bearer: Creature, name: string): Ongoing | undefined {
    let effect = this.first;
    while (effect !== undefined && (effect.bearer !== bearer || effect.name !== name)) effect = effect.next;
    return effect;
  }

  isConcentrating(user: Creature): boolean {
    let effect = this.first;
    while (effect !== undefined && (effect.user !== user || effect.use.concentration !== true)) effect = effect.next;
    return effect !== undefined;
  }

  begin(name: string, boon: Boon, use: Activation, user: Creature, bearer: Creature): void {
    // Two castings of one spell don't stack: the later replaces the earlier.
    const earlier = this.find(bearer, name);
    if (earlier !== undefined) this.end(earlier);
    const lastRound = Math.max(this.scene.round, 1) + (use.rounds ?? NEVER) - 1;
    this.first = { name, boon, use, user, bearer, lastRound, next: this.first };
    bearer.takeForm(bearer.form.toggling(boon));
    if (use.concentration === true) user.watched = true;
    if (bearer.form.resistsWeapons) bearer.watched = true;
  }

  /** Returns whether `boon` was on `bearer` from a use. */
  endBoon(bearer: Creature, boon: Boon): boolean {
    let effect = this.first;
    while (effect !== undefined && (effect.bearer !== bearer || effect.boon !== boon)) effect = effect.next;
    if (effect !== undefined) this.end(effect);
    return effect !== undefined;
  }

  endConcentration(user: Creature): void {
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      if (effect.user === user && effect.use.concentration === true) this.end(effect);
    }
  }

  endKeptUpBy(user: Creature): void {
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      if (effect.user === user && (effect.use.concentration || effect.use.needsFighting)) this.end(effect);
    }
  }

  /** Ends those whose last round this was, and those that needed a fight and had none. */
  expire(): void {
    const { round } = this.scene;
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      const lapses = effect.use.needsFighting === true && effect.bearer.foughtIn !== round;
      if (lapses || round >= effect.lastRound) this.end(effect);
    }
  }

  private end(ended: Ongoing): void {
    const { name, boon, bearer, next } = ended;
    if (this.first === ended) this.first = next;
    for (let effect = this.first; effect !== undefined; effect = effect.next) {
      if (effect.next === ended) effect.next = next;
    }
    bearer.takeForm(bearer.form.toggling(boon));
    this.scene.story?.tell('feature', `${bearer.name} no longer has ${name}.`, { who: bearer.name });
  }
}

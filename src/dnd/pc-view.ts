import type { Character } from './character.js';
import type { Creature, Status } from './creature.js';
import type { Feature, Trait } from './feature.js';

const creatures = new WeakMap<PcView, Creature>();

/** For habits, which are asked too often to work through a view. It is no part of the kit. */
export const creatureOf = (view: PcView): Creature => creatures.get(view) as Creature;

/** A PC as a strategy sees it: all that its player knows, and no way to change it. */
export class PcView {
  readonly #pc: Creature;
  readonly name: string;
  /** Its place in the party, by which moves name it. */
  readonly index: number;
  readonly character: Character;
  /** The features that it can choose to use, homebrew ones too. */
  readonly usable: readonly Feature[];

  constructor(pc: Creature, features: readonly Feature[]) {
    this.#pc = pc;
    creatures.set(this, pc);
    this.name = pc.name;
    this.index = pc.index;
    this.character = pc.character;
    this.usable = Object.freeze(features.filter(({ name, use }) => use && pc.character.features.includes(name)));
  }

  get hp(): number {
    return this.#pc.hp;
  }

  /** The most hit points that it can have now, which exhaustion may lower. */
  get maxHp(): number {
    return this.#pc.form.hpCap;
  }

  /** Dead, or out of the encounter for good. */
  get lost(): boolean {
    return this.#pc.lost;
  }

  get status(): Status {
    return this.#pc.status;
  }

  get conscious(): boolean {
    return this.#pc.conscious;
  }

  get speed(): number {
    return this.#pc.speed;
  }

  get exhaustion(): number {
    return this.#pc.form.exhaustion;
  }

  get concentrating(): boolean {
    return this.#pc.concentratesOn > 0;
  }

  has(trait: Trait): boolean {
    return this.#pc.form.has(trait);
  }

  /** Whether it is conscious, has the feature, and can pay for it. */
  canUse(feature: string): boolean {
    return this.#pc.party.effects.canUse(this.#pc, feature);
  }

  /** Whether a use of the feature, such as `bless`, now lies on it. */
  isUnder(feature: string): boolean {
    return this.#pc.party.effects.isUnder(this.#pc, feature);
  }

  /** What it has left of 'slots', 'ki', 'potions', or a feature's own uses. */
  resource(name: string): number {
    return this.#pc.party.effects.resource(this.#pc, name);
  }

  /** In feet. */
  distanceTo(other: PcView): number {
    return this.#pc.party.distance(this.#pc, other.#pc);
  }
}

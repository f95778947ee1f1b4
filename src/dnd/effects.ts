import { IllegalMove, unknownName } from '../base/errors.js';
import type { Roll } from '../dice/roll.js';
import { total } from '../dice/total.js';
import type { Character } from './character.js';
import type { Creature, OwnRoll } from './creature.js';
import { passed } from './d20.js';
import { type Activation, type Effect, type Feature, resourceOf } from './feature.js';
import type { Boon } from './form.js';
import type { Party } from './party.js';
import type { Scene } from './scene.js';

/** A strategy's choice to use a feature. Creatures are given by their index in the party. */
export interface Use {
  readonly by: number;
  readonly feature: string;
  /** The user, unless given. */
  readonly on?: readonly number[];
}

/** One creature's hold on a feature. */
interface Held {
  readonly feature: Feature;
  /** Where its resource is in `left`, or -1 if it is free. */
  readonly pool: number;
  /** What a use leaves on its targets. */
  readonly boon?: Boon;
  readonly reserve?: Boon;
  healing?: Roll;
}

/** An effect that is on a creature for now. */
interface Ongoing {
  readonly boon: Boon;
  readonly use: Activation;
  readonly user: Creature;
  readonly bearer: Creature;
  readonly lastRound: number;
}

const LEAST_CONCENTRATION_DC = 10;

/** The features that a party uses: what they cost, whom they reach, and how long they last. */
export class Effects {
  /** By creature. */
  private readonly held: Map<string, Held>[] = [];
  private readonly pools: Map<string, number>[] = [];
  private readonly atStart: number[] = [];
  private left: number[] = [];
  private ongoing: Ongoing[] = [];
  private untouched = false;
  private boons = 0;
  private readonly concentrationSaves: OwnRoll[] = [];

  constructor(
    private readonly party: Party,
    private readonly scene: Scene,
  ) {}

  /** Takes in the next member of the party, and returns the boons that it starts with. */
  equip(holder: Character, features: readonly Feature[]): Boon[] {
    const pools = new Map<string, number>();
    const held = new Map<string, Held>();
    const starting: Boon[] = [];
    for (const feature of features) {
      const boonOf = (effect?: Effect, consumable = effect?.once === true) =>
        effect && { id: this.boons++, feature, effect, holder, consumable };
      const resource = resourceOf(feature);
      if (resource && !pools.has(resource)) {
        pools.set(resource, this.atStart.push(holder.resources[resource] ?? feature.uses?.(holder) ?? 0) - 1);
      }
      const pool = pools.get(resource ?? '') ?? -1;
      const hasUses = pool < 0 || this.atStart[pool] > 0;
      const reserve = this.scene.luck && hasUses ? boonOf(feature.inReserve, true) : undefined;
      held.set(feature.name, { feature, pool, boon: boonOf(feature.use?.effect), reserve, healing: undefined });
      starting.push(...[boonOf(feature.always), reserve].filter((boon) => boon !== undefined));
    }
    this.held.push(held);
    this.pools.push(pools);
    return starting;
  }

  reset(): void {
    if (this.untouched === true) return;
    this.left = this.atStart.slice();
    this.ongoing = [];
    this.untouched = true;
  }

  /** How much of a resource a creature has left. */
  resource(creature: Creature, name: string): number {
    return this.left[this.pools[creature.index].get(name) ?? -1] ?? 0;
  }

  /** Whether a creature is conscious, has the feature, and can pay for it. */
  canUse(user: Creature, name: string): boolean {
    const held = this.held[user.index].get(name);
    return held?.feature.use !== undefined && user.conscious && this.canPay(user, held);
  }

  /** Whether a use of the feature now lies on a creature. */
  isUnder(bearer: Creature, name: string): boolean {
    return this.ongoing.some((effect) => effect.bearer === bearer && effect.boon.feature.name === name);
  }

  isConcentrating(user: Creature): boolean {
    return this.ongoing.some((effect) => effect.user === user && effect.use.concentration);
  }

  /** The feature that `use` names, if its user has it. An encounter reads from this what the use takes and does. */
  activation({ by, feature }: Use): Activation {
    const held = this.held[by];
    if (!held) throw new IllegalMove(`there is no PC with the index ${by}.`);
    const use = held.get(feature)?.feature.use;
    if (use) return use;
    const usable = [...held.values()].filter((other) => other.feature.use).map((other) => other.feature.name);
    throw new IllegalMove(`for ${this.party.members[by].name} to use, ${unknownName('feature', `${feature}`, usable)}`);
  }

  /** Pays for a use and carries it out. The encounter keeps count of actions, and acts on a `dash`. */
  perform(choice: Use): Activation {
    const use = this.activation(choice);
    const user = this.party.members[choice.by];
    const held = this.held[choice.by].get(choice.feature) as Held;
    const { feature, boon } = held;
    if (!user.conscious) throw new IllegalMove(`${user.name} is down, and cannot use ${feature.name}.`);
    if (!this.canPay(user, held)) throw new IllegalMove(`${user.name} has nothing left to spend on ${feature.name}.`);
    const targets = this.targetsOf(choice, user, use);
    const whom =
      use.range === undefined || !this.scene.story ? '' : ` on ${targets.map(({ name }) => name).join(', ')}`;
    this.scene.story?.tell('feature', `${user.name} uses ${feature.name}${whom}.`, { who: user.name });
    if (this.isFreeAgain(user, held)) return use;

    this.pay(held);
    this.dropEmptyReserves(user);
    if (use.concentration) this.end((effect) => effect.user === user && effect.use.concentration === true);
    for (const target of targets) {
      if (use.heals) {
        held.healing ??= total(use.heals(user.character), 'healing');
        target.heal(this.scene.dice.draw(held.healing, user.name));
      }
      if (boon) this.begin(boon, use, user, target);
    }
    return use;
  }

  /** Puts up buffs before the first round, for encounters whose `prepared` setting is on. */
  prepare(uses: readonly Use[] = []): void {
    for (const use of uses) {
      if (!this.activation(use).effect) throw new IllegalMove(`${use.feature} is no buff, so it cannot be prepared.`);
      this.perform(use);
    }
  }

  /** Spends the consumables that a roll's `flags` name. */
  useUp(bearer: Creature, flags: number): void {
    const spent = bearer.form.consumables.filter((_, flag) => flags & (1 << flag));
    for (const boon of spent) {
      const held = this.held[bearer.index].get(boon.feature.name);
      if (held?.reserve === boon) this.pay(held);
      else if (this.ongoing.some((effect) => effect.bearer === bearer && effect.boon === boon)) {
        this.end((effect) => effect.bearer === bearer && effect.boon === boon);
      } else bearer.takeForm(bearer.form.toggling(boon));
    }
    this.dropEmptyReserves(bearer);
  }

  testConcentration(user: Creature, damage: number): void {
    if (damage === 0 || !this.isConcentrating(user)) return;
    const dc = Math.max(LEAST_CONCENTRATION_DC, damage >> 1);
    this.concentrationSaves[dc] ??= this.party.ownRoll((form) => form.save('con', dc, { name: 'Concentration' }));
    if (!passed(user.save(this.concentrationSaves[dc]))) {
      this.end((effect) => effect.user === user && effect.use.concentration === true);
    }
  }

  /** Ends what a creature that has dropped was keeping up. */
  releaseHeldBy(user: Creature): void {
    if (this.ongoing.length === 0) return;
    this.end((effect) => effect.user === user && (effect.use.concentration || effect.use.needsFighting) === true);
  }

  endRound(): void {
    if (this.ongoing.length > 0) this.expire();
  }

  private expire(): void {
    const { round } = this.scene;
    this.end(({ lastRound, use, bearer }) => round >= lastRound || (!!use.needsFighting && bearer.foughtIn !== round));
  }

  private targetsOf({ on, feature }: Use, user: Creature, { range, targets = 1, alliesOnly }: Activation): Creature[] {
    const refuse = (why: string) => new IllegalMove(`${user.name} cannot use ${feature} ${why}.`);
    const chosen = on ?? [user.index];
    if (!(chosen.length >= 1 && chosen.length <= targets)) throw refuse(`on ${chosen.length} creatures`);
    return chosen.map((index, place) => {
      const target = this.party.members[index];
      if (!target || chosen.indexOf(index) !== place) throw refuse(`on the indices ${chosen}`);
      if (target === user ? alliesOnly : range === undefined) throw refuse(`on ${target.name}`);
      if (target.status === 'dead' || target.leftBehind) throw refuse(`on ${target.name}, who is lost`);
      if (this.party.distance(user, target) > (range ?? 0)) throw refuse(`on ${target.name}, who is out of range`);
      return target;
    });
  }

  private isFreeAgain(user: Creature, { feature }: Held): boolean {
    return feature.use?.dash === true && this.isUnder(user, feature.name);
  }

  private canPay(user: Creature, held: Held): boolean {
    return held.pool < 0 || this.left[held.pool] > 0 || this.isFreeAgain(user, held);
  }

  private pay({ pool, feature }: Held): void {
    this.untouched = false;
    if (pool >= 0) this.left[pool] = Math.max(0, this.left[pool] - 1);
    this.scene.spend(feature);
  }

  private dropEmptyReserves(holder: Creature): void {
    for (const { reserve, pool } of this.held[holder.index].values()) {
      if (reserve && this.left[pool] === 0 && holder.form.boons.includes(reserve)) {
        holder.takeForm(holder.form.toggling(reserve));
      }
    }
  }

  private begin(boon: Boon, use: Activation, user: Creature, bearer: Creature): void {
    // Two castings of one spell don't stack: the later replaces the earlier.
    this.end((effect) => effect.bearer === bearer && effect.boon.feature === boon.feature);
    const lastRound = Math.max(this.scene.round, 1) + (use.rounds ?? Number.POSITIVE_INFINITY) - 1;
    this.ongoing.push({ boon, use, user, bearer, lastRound });
    bearer.takeForm(bearer.form.toggling(boon));
    if (use.concentration) user.watched = true;
    if (use.needsFighting || bearer.form.resistsWeapons) bearer.watched = true;
  }

  private end(isOver: (effect: Ongoing) => boolean): void {
    if (!this.ongoing.some(isOver)) return;
    for (const { boon, bearer } of this.ongoing.filter(isOver)) {
      bearer.takeForm(bearer.form.toggling(boon));
      this.scene.story?.tell('feature', `${bearer.name} no longer has ${boon.feature.name}.`, { who: bearer.name });
    }
    this.ongoing = this.ongoing.filter((effect) => !isOver(effect));
  }
}

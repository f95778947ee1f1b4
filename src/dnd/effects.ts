import { IllegalMove, unknownName } from '../base/errors.js';
import type { Roll } from '../dice/roll.js';
import { total } from '../dice/total.js';
import type { Character } from './character.js';
import type { Creature, OwnRoll } from './creature.js';
import { passed } from './d20.js';
import { type Activation, type Effect, type Feature, inFull, resourceOf } from './feature.js';
import type { Boon } from './form.js';
import { OngoingEffects } from './ongoing.js';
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
  readonly name: string;
  readonly use: Activation | undefined;
  /** Where its resource is in `left`, or -1 if it is free. */
  readonly pool: number;
  /** What a use leaves on its targets. */
  readonly boon: Boon | undefined;
  readonly reserve: Boon | undefined;
  healing: Roll | undefined;
}

const LEAST_CONCENTRATION_DC = 10;

/** The features that a party uses: what they cost, and whom they reach. */
export class Effects {
  /** By creature. A creature has so few features that a search beats a map. */
  private readonly held: Held[][] = [];
  private readonly reserves: Held[][] = [];
  private readonly pools: Map<string, number>[] = [];
  private readonly atStart: number[] = [];
  private readonly left: number[] = [];
  private readonly ongoing: OngoingEffects;
  private untouched = false;
  private boons = 0;
  private readonly concentrationSaves: OwnRoll[] = [];

  constructor(
    private readonly party: Party,
    private readonly scene: Scene,
  ) {
    this.ongoing = new OngoingEffects(scene);
  }

  /** Takes in the next member of the party, and returns the boons that it starts with. */
  equip(holder: Character, features: readonly Feature[]): Boon[] {
    const pools = new Map<string, number>();
    const held: Held[] = [];
    const starting: Boon[] = [];
    for (const feature of features) {
      const boonOf = (effect?: Effect, consumable = effect?.once === true) =>
        effect && { id: this.boons++, feature, effect, holder, consumable };
      const { name, use } = feature;
      const resource = resourceOf(feature);
      if (resource && !pools.has(resource)) {
        pools.set(resource, this.atStart.push(holder.resources[resource] ?? feature.uses?.(holder) ?? 0) - 1);
      }
      const pool = pools.get(resource ?? '') ?? -1;
      const hasUses = pool < 0 || this.atStart[pool] > 0;
      const reserve = this.scene.luck && hasUses ? boonOf(feature.inReserve, true) : undefined;
      held.push({
        feature,
        name,
        use: use && inFull(use),
        pool,
        boon: boonOf(use?.effect),
        reserve,
        healing: undefined,
      });
      starting.push(...[boonOf(feature.always), reserve].filter((boon) => boon !== undefined));
    }
    this.held.push(held);
    this.reserves.push(held.filter(({ reserve }) => reserve));
    this.pools.push(pools);
    return starting;
  }

  reset(): void {
    if (this.untouched === true) return;
    for (let pool = 0; pool < this.atStart.length; pool++) this.left[pool] = this.atStart[pool];
    this.ongoing.clear();
    this.untouched = true;
  }

  /** How much of a resource a creature has left. */
  resource(creature: Creature, name: string): number {
    const pool = this.pools[creature.index].get(name);
    return pool === undefined ? 0 : this.left[pool];
  }

  /** Whether a creature is conscious, has the feature, and can pay for it. */
  canUse(user: Creature, name: string): boolean {
    const held = this.find(user.index, name);
    return held?.use !== undefined && user.conscious && this.canPay(user, held);
  }

  /** Whether a use of the feature now lies on a creature. */
  isUnder(bearer: Creature, name: string): boolean {
    return this.ongoing.find(bearer, name) !== undefined;
  }

  isConcentrating(user: Creature): boolean {
    return this.ongoing.isConcentrating(user);
  }

  /** The feature that `use` names, if its user has it. An encounter reads from this what the use takes and does. */
  activation(choice: Use): Activation {
    return this.usable(choice).use as Activation;
  }

  /** Pays for a use and carries it out. The encounter keeps count of actions, and acts on a `dash`. */
  perform(choice: Use): Activation {
    const held = this.usable(choice);
    const use = held.use as Activation;
    const user = this.party.members[choice.by];
    const on = choice.on ?? [choice.by];
    if (!user.conscious) throw new IllegalMove(`${user.name} is down, and cannot use ${held.name}.`);
    if (!this.canPay(user, held)) throw new IllegalMove(`${user.name} has nothing left to spend on ${held.name}.`);
    const fault = this.faultOfTargets(on, user, use);
    if (fault !== undefined) throw new IllegalMove(`${user.name} cannot use ${held.name} on ${fault}.`);
    if (this.scene.story !== undefined) this.tellOfUse(user, held, on);
    if (this.isFreeAgain(user, held)) return use;

    this.pay(held);
    this.dropEmptyReserves(user);
    if (use.concentration === true) this.ongoing.endConcentration(user);
    for (let i = 0; i < on.length; i++) {
      const target = this.party.members[on[i]];
      if (use.heals !== undefined) {
        held.healing ??= total(use.heals(user.character), 'healing');
        target.heal(this.scene.dice.draw(held.healing, user.name));
      }
      if (held.boon !== undefined) this.ongoing.begin(held.name, held.boon, use, user, target);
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
    const { consumables } = bearer.form;
    for (let flag = 0; flag < consumables.length; flag++) {
      const boon = consumables[flag];
      if ((flags & (1 << flag)) === 0 || this.ongoing.endBoon(bearer, boon)) continue;
      const held = this.find(bearer.index, boon.feature.name);
      if (held?.reserve === boon) this.pay(held);
      else bearer.takeForm(bearer.form.toggling(boon));
    }
    this.dropEmptyReserves(bearer);
  }

  testConcentration(user: Creature, damage: number): void {
    if (damage === 0 || !this.isConcentrating(user)) return;
    const dc = Math.max(LEAST_CONCENTRATION_DC, damage >> 1);
    this.concentrationSaves[dc] ??= this.party.ownRoll((form) => form.save('con', dc, { name: 'Concentration' }));
    if (!passed(user.save(this.concentrationSaves[dc]))) this.ongoing.endConcentration(user);
  }

  /** Ends what a creature that has dropped was keeping up. */
  releaseHeldBy(user: Creature): void {
    this.ongoing.endKeptUpBy(user);
  }

  endRound(): void {
    if (this.untouched === false) this.ongoing.expire();
  }

  private find(holder: number, name: string): Held | undefined {
    const held = this.held[holder];
    for (let i = 0; i < held.length; i++) if (held[i].name === name) return held[i];
    return undefined;
  }

  private usable({ by, feature }: Use): Held {
    if (this.held[by] === undefined) throw new IllegalMove(`there is no PC with the index ${by}.`);
    const held = this.find(by, feature);
    if (held?.use !== undefined) return held;
    const usable = this.held[by].filter(({ use }) => use).map(({ name }) => name);
    throw new IllegalMove(`for ${this.party.members[by].name} to use, ${unknownName('feature', `${feature}`, usable)}`);
  }

  private faultOfTargets(on: readonly number[], user: Creature, use: Activation): string | undefined {
    const { range, targets = 1, alliesOnly } = use;
    if (!(on.length >= 1 && on.length <= targets)) return `${on.length} creatures`;
    for (let place = 0; place < on.length; place++) {
      const target = this.party.members[on[place]];
      if (target === undefined || (place > 0 && on.indexOf(on[place]) < place)) return `the indices ${on}`;
      if (target === user ? alliesOnly : range === undefined) return target.name;
      if (target.status === 'dead' || target.leftBehind) return `${target.name}, who is lost`;
      if (this.party.distance(user, target) > (range ?? 0)) return `${target.name}, who is out of range`;
    }
    return undefined;
  }

  private tellOfUse(user: Creature, { name, use }: Held, on: readonly number[]): void {
    const whom = use?.range === undefined ? '' : ` on ${on.map((index) => this.party.members[index].name).join(', ')}`;
    this.scene.story?.tell('feature', `${user.name} uses ${name}${whom}.`, { who: user.name });
  }

  private isFreeAgain(user: Creature, { use, name }: Held): boolean {
    return use?.dash === true && this.isUnder(user, name);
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
    const reserves = this.reserves[holder.index];
    for (let i = 0; i < reserves.length; i++) {
      const { reserve, pool } = reserves[i];
      if (reserve && pool >= 0 && this.left[pool] === 0 && holder.form.boons.includes(reserve)) {
        holder.takeForm(holder.form.toggling(reserve));
      }
    }
  }
}

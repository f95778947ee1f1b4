import { IllegalMove, unknownName } from '../base/errors.js';
import type { Character } from './character.js';
import { checkUse } from './check-use.js';
import type { Creature, OwnRoll } from './creature.js';
import { passed } from './d20.js';
import { type Effect, type Feature, resourceOf } from './feature.js';
import type { Boon } from './form.js';
import { FeatureInPlay, Holding, Pool, Usable } from './holding.js';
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

const LEAST_CONCENTRATION_DC = 10;

/** The features that a party uses: what they cost, and whom they reach. */
export class Effects {
  /** Every feature that a member can spend. */
  readonly inPlay: FeatureInPlay[] = [];
  /** Whether nothing has been spent in this trial. */
  untouched = true;
  /** These three are by creature. A creature has so few features that a search beats a map. */
  private readonly usables: Usable[][] = [];
  private readonly reserves: Holding[][] = [];
  private readonly poolsByName: Map<string, Pool>[] = [];
  private readonly pools: Pool[] = [];
  private readonly ongoing: OngoingEffects;
  private boons = 0;
  private readonly concentrationSaves: OwnRoll[] = [];

  constructor(
    private readonly party: Party,
    private readonly size: number,
    private readonly scene: Scene,
  ) {
    this.ongoing = new OngoingEffects(scene);
  }

  /** Takes in the next member of the party, and returns the boons that it starts with. */
  equip(holder: Character, features: readonly Feature[]): Boon[] {
    const pools = new Map<string, Pool>();
    const usables: Usable[] = [];
    const reserves: Holding[] = [];
    const starting: Boon[] = [];
    for (const feature of features) {
      const boonOf = (effect?: Effect, consumable = effect?.once === true) =>
        effect && { id: this.boons++, feature, effect, holder, consumable };
      const { name, use } = feature;
      const resource = resourceOf(feature);
      if (resource && !pools.has(resource)) {
        pools.set(resource, new Pool(holder.resources[resource] ?? feature.uses?.(holder) ?? 0));
      }
      const pool = pools.get(resource ?? '');
      const reserve = this.scene.luck && pool?.atStart !== 0 ? boonOf(feature.inReserve, true) : undefined;
      if (reserve) reserves.push(new Holding(this.featureInPlay(name), pool, reserve));
      if (use) usables.push(new Usable(this.featureInPlay(name), pool, boonOf(use.effect), use, holder));
      starting.push(...[boonOf(feature.always), reserve].filter((boon) => boon !== undefined));
    }
    this.usables.push(usables);
    this.reserves.push(reserves);
    this.poolsByName.push(pools);
    this.pools.push(...pools.values());
    return starting;
  }

  reset(): void {
    if (this.untouched === true) return;
    const { pools, inPlay } = this;
    for (let i = 0; i < pools.length; i++) pools[i].left = pools[i].atStart;
    for (let i = 0; i < inPlay.length; i++) inPlay[i].uses = 0;
    this.ongoing.clear();
    this.untouched = true;
  }

  /** How much of a resource a creature has left. */
  resource(creature: Creature, name: string): number {
    return this.poolsByName[creature.index].get(name)?.left ?? 0;
  }

  usablesOf(user: Creature): readonly Usable[] {
    return this.usables[user.index];
  }

  /** Whether a creature is conscious, has the feature, and can pay for it. */
  canUse(user: Creature, name: string): boolean {
    return user.conscious && this.find(user.index, name)?.canPay(user) === true;
  }

  /** Whether a use of the feature now lies on a creature. */
  isUnder(bearer: Creature, name: string): boolean {
    return this.ongoing.find(bearer, name) !== undefined;
  }

  /** The feature that `use` names, if its user has it. An encounter reads from this what the use takes and does. */
  usable({ by, feature }: Use): Usable {
    return (this.usables[by] !== undefined ? this.find(by, feature) : undefined) ?? this.refuseUnknown(by, feature);
  }

  /** Pays for a use and carries it out. The encounter keeps count of actions, and acts on a `dash`. */
  perform(choice: Use, held = this.usable(choice)): void {
    const user = this.party.members[choice.by];
    const on = choice.on ?? [choice.by];
    checkUse(user, held, on);
    if (this.scene.story !== undefined) this.tellOfUse(user, held, on);
    if (held.isFreeAgain(user)) return;
    this.pay(user, held);
    if (held.use.concentration === true) this.ongoing.endConcentration(user);
    for (let i = 0; i < on.length; i++) this.affect(this.party.members[on[i]], user, held);
  }

  /** Puts up buffs before the first round, for encounters whose `prepared` setting is on. */
  prepare(uses: readonly Use[] = []): void {
    for (const use of uses) {
      if (!this.usable(use).boon) throw new IllegalMove(`${use.feature} is no buff, so it cannot be prepared.`);
      this.perform(use);
    }
  }

  /** Spends the consumables that a roll's `flags` name. */
  useUp(bearer: Creature, flags: number): void {
    const { consumables } = bearer.form;
    for (let flag = 0; flag < consumables.length; flag++) {
      const boon = consumables[flag];
      if ((flags & (1 << flag)) === 0 || this.ongoing.endBoon(bearer, boon)) continue;
      const reserve = this.reserves[bearer.index].find((held) => held.boon === boon);
      if (reserve !== undefined) this.pay(bearer, reserve);
      else bearer.takeForm(bearer.form.toggling(boon));
    }
  }

  testConcentration(user: Creature, damage: number): void {
    if (damage === 0 || user.concentratesOn === 0) return;
    const dc = Math.max(LEAST_CONCENTRATION_DC, damage >> 1);
    this.concentrationSaves[dc] ??= this.party.ownRoll((form) => form.save('con', dc, { name: 'Concentration' }));
    if (!passed(user.save(this.concentrationSaves[dc]))) this.ongoing.endConcentration(user);
  }

  /** Ends what a creature that has dropped was keeping up. */
  releaseHeldBy(user: Creature): void {
    this.ongoing.endKeptUpBy(user);
  }

  endRound(): void {
    if (this.scene.round >= this.ongoing.firstExpiry) this.ongoing.expire();
  }

  find(user: number, name: string): Usable | undefined {
    const usables = this.usables[user];
    for (let i = 0; i < usables.length; i++) if (usables[i].name === name) return usables[i];
    return undefined;
  }

  private featureInPlay(name: string): FeatureInPlay {
    const known = this.inPlay.find((feature) => feature.name === name);
    if (known === undefined) this.inPlay.push(new FeatureInPlay(name, this.size));
    return known ?? this.inPlay[this.inPlay.length - 1];
  }

  private refuseUnknown(by: number, feature: string): never {
    if (this.usables[by] === undefined) throw new IllegalMove(`there is no PC with the index ${by}.`);
    const names = this.usables[by].map(({ name }) => name);
    throw new IllegalMove(`for ${this.party.members[by].name} to use, ${unknownName('feature', `${feature}`, names)}`);
  }

  private affect(target: Creature, user: Creature, held: Usable): void {
    if (held.healing !== undefined) target.heal(this.scene.dice.draw(held.healing, user.name));
    if (held.boon !== undefined) this.ongoing.begin(held, held.boon, user, target);
  }

  private tellOfUse(user: Creature, { name, use }: Usable, on: readonly number[]): void {
    const whom = use.range === undefined ? '' : ` on ${on.map((index) => this.party.members[index].name).join(', ')}`;
    this.scene.story?.tell('feature', `${user.name} uses ${name}${whom}.`, { who: user.name });
  }

  private pay(user: Creature, { pool, inPlay }: Holding): void {
    this.untouched = false;
    inPlay.uses++;
    if (pool !== undefined && pool.left > 0 && --pool.left === 0) this.dropReserves(user, pool);
  }

  private dropReserves(holder: Creature, emptied: Pool): void {
    const reserves = this.reserves[holder.index];
    for (let i = 0; i < reserves.length; i++) {
      const { boon, pool } = reserves[i];
      if (boon !== undefined && pool === emptied) holder.takeForm(holder.form.toggling(boon));
    }
  }
}

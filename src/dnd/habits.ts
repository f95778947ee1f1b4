// Good uses of a party's features, chosen by what each feature does and never by its name, so homebrew is used too.

import { total } from '../dice/total.js';
import type { Character } from './character.js';
import { type D20Test, plainTest } from './d20.js';
import type { Use } from './effects.js';
import { type Activation, type Effect, type Feature, inFull, resourceOf, type Trait } from './feature.js';
import type { PcView } from './pc-view.js';

type Takes = Activation['takes'];

/** What can matter in an encounter, or in one part of it. A buff that touches none of it is never used. */
export interface Needs {
  /** The d20 tests that are rolled, such as `{ kind: 'check', ability: 'wis', skill: 'animalHandling' }`. */
  readonly tests?: readonly Pick<D20Test, 'kind' | 'ability' | 'skill'>[];
  /** Whether speed on foot counts. */
  readonly speed?: boolean;
  readonly traits?: readonly Trait[];
  /** Whether PCs attack or are hurt in most rounds, without which an effect such as rage lapses. */
  readonly fighting?: boolean;
  /** Buffs go first to those who score highest: those with the fewest hit points, unless given. */
  readonly neediness?: (character: Character) => number;
}

/** A PC's action, or its bonus action. */
export interface Turn {
  readonly user: PcView;
  readonly takes: Takes;
}

/** Whether a PC is worth helping now. The dead and the left behind never are. */
type Wanted = (pc: PcView) => boolean;

const NONE: readonly Use[] = [];
const anyone: Wanted = () => true;

/** Makes something once for each view that it is given, for habits, which have no `notes` of their own. */
export function perView<View extends object, Made>(make: (view: View) => Made): (view: View) => Made {
  const made = new WeakMap<View, Made>();
  let last: { view: View; made: Made } | undefined;
  return (view) => {
    if (last?.view !== view) {
      last = { view, made: made.get(view) ?? make(view) };
      made.set(view, last.made);
    }
    return last.made;
  };
}

/** One PC's way to use one feature. `chosen` is always the uses that are decided on, and not yet carried out. */
class Means {
  readonly name: string;
  readonly use: Activation;
  readonly resource: string | undefined;
  /** The mean hit points that it restores. */
  readonly healing: number;
  /** Its use on each PC alone, made once. */
  readonly on: readonly Use[];

  constructor(
    readonly user: PcView,
    feature: Feature,
    pcs: readonly PcView[],
  ) {
    this.name = feature.name;
    this.use = inFull(feature.use as Activation);
    this.resource = resourceOf(feature);
    this.healing = this.use.heals ? total(this.use.heals(user.character), 'healing').average : 0;
    this.on = pcs.map(({ index }) => ({ by: user.index, feature: feature.name, on: [index] }));
  }

  isReady(chosen: readonly Use[]): boolean {
    const { user, name, resource } = this;
    if (!user.canUse(name)) return false;
    let promised = 0;
    for (let i = 0; i < chosen.length; i++) {
      if (chosen[i].by !== user.index) continue;
      const other = user.usable.find((feature) => feature.name === chosen[i].feature);
      if (this.use.concentration && other?.use?.concentration) return false;
      promised += +(other !== undefined && resourceOf(other) === resource);
    }
    if (resource !== undefined && promised > 0 && user.resource(resource) <= promised) return false;
    return !(this.use.concentration && user.concentrating) || (this.use.dash === true && user.isUnder(name));
  }

  /** Whether at least half of its healing would count. Waking a PC always does. */
  suits(pc: PcView): boolean {
    return !pc.conscious || 2 * (pc.maxHp - pc.hp) >= this.healing;
  }

  reaches(pc: PcView): boolean {
    const { range, alliesOnly } = this.use;
    if (pc === this.user) return !alliesOnly;
    return range !== undefined && !pc.lost && this.user.distanceTo(pc) <= range;
  }
}

/** For each PC, its means that `score` puts above 0, best first. */
function rankMeans(pcs: readonly PcView[], score: (means: Means) => number): Means[][] {
  return pcs.map((user) =>
    user.usable
      .map((feature) => new Means(user, feature, pcs))
      .map((means) => ({ means, worth: score(means) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ means }) => means),
  );
}

/** The turns that any of these means take, with bonus actions first, as they cost a PC less. */
function turnsOf(pcs: readonly PcView[], ranked: readonly Means[][]): Turn[] {
  return (['bonus-action', 'action'] as const).flatMap((takes) =>
    pcs.filter(({ index }) => ranked[index].some(({ use }) => use.takes === takes)).map((user) => ({ user, takes })),
  );
}

function isChosenFor(pc: PcView, chosen: readonly Use[], isAlike: (use: Use) => boolean): boolean {
  for (let i = 0; i < chosen.length; i++) {
    if ((chosen[i].on?.includes(pc.index) ?? chosen[i].by === pc.index) && isAlike(chosen[i])) return true;
  }
  return false;
}

/** Whom to heal, and with what. */
export class Healing {
  /** Each action and bonus action that could be spent on healing. */
  readonly turns: readonly Turn[];
  private readonly pcs: readonly PcView[];
  private readonly means: Means[][];
  private readonly heals: (use: Use) => boolean;

  constructor(
    pcs: readonly PcView[],
    private readonly wanted: Wanted = anyone,
  ) {
    // A view's list is frozen, which V8 reads slowly.
    this.pcs = [...pcs];
    this.means = rankMeans(pcs, ({ healing }) => healing);
    this.turns = turnsOf(pcs, this.means);
    this.heals = ({ by, feature }) => this.means[by].some(({ name }) => name === feature);
  }

  /** The strongest healing that `user` has, for the weakest PC in reach who has at most `atMost` HP, and room for it. */
  choose(user: PcView, takes: Takes, atMost: number, chosen = NONE): Use | undefined {
    const means = this.means[user.index];
    for (let i = 0; i < means.length; i++) {
      if (means[i].use.takes !== takes || !means[i].isReady(chosen)) continue;
      const patient = this.weakest(means[i], atMost, chosen);
      if (patient) return means[i].on[patient.index];
    }
    return undefined;
  }

  private weakest(means: Means, atMost: number, chosen: readonly Use[]): PcView | undefined {
    let weakest: PcView | undefined;
    for (let i = 0; i < this.pcs.length; i++) {
      const pc = this.pcs[i];
      if (pc.hp > atMost || !means.suits(pc) || (weakest && pc.hp >= weakest.hp)) continue;
      if (means.reaches(pc) && this.wanted(pc) && !isChosenFor(pc, chosen, this.heals)) weakest = pc;
    }
    return weakest;
  }
}

/** Rough worths, in points on a d20. They only put one PC's buffs in order. */
const WORTH = { reroll: 4, rerollOfOnes: 0.5, perFloor: 0.25, perFoot: 0.2, trait: 4, lasting: 3 };

function worthOnTest(effect: Effect, what: Pick<D20Test, 'kind'>, bearer: Character, holder: Character): number {
  let added = 0;
  const addDie = (sides: number) => {
    added += (sides + 1) / 2;
  };
  const rerollOnFailure = () => {
    added += WORTH.reroll;
  };
  const dice = { addDie, addDieOnFailure: addDie, rerollOnFailure };
  const test = Object.assign(plainTest({ name: '', dc: 10, ...what }), dice);
  effect.test?.(test, bearer, holder);
  const edge = +test.advantage + +test.stepBetter - +test.disadvantage;
  return (
    added + test.bonus + edge * WORTH.reroll + +test.rerollsOnes * WORTH.rerollOfOnes + test.floor * WORTH.perFloor
  );
}

function worthOf({ use: { effect, needsFighting, heals }, user }: Means, bearer: PcView, needs: Needs): number {
  if (!effect || heals || (needsFighting && !needs.fighting)) return 0;
  const onTests = (needs.tests ?? []).map((test) => worthOnTest(effect, test, bearer.character, user.character));
  const traits = effect.traits?.filter((trait) => needs.traits?.includes(trait)).length ?? 0;
  const worth =
    Math.max(0, ...onTests) + traits * WORTH.trait + (needs.speed ? (effect.speed ?? 0) * WORTH.perFoot : 0);
  return effect.once ? worth : worth * WORTH.lasting;
}

/** Which buff to put on whom. None is put on twice, and none breaks its user's concentration. */
export class Buffs {
  /** Each action and bonus action that could be spent on a buff that meets the needs. */
  readonly turns: readonly Turn[];
  /** By user, best first, each with the PCs that it would help, neediest first. */
  private readonly buffs: { means: Means; helps: PcView[]; isSame: (use: Use) => boolean }[][];

  constructor(
    pcs: readonly PcView[],
    needs: Needs,
    private readonly wanted: Wanted = anyone,
  ) {
    const { neediness = ({ currentHp }: Character) => -currentHp } = needs;
    const neediestFirst = pcs.toSorted((a, b) => neediness(b.character) - neediness(a.character));
    const bestWorth = (means: Means) => Math.max(...pcs.map((pc) => worthOf(means, pc, needs)));
    const ranked = rankMeans(pcs, (means) => bestWorth(means) * (means.use.targets ?? 1));
    this.buffs = ranked.map((own) =>
      own.map((means) => ({
        means,
        helps: neediestFirst.filter((pc) => worthOf(means, pc, needs) > 0),
        isSame: ({ feature }: Use) => feature === means.name,
      })),
    );
    this.turns = turnsOf(pcs, ranked);
  }

  /** The best buff that `user` has, on the neediest conscious PCs in reach who lack it. */
  choose(user: PcView, takes: Takes | 'any', chosen = NONE): Use | undefined {
    const buffs = this.buffs[user.index];
    for (let i = 0; i < buffs.length; i++) {
      const { means, helps, isSame } = buffs[i];
      if ((takes !== 'any' && means.use.takes !== takes) || !means.isReady(chosen)) continue;
      const most = means.use.targets ?? 1;
      let on: number[] | undefined;
      for (let j = 0; j < helps.length && on?.length !== most; j++) {
        const pc = helps[j];
        if (!pc.conscious || pc.isUnder(means.name) || !means.reaches(pc)) continue;
        if (!this.wanted(pc) || isChosenFor(pc, chosen, isSame)) continue;
        if (most === 1) return means.on[pc.index];
        on ??= [];
        on.push(pc.index);
      }
      if (on) return { by: user.index, feature: means.name, on };
    }
    return undefined;
  }

  /** Every buff that the party can put up before the first round, added to those `chosen` already. */
  prepare(chosen = NONE): Use[] {
    const uses = [...chosen];
    for (const { user } of this.turns) {
      for (let use = this.choose(user, 'any', uses); use; use = this.choose(user, 'any', uses)) uses.push(use);
    }
    return uses;
  }
}

/** How to Dash with a bonus action. */
export class BonusDashes {
  private readonly means: Means[][];

  constructor(pcs: readonly PcView[]) {
    // Best is one that costs nothing, and then one that is paid for only once.
    const thrift = ({ resource, use }: Means) => (resource === undefined ? 3 : use.effect ? 2 : 1);
    this.means = rankMeans(pcs, (means) => (means.use.dash && means.use.takes === 'bonus-action' ? thrift(means) : 0));
  }

  /** The cheapest that `user` has, if it breaks no concentration. */
  choose(user: PcView, chosen = NONE): Use | undefined {
    const means = this.means[user.index];
    for (let i = 0; i < means.length; i++) if (means[i].isReady(chosen)) return means[i].on[user.index];
    return undefined;
  }
}

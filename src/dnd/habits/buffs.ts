import type { Character } from '../character.js';
import type { Creature } from '../creature.js';
import { type D20Test, plainTest } from '../d20.js';
import type { Use } from '../effects.js';
import type { Effect, Trait } from '../feature.js';
import type { PcView } from '../pc-view.js';
import { anyone, isUsedOn, type Means, NOTHING_CHOSEN, Ranking, type Takes, type Turn, type Wanted } from './means.js';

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

function worthOf({ use: { effect, needsFighting, heals }, user }: Means, bearer: Creature, needs: Needs): number {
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
  readonly #ranking: Ranking;

  constructor(
    pcs: readonly PcView[],
    needs: Needs,
    private readonly wanted: Wanted = anyone,
  ) {
    const { neediness = ({ currentHp }: Character) => -currentHp } = needs;
    this.#ranking = new Ranking(pcs, (means) => {
      const helped = means.targets
        .map((target) => ({ target, worth: worthOf(means, target.pc, needs), need: neediness(target.pc.character) }))
        .filter(({ worth }) => worth > 0)
        .sort((a, b) => b.need - a.need);
      means.targets = helped.map(({ target }) => target);
      return Math.max(0, ...helped.map(({ worth }) => worth)) * (means.use.targets ?? 1);
    });
    this.turns = this.#ranking.turns;
  }

  /** The best buff that `user` has, on the neediest conscious PCs in reach who lack it. */
  choose(user: PcView, takes: Takes | 'any', chosen = NOTHING_CHOSEN): Use | undefined {
    for (let means = this.#ranking.bestOf(user); means !== undefined; means = means.next) {
      const isOpen = (means.takes === takes || takes === 'any') && means.isReady(chosen);
      const use = isOpen ? this.forNeediest(means, chosen) : undefined;
      if (use !== undefined) return use;
    }
    return undefined;
  }

  /** Every buff that the party can put up before the first round, added to those `chosen` already. */
  prepare(chosen = NOTHING_CHOSEN): Use[] {
    const uses = [...chosen];
    for (const { user } of this.turns) {
      for (let use = this.choose(user, 'any', uses); use; use = this.choose(user, 'any', uses)) uses.push(use);
    }
    return uses;
  }

  private forNeediest(means: Means, chosen: readonly Use[]): Use | undefined {
    const { targets, held } = means;
    const most = means.use.targets ?? 1;
    let on: number[] | undefined;
    for (let i = 0; i < targets.length; i++) {
      const { pc, view, use } = targets[i];
      if (held.liesOn(pc) || pc.hp === 0 || !held.reaches(means.user, pc)) continue;
      if (!this.wanted(view) || isBeingGiven(held.name, pc, chosen)) continue;
      if (most === 1) return use;
      if (on === undefined) on = [pc.index];
      else if (on.push(pc.index) === most) break;
    }
    return on && { by: means.user.index, feature: held.name, on };
  }
}

function isBeingGiven(feature: string, pc: Creature, chosen: readonly Use[]): boolean {
  for (let i = 0; i < chosen.length; i++) if (chosen[i].feature === feature && isUsedOn(chosen[i], pc)) return true;
  return false;
}

import type { Creature } from '../creature.js';
import type { Use } from '../effects.js';
import type { PcView } from '../pc-view.js';
import { anyone, isUsedOn, type Means, NOTHING_CHOSEN, Ranking, type Takes, type Turn, type Wanted } from './means.js';

/** Whom to heal, and with what. */
export class Healing {
  /** Each action and bonus action that could be spent on healing. */
  readonly turns: readonly Turn[];
  readonly #ranking: Ranking;

  constructor(
    pcs: readonly PcView[],
    private readonly wanted: Wanted = anyone,
  ) {
    this.#ranking = new Ranking(pcs, ({ healing }) => healing);
    this.turns = this.#ranking.turns;
  }

  /** The strongest healing that `user` has, for the weakest PC in reach who has at most `atMost` HP, and room for it. */
  choose(user: PcView, takes: Takes, atMost: number, chosen = NOTHING_CHOSEN): Use | undefined {
    for (let means = this.#ranking.bestOf(user); means !== undefined; means = means.next) {
      const use = means.takes === takes && means.isReady(chosen) ? this.forWeakest(means, atMost, chosen) : undefined;
      if (use !== undefined) return use;
    }
    return undefined;
  }

  private forWeakest(means: Means, atMost: number, chosen: readonly Use[]): Use | undefined {
    const { targets } = means;
    let best: Use | undefined;
    let most = atMost;
    for (let i = 0; i < targets.length; i++) {
      const { pc, view, use } = targets[i];
      if (pc.hp > most || !hasRoomFor(means.healing, pc)) continue;
      if (!means.held.reaches(means.user, pc) || !this.wanted(view) || isBeingHealed(pc, chosen)) continue;
      best = use;
      most = pc.hp - 1;
    }
    return best;
  }
}

/** Whether at least half of the healing would count. Waking a PC always does. */
const hasRoomFor = (healing: number, { hp, form }: Creature) => hp === 0 || 2 * (form.hpCap - hp) >= healing;

function isBeingHealed(pc: Creature, chosen: readonly Use[]): boolean {
  for (let i = 0; i < chosen.length; i++) {
    if (isUsedOn(chosen[i], pc) && pc.party.effects.usable(chosen[i]).healing !== undefined) return true;
  }
  return false;
}

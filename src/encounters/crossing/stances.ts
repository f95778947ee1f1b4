import { IllegalMove } from '../../base/errors.js';
import type { Creature } from '../../dnd/creature.js';
import type { Party } from '../../dnd/party.js';
import type { Actions } from './actions.js';
import type { Stance } from './moves.js';
import type { CrossingRules } from './settings.js';

/** 'none' is for the downed, and for those who have spent their action on something else. */
export type Posture = Stance | 'none';

/** The standard stance of the PC who is the `rank`th best attacker, from 0, among `able`. */
export function standardStance(rank: number, able: number, { packHorses, engulfed }: CrossingRules): Stance {
  const spare = able - packHorses;
  if (rank >= spare) return 'dodge';
  if (!engulfed.freeNeedsHolder || rank < spare >> 1) return 'free';
  return rank >= spare - (spare >> 1) ? 'dodge' : 'reins';
}

/** Who does what in a fight, in party order. A list is never changed, and is given again for as long as it holds. */
export class Stances {
  private readonly members: readonly Creature[];
  private readonly bestAttackerFirst: readonly Creature[];
  private readonly postures: Posture[];
  private latest: readonly Posture[] = [];

  constructor(
    private readonly rules: CrossingRules,
    party: Party,
    private readonly actions: Actions,
  ) {
    this.members = party.members;
    this.bestAttackerFirst = this.members.toSorted((a, b) => b.character.attack - a.character.attack);
    this.postures = this.members.map(() => 'none');
  }

  standard(): readonly Posture[] {
    const { bestAttackerFirst, postures } = this;
    let able = 0;
    for (let i = 0; i < bestAttackerFirst.length; i++) able += +this.isAble(bestAttackerFirst[i]);
    for (let i = 0, rank = 0; i < bestAttackerFirst.length; i++) {
      const pc = bestAttackerFirst[i];
      postures[pc.index] = this.isAble(pc) ? standardStance(rank++, able, this.rules) : 'none';
    }
    return this.publish();
  }

  /** A strategy's own stances, if there are holders enough for them. */
  chosen(stances: readonly Stance[]): readonly Posture[] {
    const { members, postures } = this;
    let holdersNeeded = this.rules.packHorses;
    let attackers = 0;
    for (let i = 0; i < members.length; i++) {
      const stance = members[i].conscious ? stances[i] : 'none';
      if (members[i].conscious && stance !== 'dodge' && stance !== 'reins' && stance !== 'free') {
        throw new IllegalMove(`${members[i].name}'s stance must be 'dodge', 'reins' or 'free', not ${stance}.`);
      }
      postures[i] = stance;
      holdersNeeded += this.holdersNeededFor(stance);
      attackers += +(stance === 'reins' || stance === 'free');
    }
    if (holdersNeeded > 0 && attackers > 0) {
      throw new IllegalMove(
        `the stances need ${holdersNeeded} more to dodge: each free PC and each pack horse needs its own holder.`,
      );
    }
    if (this.actions.anyoneBusy) this.coverForTheBusy(holdersNeeded);
    return this.publish();
  }

  private publish(): readonly Posture[] {
    const { postures, latest } = this;
    let same = 0;
    while (same < postures.length && postures[same] === latest[same]) same++;
    if (same < postures.length) this.latest = postures.slice();
    return this.latest;
  }

  private holdersNeededFor(posture: Posture): number {
    return posture === 'dodge' ? -1 : +(posture === 'free' && this.rules.engulfed.freeNeedsHolder);
  }

  /** A holder who is casting holds nothing, so the worst attackers take their reins back, and then hold others'. */
  private coverForTheBusy(holdersNeeded: number): void {
    let needed = holdersNeeded;
    const change = (pc: Creature, to: Posture) => {
      needed += this.holdersNeededFor(to) - this.holdersNeededFor(this.postures[pc.index]);
      this.postures[pc.index] = to;
    };
    for (const pc of this.members) if (this.actions.isBusy(pc)) change(pc, 'none');
    for (const [from, to] of [
      ['free', 'reins'],
      ['reins', 'dodge'],
    ] as const) {
      for (const pc of this.bestAttackerFirst.toReversed()) {
        if (needed > 0 && this.postures[pc.index] === from) change(pc, to);
      }
    }
  }

  private isAble(pc: Creature): boolean {
    return pc.conscious && !this.actions.isBusy(pc);
  }
}

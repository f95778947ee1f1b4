import { IllegalMove } from '../../base/errors.js';
import type { Creature } from '../../dnd/creature.js';
import type { Use } from '../../dnd/effects.js';
import type { Party } from '../../dnd/party.js';

/** Each PC's action and bonus action, which it may spend on features once a round. */
export class Actions {
  /** Rounds are counted on from trial to trial, so nothing here needs resetting. */
  private now = 0;
  private anyActionAt = -1;
  private readonly actionAt: number[];
  private readonly bonusActionAt: number[];

  constructor(private readonly party: Party) {
    this.actionAt = party.members.map(() => -1);
    this.bonusActionAt = party.members.map(() => -1);
  }

  nextRound(): void {
    this.now++;
  }

  get anyoneBusy(): boolean {
    return this.anyActionAt === this.now;
  }

  /** A PC that has spent its action takes no stance in this round's fight. */
  isBusy(pc: Creature): boolean {
    return this.actionAt[pc.index] === this.now;
  }

  hasBonusAction(pc: Creature): boolean {
    return this.bonusActionAt[pc.index] !== this.now;
  }

  spend(uses: readonly Use[] | undefined, inFight: boolean): void {
    if (uses === undefined) return;
    for (const use of uses) {
      const { takes, effect, heals } = this.party.effects.activation(use);
      if (inFight && (heals || !effect?.test)) {
        throw new IllegalMove(`${use.feature} does not modify rolls, so it does not work in a fight.`);
      }
      const spentAt = takes === 'action' ? this.actionAt : this.bonusActionAt;
      if (spentAt[use.by] === this.now) {
        throw new IllegalMove(`${this.party.members[use.by].name} has no ${takes} left for ${use.feature}.`);
      }
      spentAt[use.by] = this.now;
      if (takes === 'action') this.anyActionAt = this.now;
      this.party.effects.perform(use);
    }
  }
}

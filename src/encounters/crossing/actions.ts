import { IllegalMove } from '../../base/errors.js';
import type { Creature } from '../../dnd/creature.js';
import type { Use } from '../../dnd/effects.js';
import type { Party } from '../../dnd/party.js';
import type { Trial } from '../trial.js';

const NEVER = -1;

/** Each PC's action and bonus action, which it may spend on features once a round. */
export class Actions {
  /** The last round in which each was spent. */
  private anyActionAt = NEVER;
  private readonly actionAt: number[];
  private readonly bonusActionAt: number[];
  private anySpent = false;
  private readonly party: Party;

  constructor(private readonly trial: Trial) {
    this.party = trial.party;
    this.actionAt = trial.party.members.map(() => NEVER);
    this.bonusActionAt = trial.party.members.map(() => NEVER);
  }

  reset(): void {
    if (this.anySpent === false) return;
    this.anySpent = false;
    this.anyActionAt = NEVER;
    for (let i = 0; i < this.actionAt.length; i++) this.actionAt[i] = this.bonusActionAt[i] = NEVER;
  }

  get anyoneBusy(): boolean {
    return this.anyActionAt === this.trial.round;
  }

  /** A PC that has spent its action takes no stance in this round's fight. */
  isBusy(pc: Creature): boolean {
    return this.actionAt[pc.index] === this.trial.round;
  }

  hasBonusAction(pc: Creature): boolean {
    return this.bonusActionAt[pc.index] !== this.trial.round;
  }

  spend(uses: readonly Use[] | undefined, inFight: boolean): void {
    if (uses === undefined) return;
    if (!Array.isArray(uses)) throw new IllegalMove('`act` must return a list of uses, or nothing.');
    for (let i = 0; i < uses.length; i++) {
      const use = uses[i];
      this.anySpent = true;
      const held = this.party.effects.usable(use);
      const { takes, effect, heals } = held.use;
      if (inFight && (heals || !effect?.test)) {
        throw new IllegalMove(`${use.feature} does not modify rolls, so it does not work in a fight.`);
      }
      const spentAt = takes === 'action' ? this.actionAt : this.bonusActionAt;
      if (spentAt[use.by] === this.trial.round) {
        throw new IllegalMove(`${this.party.members[use.by].name} has no ${takes} left for ${use.feature}.`);
      }
      spentAt[use.by] = this.trial.round;
      if (takes === 'action') this.anyActionAt = this.trial.round;
      this.party.effects.perform(use, held);
    }
  }
}

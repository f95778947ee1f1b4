import { Roller } from '../../dnd/lineup.js';
import type { Party } from '../../dnd/party.js';
import type { Council } from './council.js';
import { breakOutOf, cutAcross } from './exits.js';
import { Fighters } from './fighters.js';
import type { Heading } from './moves.js';
import type { CrossingRules } from './settings.js';
import { Stances } from './stances.js';
import type { CrossingState } from './state.js';

/** Step 4 of a round: the party fights the battle that engulfs it. */
export class Fight {
  private readonly rules: CrossingRules['engulfed'];
  private readonly party: Party;
  private readonly melee: Roller;
  private readonly loud: Fighters;
  private readonly quiet: Fighters;
  private readonly options: Record<'breakOut' | 'cutThrough', number>;
  private readonly rim: number;
  /** These two are of the last round fought. */
  private cutting = false;
  private reward = 0;

  constructor(
    private readonly state: CrossingState,
    private readonly council: Council,
  ) {
    const { rules, trial, actions } = state;
    const stances = new Stances(rules, trial.party, actions);
    this.rules = rules.engulfed;
    this.party = trial.party;
    this.melee = new Roller(trial.party, trial.dice, trial.damageSource('melee'));
    this.loud = new Fighters(state, stances, false);
    this.quiet = new Fighters(state, stances, true);
    this.options = { breakOut: trial.option('break-out'), cutThrough: trial.option('cut-through') };
    this.rim = rules.battles.radius + rules.engulfed.rim;
  }

  play(): void {
    const plan = this.council.plan();
    const { cuts, heading } = plan;
    const { state, options } = this;
    this.cutting = cuts;
    this.reward = 0;
    const fighters = state.quiet === true ? this.quiet : this.loud;
    const formation = fighters.formUp(plan.stances);
    state.trial.taken |= formation.options | (cuts === true ? options.cutThrough : options.breakOut);
    state.narrator?.plans(plan, formation.postures);
    const bonus = this.melee.roll(formation.lineup);
    if (this.party.conscious === 0) return;
    if (this.breakFree(bonus, fighters.rollToBreakFree())) this.leave(heading);
    if (this.party.dying > 0 && !this.state.field.across) this.makeDeathSaves();
  }

  /** The Pursuit of a round with a fight, given that of the round's move if it had one. */
  costOfRound(moved: boolean, costOfMove: number): number {
    const { pursuit, breakingOutCosts } = this.rules;
    if (breakingOutCosts === false && this.cutting === false) return costOfMove;
    return (moved ? Math.max(costOfMove, pursuit) : pursuit) - this.reward;
  }

  /** Returns whether the party leaves. */
  private breakFree(roundsBonus: number, d20: number): boolean {
    const { state, rules } = this;
    const bonus = roundsBonus + state.keptBonus;
    const success = d20 + bonus > rules.breakFreeDc;
    state.successes += +success;
    if (rules.cutInARow === true && !success) state.successes = 0;
    state.narrator?.breaksFree(d20, bonus, success, this.cutting);
    if (rules.keepsBonus === true) state.keptBonus = bonus;
    if (rules.staysQuiet === false) state.quiet = false;
    return (this.cutting === false || state.successes >= rules.cutSuccesses) && success;
  }

  private leave(heading: Heading): void {
    const { state, rules, rim } = this;
    const { field } = state;
    if (this.cutting === true) {
      this.reward = state.claimReward() ? rules.cutReward : 0;
      cutAcross(field, rim);
    } else {
      breakOutOf(field, heading, rules.exitMove, rim);
    }
    state.narrator?.leaves(this.cutting, this.reward);
    if (!field.across) state.engulfIfInside(false);
  }

  private makeDeathSaves(): void {
    const { members } = this.party;
    for (let i = 0; i < members.length; i++) if (members[i].status === 'dying') members[i].makeDeathSave();
  }
}

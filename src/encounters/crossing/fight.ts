import type { Party } from '../../dnd/party.js';
import { breakOutOf, cutAcross } from './exits.js';
import { Fighters } from './fighters.js';
import { checkPlan, type Plan } from './moves.js';
import type { CrossingRules } from './settings.js';
import { Stances } from './stances.js';
import type { CrossingState } from './state.js';
import type { CrossingDecisions, CrossingView } from './view.js';

/** Step 4 of a round: the party fights the battle that engulfs it. */
export class Fight {
  private readonly rules: CrossingRules['engulfed'];
  private readonly party: Party;
  private readonly stances: Stances;
  private readonly loud: Fighters;
  private readonly quiet: Fighters;
  private readonly options: Record<'breakOut' | 'cutThrough', number>;
  /** These two are of the last round fought. */
  private cutting = false;
  private reward = 0;

  constructor(
    private readonly state: CrossingState,
    private readonly decide: CrossingDecisions,
    private readonly view: CrossingView,
  ) {
    const { rules, trial, actions } = state;
    this.rules = rules.engulfed;
    this.party = trial.party;
    this.stances = new Stances(rules, trial, actions);
    this.loud = new Fighters(rules.engulfed, trial, false);
    this.quiet = new Fighters(rules.engulfed, trial, true);
    this.options = { breakOut: trial.option('break-out'), cutThrough: trial.option('cut-through') };
  }

  play(): void {
    const { state, party } = this;
    const plan = this.plan();
    const postures = plan.stances === undefined ? this.stances.standard() : this.stances.chosen(plan.stances);
    state.narrator?.plans(plan, postures);
    const fighters = state.quiet === true ? this.quiet : this.loud;
    const bonus = fighters.saveAndAttack(postures);
    if (party.conscious === 0) return;
    if (this.breakFree(bonus, fighters.rollToBreakFree())) this.leave(plan);
    if (party.dying > 0 && !state.across) this.makeDeathSaves();
  }

  /** The Pursuit of a round with a fight, given that of the round's move if it had one. */
  costOfRound(costOfMove: number | undefined): number {
    const { pursuit, breakingOutCosts } = this.rules;
    if (breakingOutCosts === false && this.cutting === false) return costOfMove ?? 0;
    return Math.max(costOfMove ?? pursuit, pursuit) - this.reward;
  }

  private plan(): Plan {
    const { state, decide, view, options } = this;
    state.lookout.look();
    if (decide.act !== undefined) state.actions.spend(decide.act(view), true);
    const plan = decide.fight(view);
    checkPlan(plan);
    this.cutting = plan.kind === 'cut-through';
    this.reward = 0;
    state.trial.taken |= plan.kind === 'cut-through' ? options.cutThrough : options.breakOut;
    return plan;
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

  private leave({ heading }: Plan): void {
    const { state, rules } = this;
    const { field } = state;
    const rim = state.rules.battles.radius + rules.rim;
    if (this.cutting === true) {
      this.reward = state.claimReward() ? rules.cutReward : 0;
      cutAcross(field, rim);
    } else {
      breakOutOf(field, heading, rules.exitMove, rim);
    }
    state.narrator?.leaves(this.cutting, this.reward);
    if (!state.across) state.engulfIfInside(false);
  }

  private makeDeathSaves(): void {
    const { members } = this.party;
    for (let i = 0; i < members.length; i++) if (members[i].status === 'dying') members[i].makeDeathSave();
  }
}

import { totalOf } from '../../dnd/d20.js';
import type { Party } from '../../dnd/party.js';
import type { DamageSource } from '../../dnd/scene.js';
import { breakOutPoint, cutThroughPoint } from './exits.js';
import { checkPlan, type Plan } from './moves.js';
import { type FightRolls, fightRolls } from './rolls.js';
import type { CrossingRules } from './settings.js';
import { type Posture, Stances } from './stances.js';
import type { CrossingState } from './state.js';
import type { CrossingDecisions, CrossingView } from './view.js';

/** Step 4 of a round: the party fights the battle that engulfs it. */
export class Fight {
  private readonly rules: CrossingRules['engulfed'];
  private readonly party: Party;
  private readonly stances: Stances;
  private readonly loudRolls: FightRolls;
  private readonly quietRolls: FightRolls;
  private readonly melee: DamageSource;
  private readonly options: Record<'breakOut' | 'cutThrough' | 'dodge' | 'reins' | 'free', number>;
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
    this.loudRolls = fightRolls(trial.party, rules.engulfed, false);
    this.quietRolls = fightRolls(trial.party, rules.engulfed, true);
    this.melee = trial.damageSource('melee');
    const [breakOut, cutThrough, dodge, reins, free] = ['break-out', 'cut-through', 'dodge', 'reins', 'free'].map(
      (name) => trial.option(name),
    );
    this.options = { breakOut, cutThrough, dodge, reins, free };
  }

  play(): void {
    const { state, party } = this;
    const plan = this.plan();
    const postures = plan.stances ? this.stances.chosen(plan.stances) : this.stances.standard();
    state.narrator?.plans(plan, postures);
    const rolls = state.quiet ? this.quietRolls : this.loudRolls;
    this.makeSaves(postures, rolls);
    if (party.conscious === 0) return;
    if (this.breakFree(this.makeAttacks(postures, rolls), rolls)) this.leave(plan);
    if (party.dying > 0 && !state.across) this.makeDeathSaves();
  }

  /** The Pursuit of a round with a fight, given that of the round's move if it had one. */
  costOfRound(costOfMove: number | undefined): number {
    const { pursuit, breakingOutCosts } = this.rules;
    if (!this.cutting && !breakingOutCosts) return costOfMove ?? 0;
    return Math.max(costOfMove ?? pursuit, pursuit) - this.reward;
  }

  private plan(): Plan {
    const { state, decide, view, options } = this;
    state.lookout.look();
    if (decide.act) state.actions.spend(decide.act(view), true);
    const plan = decide.fight(view);
    checkPlan(plan);
    this.cutting = plan.kind === 'cut-through';
    this.reward = 0;
    state.trial.taken |= this.cutting ? options.cutThrough : options.breakOut;
    return plan;
  }

  private makeSaves(postures: readonly Posture[], { dodgingSave, openSave }: FightRolls): void {
    const { members } = this.party;
    for (let i = 0; i < members.length; i++) {
      const pc = members[i];
      if (pc.conscious) pc.hurt(pc.save(postures[i] === 'dodge' ? dodgingSave : openSave), this.melee);
    }
  }

  /** Returns this round's Break Free bonus. */
  private makeAttacks(postures: readonly Posture[], { reinsAttack, freeAttack }: FightRolls): number {
    const { members } = this.party;
    const { dodge, reins, free } = this.options;
    let bonus = 0;
    let taken = 0;
    for (let i = 0; i < members.length; i++) {
      const posture = postures[i];
      if (posture === 'dodge') taken |= dodge;
      else if (posture !== 'none' && members[i].conscious) {
        taken |= posture === 'free' ? free : reins;
        bonus += members[i].attack(posture === 'free' ? freeAttack : reinsAttack) - this.rules.fumblePenalty;
      }
    }
    this.state.trial.taken |= taken;
    return bonus;
  }

  /** Returns whether the party leaves. */
  private breakFree(roundsBonus: number, rolls: FightRolls): boolean {
    const { state, rules } = this;
    const bonus = roundsBonus + state.keptBonus;
    const d20 = totalOf(state.trial.dice.draw(rolls.breakFree));
    const success = d20 + bonus > rules.breakFreeDc;
    state.successes = rules.cutInARow && !success ? 0 : state.successes + +success;
    state.narrator?.breaksFree(d20, bonus, success, this.cutting);
    if (rules.keepsBonus) state.keptBonus = bonus;
    if (!rules.staysQuiet) state.quiet = false;
    return success && (!this.cutting || state.successes >= rules.cutSuccesses);
  }

  private leave({ heading }: Plan): void {
    const { state, rules } = this;
    const { field } = state;
    const from = { x: field.x, y: field.y };
    const centre = { x: field.centreX(field.holder), y: field.centreY(field.holder) };
    const rim = state.rules.battles.radius + rules.rim;
    const exit = this.cutting
      ? cutThroughPoint(from, centre, rim)
      : breakOutPoint(from, centre, heading, rules.exitMove, rim);
    if (this.cutting && !state.cutThrough.includes(field.holder)) {
      state.cutThrough.push(field.holder);
      this.reward = rules.cutReward;
    }
    field.moveTo(exit.x, exit.y);
    state.narrator?.leaves(this.cutting, this.reward);
    if (!state.across) state.engulf(field.survey(), false);
  }

  private makeDeathSaves(): void {
    const { members } = this.party;
    for (let i = 0; i < members.length; i++) if (members[i].status === 'dying') members[i].makeDeathSave();
  }
}

import { IllegalMove } from '../../base/errors.js';
import { passed } from '../../dnd/d20.js';
import type { Use } from '../../dnd/effects.js';
import { Combat } from './combat.js';
import type { ChaseAction, TargetedAction } from './moves.js';
import { ADVANTAGE } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';
import type { ChaseDecisions, ChaseView } from './view.js';

const ACTIONS = "'dash', 'dodge' or 'none', or attack(…), grapple(…), shove(…) or help(…) with a runner of the view";

/** Step 2 of a turn: what a runner does with its action and bonus action. */
export class Actions {
  readonly combat: Combat;
  private readonly options: Record<'dash' | 'push' | 'dodge' | TargetedAction['kind'], number>;
  /** Of the PC that is using features. */
  private hasAction = true;
  private hasBonusAction = true;

  constructor(
    private readonly state: ChaseState,
    private readonly decide: ChaseDecisions,
    private readonly view: ChaseView,
  ) {
    this.combat = new Combat(state);
    const [dash, push, dodge, attack, help, grapple, shove] = OPTION_NAMES.map((name) => state.trial.option(name));
    this.options = { dash, push, dodge, attack, help, grapple, shove };
  }

  /** A standard pursuer attacks if it can, and else Dashes while that is free. */
  pursue(pursuer: Runner): void {
    const target = this.state.pcs.easiestFor(pursuer);
    if (target !== undefined) this.combat.attack(pursuer, target, undefined);
    else if (pursuer.dashesLeft > 0) this.dash(pursuer);
  }

  flee(pc: Runner): void {
    if (this.useFeatures(pc) === false) return;
    const action = this.decide.turn(this.view);
    if (action === 'dash') this.dashOnce(pc);
    else if (action !== 'none') this.takeOther(pc, action);
  }

  /** Begins a PC's turn, in an area of either type. Returns whether it still has its action. */
  useFeatures(pc: Runner): boolean {
    this.state.acting = pc.seat;
    this.state.dashing = false;
    return this.decide.act === undefined || this.useAll(pc, this.decide.act(this.view));
  }

  private useAll(pc: Runner, uses: readonly Use[] | undefined): boolean {
    if (uses === undefined) return true;
    if (!Array.isArray(uses)) throw new IllegalMove('`act` must return a list of uses, or nothing.');
    this.hasAction = this.hasBonusAction = true;
    for (let i = 0; i < uses.length && !pc.out; i++) this.use(pc, uses[i]);
    return this.hasAction && !pc.out;
  }

  private use(pc: Runner, use: Use): void {
    const { state } = this;
    const { effects } = state.trial.party;
    const { takes, dash } = effects.activation(use);
    if (use.by !== state.acting) throw new IllegalMove(`it is ${pc.name}'s turn, so no other PC can use a feature.`);
    if (dash && state.area.type !== 'chase') throw new IllegalMove(`${use.feature} is a Dash: a challenge has none.`);
    if (!(takes === 'action' ? this.hasAction : this.hasBonusAction)) {
      throw new IllegalMove(`${pc.name} has no ${takes} left for ${use.feature}.`);
    }
    if (takes === 'action') this.hasAction = false;
    else this.hasBonusAction = false;
    effects.perform(use);
    if (dash) this.dashOnce(pc);
  }

  /** Advantage does not stack, so a PC never pays for a second Dash in one turn. */
  private dashOnce(pc: Runner): void {
    const { state } = this;
    if (state.dashing === true) return;
    state.dashing = true;
    state.trial.taken |= this.options.dash;
    this.dash(pc);
  }

  private dash(runner: Runner): void {
    runner.footing |= ADVANTAGE;
    this.state.narrator?.dashes(runner);
    if (runner.dashesLeft > 0) runner.dashesLeft--;
    else this.push(runner);
  }

  /** A Dash past the free ones. */
  private push(runner: Runner): void {
    const { creature, side } = runner;
    this.state.trial.taken |= this.options.push;
    if (passed(creature.save(side.rolls.dashSave))) return;
    creature.gainExhaustion();
    this.state.outIfDown(runner);
  }

  private takeOther(pc: Runner, action: Exclude<ChaseAction, 'dash' | 'none'>): void {
    const { state, combat, options } = this;
    if (action === 'dodge') {
      state.trial.taken |= options.dodge;
      combat.dodge(pc);
      return;
    }
    const target = this.targetOf(action);
    const alongside = target !== pc && !target.out && target.section === pc.section;
    const isFoe = target.side === state.pursuers;
    switch (action.kind) {
      case 'attack': {
        const easiest = isFoe && state.pursuers.canBeHit(target, pc) && state.pursuers.easiestFor(pc);
        if (!easiest) throw this.refusal(pc, action, "a pursuer within the attacker's reach");
        state.trial.taken |= options.attack;
        combat.attack(pc, easiest, target);
        break;
      }
      case 'help':
        if (!alongside) throw this.refusal(pc, action, 'another runner in the same section');
        state.trial.taken |= options.help;
        combat.help(pc, target);
        break;
      case 'grapple':
      case 'shove':
        if (!(isFoe && alongside)) throw this.refusal(pc, action, 'a pursuer in the same section');
        state.trial.taken |= options[action.kind];
        combat[action.kind](pc, target);
        break;
      default:
        throw new IllegalMove(`\`turn\` must return ${ACTIONS}.`);
    }
  }

  private targetOf(action: TargetedAction): Runner {
    const { view, state } = this;
    const index = action?.target?.index;
    if (index !== undefined && view.pursuers[index] === action.target) return state.pursuers.runners[index];
    if (index !== undefined && view.pcs[index] === action.target) return state.pcs.runners[index];
    throw new IllegalMove(`\`turn\` must return ${ACTIONS}.`);
  }

  private refusal(pc: Runner, { kind, target }: TargetedAction, needed: string): IllegalMove {
    return new IllegalMove(`${pc.name} cannot ${kind} ${target.name}: the target must be ${needed}.`);
  }
}

export const OPTIONS = {
  dash: 'Dashing',
  push: 'Dashing past the free Dashes',
  dodge: 'Dodging',
  attack: 'Attacking',
  help: 'Helping',
  grapple: 'Grappling',
  shove: 'Shoving',
};

const OPTION_NAMES = Object.keys(OPTIONS);

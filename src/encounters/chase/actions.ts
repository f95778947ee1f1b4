import { IllegalMove } from '../../base/errors.js';
import { passed } from '../../dnd/d20.js';
import type { Use } from '../../dnd/effects.js';
import { Combat } from './combat.js';
import type { ChaseAction, Routine, TargetedAction } from './moves.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';
import type { ChaseDecisions, ChaseView } from './view.js';

const ACTIONS = "'dash', 'dodge' or 'none', or attack(…), grapple(…), shove(…) or help(…) with a runner of the view";

const ROUTINES = "'dash', 'dash-while-fresh' or 'none'";

/** For `Runner.dashesOver`. */
const DASHES_OVER: Record<Routine, number> = { dash: -1, 'dash-while-fresh': 0, none: 1_000_000 };

const routineAction = (runner: Runner): ChaseAction => (runner.routineDashes === 1 ? 'dash' : 'none');

/** Step 2 of a turn: what a runner does with its action and bonus action. */
export class Actions {
  readonly combat: Combat;
  private readonly options: Record<'push' | 'dodge' | TargetedAction['kind'], number>;
  /** Of the PC that is using features. */
  private hasAction = true;
  private hasBonusAction = true;

  constructor(
    private readonly state: ChaseState,
    private readonly decide: ChaseDecisions,
    private readonly view: ChaseView,
  ) {
    this.combat = new Combat(state);
    const [push, dodge, attack, help, grapple, shove] = ['push', 'dodge', 'attack', 'help', 'grapple', 'shove'].map(
      (name) => state.trial.option(name),
    );
    this.options = { push, dodge, attack, help, grapple, shove };
  }

  /** Gives each runner its routine. A standard pursuer's is to Dash while fresh. */
  giveOrders(): void {
    const { state, decide } = this;
    if (!decide.turn && !decide.routine) throw new IllegalMove('a chase strategy needs `turn` or `routine`.');
    const told = state.narrator !== undefined;
    for (const pursuer of state.pursuers.runners) pursuer.prompted = told;
    for (const pc of state.pcs.runners) {
      state.acting = pc.seat;
      const routine = decide.routine ? decide.routine(this.view) : 'none';
      if (!Object.hasOwn(DASHES_OVER, routine)) throw new IllegalMove(`\`routine\` must return ${ROUTINES}.`);
      pc.dashesOver = DASHES_OVER[routine];
      pc.prompted = told || decide.turn !== undefined || decide.act !== undefined;
    }
  }

  /** A standard pursuer attacks if it can. Anyone else does as the strategy says, or else follows its routine. */
  take(runner: Runner): void {
    if ((runner.hunts[runner.section] & runner.enemies.crowd) !== 0 && this.attacksUnasked(runner)) return;
    if (runner.prompted === true) this.takePrompted(runner);
    else this.dash(runner, runner.routineDashes);
  }

  private attacksUnasked(pursuer: Runner): boolean {
    const target = pursuer.enemies.easiestFor(pursuer);
    if (target !== undefined) this.combat.attack(pursuer, target, undefined);
    return target !== undefined;
  }

  private takePrompted(runner: Runner): void {
    const { decide, state } = this;
    state.dashing = false;
    if (runner.isPc === true && this.useFeatures(runner) === false) return;
    const chosen = runner.isPc === true ? decide.turn?.(this.view) : undefined;
    const action = chosen === undefined ? routineAction(runner) : chosen;
    if (action === 'dash') this.dashOnce(runner);
    else if (action !== 'none') this.takeOther(runner, action);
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
  private dashOnce(runner: Runner): void {
    const { state } = this;
    if (state.dashing === true) return;
    state.dashing = true;
    state.narrator?.dashes(runner);
    this.dash(runner, 1);
  }

  /** `dashes` is 1 or 0, so that a routine needs no branch. */
  private dash(runner: Runner, dashes: number): void {
    const left = (runner.dashesLeft - dashes) | 0;
    // One Dash is the bit of advantage.
    runner.footing |= dashes;
    runner.side.dashed |= dashes;
    if (left < 0) this.push(runner);
    else runner.dashesLeft = left;
  }

  /** A Dash past the free ones. */
  private push(runner: Runner): void {
    const { creature } = runner;
    this.state.trial.taken |= this.options.push;
    if (passed(creature.save(runner.side.rolls.dashSave))) return;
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

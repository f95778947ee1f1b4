import { IllegalMove } from '../../base/errors.js';
import { recordOf } from '../../base/objects.js';
import { passed } from '../../dnd/d20.js';
import type { Use } from '../../dnd/effects.js';
import { Combat } from './combat.js';
import type { ChaseAction, Routine, TargetedAction } from './moves.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';
import type { ChaseDecisions, ChaseView } from './view.js';

const ACTIONS = "'dash', 'dodge' or 'none', or attack(…), grapple(…), shove(…) or help(…) with a runner of the view";

const ROUTINES = "'dash', 'dash-while-fresh' or 'none'";

const OPTIONS = ['dash', 'push', 'dodge', 'attack', 'help', 'grapple', 'shove'] as const;

/** For `Runner.dashesOver`. */
const DASHES_OVER: Record<Routine, number> = { dash: -1, 'dash-while-fresh': 0, none: 1_000_000 };

const routineAction = (runner: Runner): ChaseAction => (runner.routineDashes === 1 ? 'dash' : 'none');

/** Step 2 of a turn: what a runner does with its action and bonus action. */
export class Actions {
  readonly combat: Combat;
  private readonly options: Record<(typeof OPTIONS)[number], number>;
  /** The view's lists are frozen, which V8 reads slowly. */
  private readonly pcViews: ChaseView['pcs'];
  private readonly pursuerViews: ChaseView['pursuers'];
  /** Of the PC that is using features. */
  private hasAction = true;
  private hasBonusAction = true;

  constructor(
    private readonly state: ChaseState,
    private readonly decide: ChaseDecisions,
    private readonly view: ChaseView,
  ) {
    this.combat = new Combat(state);
    this.pcViews = [...view.pcs];
    this.pursuerViews = [...view.pursuers];
    this.options = recordOf(OPTIONS, (name) => state.trial.option(name));
  }

  /** Gives each runner its routine. A standard pursuer's is to Dash while fresh. */
  giveOrders(): void {
    const { state, decide } = this;
    if (!decide.turn && !decide.routine) throw new IllegalMove('a chase strategy needs `turn` or `routine`.');
    const told = state.narrator !== undefined;
    for (const pursuer of state.pursuers.runners) pursuer.prompted = told;
    for (const pc of state.pcs.runners) {
      state.acting = pc;
      const routine = decide.routine ? decide.routine(this.view) : 'none';
      if (!Object.hasOwn(DASHES_OVER, routine)) throw new IllegalMove(`\`routine\` must return ${ROUTINES}.`);
      pc.dashesOver = DASHES_OVER[routine];
      pc.prompted = told || decide.turn !== undefined || decide.act !== undefined;
    }
  }

  /**
   * A standard pursuer attacks if it can. Anyone else does as the strategy says, or else follows its routine. It is
   * given the footing from this turn's obstruction, and returns that of the Move check.
   */
  take(runner: Runner, met: number): number {
    const footing = runner.footing | met;
    if (this.state.track.hasPrey(runner)) {
      this.combat.attack(runner, undefined);
      return footing;
    }
    if (runner.prompted === false) return footing | this.dash(runner, runner.routineDashes);
    runner.footing = footing;
    this.takePrompted(runner);
    return runner.footing;
  }

  /** Whether a PC has taken a free Dash is read from those that it has left, which spares each turn the work. */
  noteDashing(): void {
    const { pcs, trial } = this.state;
    let i = 0;
    while (i < pcs.runners.length && pcs.runners[i].dashesLeft === pcs.runners[i].freeDashes) i++;
    if (i < pcs.runners.length) trial.taken |= this.options.dash;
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
    this.state.acting = pc;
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
    const held = effects.usable(use);
    const { takes, dash } = held.use;
    if (use.by !== pc.seat) throw new IllegalMove(`it is ${pc.name}'s turn, so no other PC can use a feature.`);
    if (dash && state.area.type !== 'chase') throw new IllegalMove(`${use.feature} is a Dash: a challenge has none.`);
    if (!(takes === 'action' ? this.hasAction : this.hasBonusAction)) {
      throw new IllegalMove(`${pc.name} has no ${takes} left for ${use.feature}.`);
    }
    if (takes === 'action') this.hasAction = false;
    else this.hasBonusAction = false;
    effects.perform(use, held);
    if (dash) this.dashOnce(pc);
  }

  /** Advantage does not stack, so a PC never pays for a second Dash in one turn. */
  private dashOnce(runner: Runner): void {
    const { state } = this;
    if (state.dashing === true) return;
    state.dashing = true;
    state.narrator?.dashes(runner);
    runner.footing |= this.dash(runner, 1);
  }

  /** `dashes` is 1 or 0, so that a routine needs no branch. It is also the footing that it gives: advantage, or none. */
  private dash(runner: Runner, dashes: number): number {
    const left = (runner.dashesLeft - dashes) | 0;
    if (left < 0) this.push(runner);
    else runner.dashesLeft = left;
    return dashes;
  }

  /** A Dash past the free ones. */
  private push(runner: Runner): void {
    const { creature } = runner;
    this.state.trial.taken |= this.options.push | this.options.dash;
    if (passed(creature.save(runner.side.rolls.dashSave))) return;
    creature.gainExhaustion();
    this.state.afterHarm(runner);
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
      case 'attack':
        if (!(isFoe && pc.canHit(target))) throw this.refusal(pc, action, "a pursuer within the attacker's reach");
        state.trial.taken |= options.attack;
        combat.attack(pc, target);
        break;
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
    const { pcViews, pursuerViews, state } = this;
    const target = action?.target;
    if (target && pursuerViews[target.index] === target) return state.pursuers.runners[target.index];
    if (target && pcViews[target.index] === target) return state.pcs.runners[target.index];
    throw new IllegalMove(`\`turn\` must return ${ACTIONS}.`);
  }

  private refusal(pc: Runner, { kind, target }: TargetedAction, needed: string): IllegalMove {
    return new IllegalMove(`${pc.name} cannot ${kind} ${target.name}: the target must be ${needed}.`);
  }
}

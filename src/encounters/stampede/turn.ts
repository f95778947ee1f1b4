import { IllegalMove } from '../../base/errors.js';
import type { Use } from '../../dnd/effects.js';
import type { Trial } from '../trial.js';
import { Actions } from './actions.js';
import type { Herd } from './herd.js';
import type { Narrator } from './narrator.js';
import { ACT, ACTION, MOVE, type Routine, type Runner } from './runner.js';
import type { StampedeState } from './state.js';
import { CARRY_ON, type StampedeDecisions, type StampedeView } from './view.js';

function checkRoutine(routine: Routine): Routine {
  if (['dash', 'calm', 'attack'].includes(routine)) return routine;
  throw new IllegalMove("`routine` must return 'dash', 'calm' or 'attack'.");
}

function checkAlarm(feet: number): number {
  if (typeof feet === 'number' && feet >= 0) return feet;
  throw new IllegalMove('`alarm` must return a number of feet, from 0 up.');
}

/** A strategy's choice, unless it sets the decision aside. */
function heed<Choice>(choice: Choice | typeof CARRY_ON, runner: Runner, decision: number): Choice | undefined {
  if (choice !== CARRY_ON) return choice;
  runner.asked &= ~decision;
  return undefined;
}

/** Step 3 of a PC's turn: its actions, and then its choice of move. */
export class Turn {
  private readonly trial: Trial;
  private readonly herd: Herd;
  private readonly narrator: Narrator | undefined;
  private readonly actions: Actions;
  readonly hasDecisions: boolean;
  /** Each is kept at hand, as strategies come in too many shapes for V8 to find their decisions quickly. */
  private readonly chooseFeature: StampedeDecisions['act'];
  private readonly chooseAction: StampedeDecisions['action'];
  private readonly chooseSprint: StampedeDecisions['sprint'];
  private readonly chooseMove: StampedeDecisions['move'];
  private readonly sprintOption: number;

  constructor(
    private readonly state: StampedeState,
    { routine, alarm, act, action, sprint, move }: StampedeDecisions,
    private readonly views: readonly StampedeView[],
  ) {
    const { trial, herd, narrator, runners, rules } = state;
    this.trial = trial;
    this.herd = herd;
    this.narrator = narrator;
    this.actions = new Actions(state);
    this.chooseFeature = act;
    this.chooseAction = action;
    this.chooseSprint = sprint;
    this.chooseMove = move;
    this.sprintOption = trial.option('sprint');
    this.hasDecisions = Boolean(act || action || move);
    const attended = narrator !== undefined || rules.dashes.limited;
    for (const [index, runner] of runners.entries()) {
      runner.routine = checkRoutine(routine(views[index]));
      runner.calms = runner.routine === 'calm' && !rules.calm.nearOnly;
      runner.alarmLead = checkAlarm(alarm ? alarm(views[index]) : 0);
      runner.decisions = (act ? ACT : 0) | (action ? ACTION : 0) | (move ? MOVE : 0);
      runner.askedAtFirst = alarm ? runner.decisions & ACT : runner.decisions;
      runner.alwaysOccupied = attended || !(runner.routine === 'dash' || runner.calms);
    }
  }

  take(runner: Runner): void {
    const view = this.views[runner.pc.index];
    runner.dashes = runner.actions;
    if ((runner.asked & ACT) !== 0) this.useFeatures(runner, view);
    while (runner.actionsTaken < runner.actions && this.goesOn(runner)) this.act(runner, view);
    if (this.herd.stopped === true) return;
    if (runner.dashes > 0) this.state.dashed = true;
    if (runner.pc.hp === 0) return;
    if (runner.maySprint === true && runner.speed > 0 && this.chooseSprint?.(view)) this.sprint(runner, view);
    else this.move(runner, view, 1);
  }

  /** The turn of one whose routine is to calm the herd, and who has nothing else to do. */
  calmAndRun(runner: Runner): void {
    if (runner.actions > 0) this.actions.calm(runner);
    if (this.herd.stopped === true) return;
    if (runner.dashes > 0) this.state.dashed = true;
    runner.position += runner.movement;
  }

  private goesOn(runner: Runner): boolean {
    return runner.pc.hp > 0 && this.herd.stopped === false;
  }

  private useFeatures(runner: Runner, view: StampedeView): void {
    const lostItsTurn = runner.pace === 0;
    if (lostItsTurn) return;
    while (runner.pc.hp > 0 && (runner.bonusActionTaken === false || runner.actionsTaken < runner.actions)) {
      const use = heed(this.chooseFeature?.(view), runner, ACT);
      if (use === undefined) return;
      this.useFeature(runner, use);
    }
  }

  private useFeature(runner: Runner, use: Use): void {
    const { effects } = this.trial.party;
    const { name, index } = runner.pc;
    if (use?.by !== index) throw new IllegalMove(`on ${name}'s turn, \`act\` must give a use with \`by: ${index}\`.`);
    const held = effects.usable(use);
    const { takes, dash } = held.use;
    if (takes === 'action' ? runner.actionsTaken === runner.actions : runner.bonusActionTaken) {
      throw new IllegalMove(`${name} has no ${takes} left for ${use.feature}.`);
    }
    if (takes === 'action') runner.actionsTaken++;
    else runner.bonusActionTaken = true;
    effects.perform(use, held);
    runner.dashes += +(dash === true) - +(takes === 'action');
    if (dash === true) this.actions.payForDash(runner);
  }

  private act(runner: Runner, view: StampedeView): void {
    const chosen = (runner.asked & ACTION) === 0 ? undefined : heed(this.chooseAction?.(view), runner, ACTION);
    const first = runner.actionsTaken++ === 0;
    const dashes =
      chosen === undefined ? runner.stuck === false && !(first && runner.routine !== 'dash') : chosen === 'dash';
    if (dashes) {
      this.actions.payForDash(runner);
      return;
    }
    runner.dashes--;
    if (chosen !== undefined) this.actions.perform(runner, chosen);
    else if (runner.stuck === true) this.actions.getFree(runner);
    else this.keepToRoutine(runner);
  }

  private keepToRoutine(runner: Runner): void {
    if (runner.routine === 'calm' && runner.nearEnoughToCalm) this.actions.calm(runner);
    else if (runner.routine === 'attack' && runner.canAttack) this.actions.attack(runner);
    else this.narrator?.waits(runner);
  }

  private sprint(runner: Runner, view: StampedeView): void {
    const { rules, rolls } = this.state;
    this.trial.taken |= this.sprintOption;
    this.narrator?.sprints(runner);
    this.move(runner, view, rules.sprintFactor);
    // The save comes after the move, which decides what auras reach it.
    if (runner.pc.save(rolls.sprint) === 1) runner.pc.gainExhaustion();
  }

  private move(runner: Runner, view: StampedeView, factor: number): void {
    const movement = factor * runner.movement;
    const way = (runner.asked & MOVE) === 0 ? undefined : heed(this.chooseMove?.(view), runner, MOVE);
    if (way === undefined) this.run(runner, movement);
    else if (typeof way === 'number' && !Number.isNaN(way)) {
      this.run(runner, Math.max(-movement, Math.min(way, movement)));
    } else if (way === 'aside') this.stepAside(runner, movement);
    else throw new IllegalMove("`move` must return a number of feet, 'aside' or undefined.");
  }

  private run(runner: Runner, feet: number): void {
    runner.position += feet;
    this.narrator?.runs(runner, feet);
  }

  private stepAside(runner: Runner, feet: number): void {
    const { allowed, distance } = this.state.rules.aside;
    if (!allowed) throw new IllegalMove('nobody can leave the path unless the setting aside.allowed is on.');
    runner.sideways += feet;
    runner.safe = runner.sideways >= distance;
    this.narrator?.stepsAside(runner, feet);
  }
}

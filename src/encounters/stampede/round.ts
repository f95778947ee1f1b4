import { totalOf } from '../../dnd/d20.js';
import { TurnOrder } from '../../dnd/initiative.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Setup } from '../encounter.js';
import type { Measure, Trial } from '../trial.js';
import { Complications } from './complications.js';
import type { Herd } from './herd.js';
import { die } from './rolls.js';
import type { Runner } from './runner.js';
import type { StampedeRules } from './settings.js';
import { StampedeState } from './state.js';
import { Turn } from './turn.js';
import { type StampedeDecisions, type StampedeView, viewsOf } from './view.js';

export type StampedeOutcome = 'escaped' | 'overrun' | 'fallen';

/** A longer lead counts as this one. */
const LONGEST_LEAD = 10_000;

/** Plays stampedes, a method for each step of a round. */
export class Stampede {
  private readonly rules: StampedeRules;
  private readonly trial: Trial;
  private readonly decide: StampedeDecisions;
  private readonly state: StampedeState;
  private readonly herd: Herd;
  private readonly runners: readonly Runner[];
  private readonly views: readonly StampedeView[];
  private readonly order: TurnOrder;
  private first: Runner;
  private readonly complications: Complications;
  private readonly turn: Turn;
  private readonly herdInitiative = die(20, "The herd's initiative");
  private readonly hooves: DamageSource;
  private readonly finalLead: Measure;

  constructor({ rules, trial, decide }: Setup<StampedeRules, StampedeDecisions>) {
    this.rules = rules;
    this.trial = trial;
    this.decide = decide;
    this.state = new StampedeState(rules, trial);
    this.herd = this.state.herd;
    this.runners = this.state.runners;
    this.views = viewsOf(this.state);
    this.order = new TurnOrder(this.runners.length);
    this.first = this.runners[0];
    this.complications = new Complications(this.state, decide, this.views);
    this.turn = new Turn(this.state, decide, this.views);
    this.hooves = trial.damageSource('trampling', { weapon: true });
    this.finalLead = trial.measure('finalLead');
  }

  play(): StampedeOutcome {
    const { trial, state } = this;
    this.begin();
    while (this.round());
    state.narrator?.ends();
    if (trial.party.conscious === 0) return 'fallen';
    if (trial.captureRound > 0) return 'overrun';
    this.measureLead();
    return 'escaped';
  }

  private begin(): void {
    const { runners } = this;
    this.herd.reset();
    for (let i = 0; i < runners.length; i++) runners[i].reset();
    this.state.narrator?.begins();
    if (this.rules.prepared === true) this.trial.party.effects.prepare(this.decide.prepare?.(this.views[0]));
    this.rollInitiative();
  }

  private rollInitiative(): void {
    const { runners, order, state } = this;
    const herd = this.trial.world.draw(this.herdInitiative);
    order.clear();
    for (let i = 0; i < runners.length; i++) {
      const initiative = totalOf(runners[i].pc.roll(state.rolls.initiative));
      runners[i].quicker = +(initiative >= herd);
      order.enter(i, initiative);
    }
    let runner = runners[order.at(0)];
    this.first = runner;
    for (let turn = 1; turn < runners.length; turn++) runner = runner.next = runners[order.at(turn)];
    state.narrator?.linesUp(order);
  }

  /** Returns whether the stampede goes on. */
  private round(): boolean {
    const { trial } = this;
    trial.round++;
    this.complications.roll();
    if (!this.takeTurns()) return false;
    trial.party.endRound();
    return trial.round < this.rules.rounds;
  }

  /** Returns whether the herd still runs, with anyone left in its path. */
  private takeTurns(): boolean {
    const { herd } = this;
    const { round } = this.trial;
    const { speed } = herd;
    let inPath = this.runners.length;
    let dashes = 0;
    for (let runner = this.first, left = inPath; left > 0; runner = runner.next, left = (left - 1) | 0) {
      // The herd's turn is no more than this: it has moved in this round, unless the PC is quicker.
      const front = ((round - runner.quicker) | 0) * speed;
      if (runner.occupied === true || runner.position < front) {
        inPath -= this.takeTurn(runner, front);
        if (herd.stopped === true) break;
      } else dashes |= runner.actions;
      runner.position += runner.stride;
      runner.recover();
    }
    this.turn.noteDashes(dashes);
    if (herd.stopped === true) return false;
    herd.front = round * speed;
    this.state.narrator?.endsRound();
    return inPath > 0;
  }

  /** All of a turn but the move, which is the whole of most turns. Returns 1 if the PC is now out of the herd's path. */
  private takeTurn(runner: Runner, front: number): number {
    const { pc } = runner;
    this.herd.front = front;
    runner.stride = 0;
    if (runner.safe === true) return 1;
    this.state.narrator?.followHerd();
    if (runner.position < front) this.trample(runner);
    if (pc.hp === 0 && pc.status === 'dying') pc.makeDeathSave();
    if (runner.active) this.turn.take(runner);
    runner.endTurn();
    return +!runner.inPath;
  }

  /** Step 1. */
  private trample(runner: Runner): void {
    const { trial, state } = this;
    const { pc } = runner;
    if (!runner.inPath) return;
    if (trial.captureRound === 0) trial.captureRound = trial.round;
    runner.tramplings++;
    state.narrator?.trampled(runner);
    if (pc.hp > 0) runner.hurt(trial.dice.draw(state.rolls.trample), this.hooves);
    else pc.failDeathSaves(1);
    if (runner.tramplings < this.rules.trampleRounds || !runner.inPath) return;
    runner.safe = true;
    state.narrator?.passed(runner);
    pc.stabilise();
  }

  private measureLead(): void {
    const { runners } = this;
    let hindmost = runners[0];
    for (let i = 1; i < runners.length; i++) {
      const runner = runners[i];
      if (!hindmost.inPath || (runner.position < hindmost.position && runner.inPath)) hindmost = runner;
    }
    this.finalLead.value = Math.round(Math.max(0, Math.min(hindmost.lead, LONGEST_LEAD)));
  }
}

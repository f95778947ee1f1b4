import { lesser } from '../../base/branchless.js';
import { totalOf } from '../../dnd/d20.js';
import { TurnOrder } from '../../dnd/initiative.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Setup } from '../encounter.js';
import type { Measure, Trial } from '../trial.js';
import { Complications } from './complications.js';
import type { Herd } from './herd.js';
import { die } from './rolls.js';
import { Runner } from './runner.js';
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
  /** Stands after the last in the order, and is always occupied. */
  private readonly end: Runner;
  private readonly rounds: number;
  private readonly complications: Complications;
  private readonly turn: Turn;
  private readonly herdInitiative = die(20, "The herd's initiative");
  private readonly hooves: DamageSource;
  private readonly finalLead: Measure;
  private readonly dashOption: number;

  constructor({ rules, trial, decide }: Setup<StampedeRules, StampedeDecisions>) {
    this.rules = rules;
    this.trial = trial;
    this.decide = decide;
    this.state = new StampedeState(rules, trial);
    this.herd = this.state.herd;
    this.runners = this.state.runners;
    this.views = viewsOf(this.state);
    this.order = new TurnOrder();
    this.first = this.runners[0];
    this.end = new Runner(this.first.pc, this.first.streak, this.herd, trial, rules);
    this.end.occupied = true;
    this.rounds = rules.rounds;
    this.complications = new Complications(this.state, decide, this.views);
    this.turn = new Turn(this.state, decide, this.views);
    this.hooves = trial.damageSource('trampling', { weapon: true });
    this.dashOption = trial.option('dash');
    this.finalLead = trial.measure('finalLead');
  }

  playThrough(): StampedeOutcome {
    const { trial, state } = this;
    this.begin();
    while (this.round());
    if (state.dashed === true) trial.taken |= this.dashOption;
    state.narrator?.ends();
    if (trial.party.conscious === 0) return 'fallen';
    if (trial.captureRound > 0) return 'overrun';
    this.measureLead();
    return 'escaped';
  }

  private begin(): void {
    this.state.reset();
    this.complications.begin();
    this.state.narrator?.begins();
    if (this.rules.prepared === true) this.trial.party.effects.prepare(this.decide.prepare?.(this.views[0]));
    this.rollInitiative();
  }

  private rollInitiative(): void {
    const { runners, order, state } = this;
    const herd = this.trial.world.draw(this.herdInitiative);
    order.clear();
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      const initiative = totalOf(runner.pc.roll(state.rolls.initiative));
      const quicker = +(initiative >= herd);
      runner.quicker = quicker;
      runner.grace = quicker * this.herd.speed;
      order.enter(i, initiative);
    }
    order.sort();
    let runner = runners[order.at(0)];
    this.first = runner;
    for (let turn = 1; turn < runners.length; turn++) runner = runner.next = runners[order.at(turn)];
    runner.next = this.end;
    state.narrator?.linesUp(order);
  }

  /** Returns whether the stampede goes on. */
  private round(): boolean {
    const { trial, herd } = this;
    const round = ++trial.round;
    const hindered = this.complications.roll();
    const roundsFront = round * herd.speed;
    if (this.turn.hasDecisions === true) this.lookForDanger(roundsFront);
    let runner = this.dashOn(this.first, roundsFront);
    for (; runner !== this.end; runner = this.dashOn(runner.next, roundsFront)) {
      const front = roundsFront - runner.grace;
      herd.front = front;
      if (runner.occupied === true || runner.position < front) this.takeTurn(runner, front);
      else this.turn.calmAndRun(runner);
      if (herd.stopped === true) return false;
    }
    herd.front = roundsFront;
    if (hindered) this.complications.wearOff();
    this.state.narrator?.endsRound();
    trial.party.endRound();
    return round < this.rounds && this.first !== this.end;
  }

  /** `front` is where the herd will end the round. */
  private lookForDanger(front: number): void {
    const { end } = this;
    const runsOn = this.rounds * this.herd.speed - front;
    let runner = this.first;
    while (runner !== end && !runner.isInDanger(front, runsOn)) runner = runner.next;
    this.state.alarmed = runner !== end;
    if (runner !== end) for (runner = this.first; runner !== end; runner = runner.next) runner.alert();
  }

  /** Moves those with nothing else to do, and returns the first PC with more. With no call in it, the loop is quick. */
  private dashOn(first: Runner, roundsFront: number): Runner {
    let runner = first;
    let dashes = 0;
    while (runner.occupied === false && runner.calms === false && runner.position >= roundsFront - runner.grace) {
      runner.position += runner.movement;
      dashes |= runner.dashes;
      runner = runner.next;
    }
    if (dashes !== 0) this.state.dashed = true;
    return runner;
  }

  private takeTurn(runner: Runner, front: number): void {
    const { pc } = runner;
    this.state.narrator?.followHerd();
    if (runner.position < front) this.trample(runner);
    if (pc.hp === 0 && pc.status === 'dying') pc.makeDeathSave();
    if (runner.active) this.turn.take(runner);
    runner.endTurn();
    if (!runner.inPath) this.dropOut(runner);
  }

  /** One who is dead or safe takes no more turns. */
  private dropOut(runner: Runner): void {
    if (this.first === runner) this.first = runner.next;
    for (let other = this.first; other !== this.end; other = other.next) {
      if (other.next === runner) other.next = runner.next;
    }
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
    let least = LONGEST_LEAD;
    for (let i = 0; i < runners.length; i++) {
      if (runners[i].inPath) least = lesser(least, Math.min(runners[i].lead + 0.5, LONGEST_LEAD) | 0);
    }
    this.finalLead.value = this.first === this.end ? 0 : Math.max(0, least);
  }
}

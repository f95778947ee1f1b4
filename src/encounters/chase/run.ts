import { IllegalMove, unknownName } from '../../base/errors.js';
import type { Setup } from '../encounter.js';
import type { Measure } from '../trial.js';
import { Actions } from './actions.js';
import { Challenge } from './challenge.js';
import { Race } from './race.js';
import type { Area } from './route.js';
import type { ChaseRules } from './settings.js';
import { ChaseState } from './state.js';
import { type ChaseDecisions, ChaseView } from './view.js';

export type ChaseOutcome = 'escaped' | 'split' | 'caught' | 'stalled';

/** Plays chases, area by area along the route. */
export class Chase {
  private readonly state: ChaseState;
  private readonly decide: ChaseDecisions;
  private readonly view: ChaseView;
  private readonly start: Area;
  /** By area, those that may follow it. The route's own lists are frozen, which V8 reads slowly. */
  private readonly ways: readonly (readonly Area[])[];
  private readonly actions: Actions;
  private readonly race: Race;
  private readonly challenge: Challenge;
  private readonly farthestBack: Measure;
  private readonly failedChallenges: Measure;
  private readonly exhaustion: Measure;

  constructor({ rules, trial, decide }: Setup<ChaseRules, ChaseDecisions>) {
    this.state = new ChaseState(rules, trial);
    this.decide = decide;
    this.view = new ChaseView(this.state, (pc, area) => this.challenge.chance(pc, area));
    const { route } = this.state;
    this.start = route[0];
    this.ways = route.map(({ next }) => next.map((index) => route[index]));
    const actions = new Actions(this.state, decide, this.view);
    this.actions = actions;
    this.race = new Race(this.state, actions);
    this.challenge = new Challenge(this.state, actions);
    // Routines are asked for now, and see the party as it starts.
    this.reset();
    this.state.enter(this.start);
    actions.giveOrders();
    this.farthestBack = trial.measure('farthestBack');
    this.failedChallenges = trial.measure('failedChallenges');
    this.exhaustion = trial.measure('exhaustion');
  }

  playThrough(): ChaseOutcome {
    this.begin();
    const outcome = this.playThroughRoute();
    this.actions.noteDashing();
    if (outcome === 'escaped') this.measure();
    this.state.narrator?.ends(outcome);
    return outcome;
  }

  private begin(): void {
    const { state } = this;
    this.reset();
    state.narrator?.begins();
    if (state.rules.prepared === true) {
      this.state.enter(this.start);
      state.trial.party.effects.prepare(this.decide.prepare?.(this.view));
    }
  }

  private reset(): void {
    const { state } = this;
    state.track.reset();
    state.pcs.reset();
    state.pursuers.reset();
    state.pursuerStart = state.rules.pursuerStart;
    state.acting = state.pcs.runners[0];
    state.dashing = false;
  }

  private playThroughRoute(): ChaseOutcome {
    const { state } = this;
    const { pcs, rules } = state;
    let area = this.start;
    for (;;) {
      this.state.enter(area);
      if (!this.playThroughArea()) return 'stalled';
      if (pcs.left === 0) return 'caught';
      if (this.challenge.failed) {
        if (this.closeIn()) return 'caught';
        if (rules.challenge.onFailure === 'try-again') continue;
      }
      const ways = this.ways[area.index];
      if (state.decided || ways.length === 0) return pcs.left === pcs.runners.length ? 'escaped' : 'split';
      if (rules.dashesRefresh === true) this.refreshDashes();
      area = ways.length === 1 ? ways[0] : this.chooseBranch();
    }
  }

  /** Returns false if the rounds run out first. */
  private playThroughArea(): boolean {
    const { state } = this;
    const { trial, rules } = state;
    const isRace = state.area.type === 'chase';
    do {
      if (trial.round >= rules.maxRounds) return false;
      trial.round++;
      if (++state.areaRound === 1) {
        state.narrator?.enters();
        if (isRace) this.race.begin();
      }
      if (isRace) this.race.round();
      else this.challenge.round();
      state.narrator?.endsRound();
      trial.party.endRound();
    } while (state.areaDone === false);
    return true;
  }

  private refreshDashes(): void {
    this.actions.noteDashing();
    for (const runner of this.state.everyone) runner.dashesLeft = runner.freeDashes;
  }

  /** After a failed challenge. Returns whether the party is caught. */
  private closeIn(): boolean {
    const { state } = this;
    const { trial, rules } = state;
    this.failedChallenges.value++;
    state.pursuerStart = rules.challenge.onFailure === 'caught' ? 0 : state.pursuerStart - 1;
    state.narrator?.closesIn();
    if (state.pursuerStart > 0) return false;
    if (trial.captureRound === 0) trial.captureRound = trial.round;
    return true;
  }

  private chooseBranch(): Area {
    const { state, view } = this;
    const { branches } = view;
    const choice = this.decide.branch ? this.decide.branch(view) : branches[0];
    const chosen = branches.find((area) => area === choice || area.name === choice);
    if (chosen === undefined) {
      const names = branches.map(({ name }) => name);
      const name = typeof choice === 'string' ? choice : String(choice?.name);
      throw new IllegalMove(`after ${state.area.name}, ${unknownName('branch', name, names)}`);
    }
    state.narrator?.branches(chosen);
    return chosen;
  }

  private measure(): void {
    const { track, trial } = this.state;
    const { members } = trial.party;
    let most = 0;
    for (let i = 0; i < members.length; i++) most = Math.max(most, members[i].form.exhaustion);
    this.exhaustion.value = most;
    this.farthestBack.value = track.farthestBack;
  }
}

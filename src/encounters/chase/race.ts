import { totalOf } from '../../dnd/d20.js';
import { TurnOrder } from '../../dnd/initiative.js';
import type { Actions } from './actions.js';
import { Obstructions } from './obstructions.js';
import { SURGES } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';

const LONG_RANGE = 4;

/** Plays chase areas, a method for each step of a turn. */
export class Race {
  private readonly obstructions: Obstructions;
  private readonly order: TurnOrder;
  /** The first in initiative order. The last leads back to it. */
  private first: Runner;
  /** The pooled successes that end the area, or -1 if they don't. */
  private goal = 0;
  /** Whether every Move check has consequences: for a replay, or another reading. */
  private readonly attentive: boolean;

  constructor(
    private readonly state: ChaseState,
    private readonly actions: Actions,
  ) {
    const { caughtOnContact, leaderPullsAway, pooledSuccesses } = state.rules;
    this.first = state.everyone[0];
    this.order = new TurnOrder();
    this.obstructions = new Obstructions(state);
    this.attentive = caughtOnContact || leaderPullsAway || !pooledSuccesses || state.narrator !== undefined;
  }

  begin(): void {
    const { successes } = this.state.area;
    this.goal = successes > 0 && this.state.rules.pooledSuccesses === true ? successes : -1;
    this.obstructions.beginArea();
    this.rollInitiative();
  }

  round(): void {
    const { state, first } = this;
    this.obstructions.beginRound();
    let runner = first;
    do {
      if (runner.out === false) this.turn(runner);
      runner = runner.next;
    } while (runner !== first && state.areaDone === false);
    state.track.noteVisits();
    if (state.areaRound === state.area.rounds) state.areaDone = true;
  }

  private rollInitiative(): void {
    const { state, order } = this;
    const { everyone } = state;
    order.clear();
    for (let i = 0; i < everyone.length; i++) {
      const { out, creature, side } = everyone[i];
      if (out === false) order.enter(i, totalOf(creature.roll(side.rolls.initiative)));
    }
    order.sort();
    let later = everyone[order.at(0)];
    this.first = later;
    for (let turn = state.pcs.left + state.pursuers.left - 1; turn >= 0; turn--) {
      const runner = everyone[order.at(turn)];
      runner.next = later;
      later = runner;
    }
  }

  private turn(runner: Runner): void {
    const { actions } = this;
    if (runner.entangled === true) actions.combat.beginTurn(runner);
    let footing = this.obstructions.meet(runner) | 0;
    if (runner.out === false) footing = actions.take(runner, footing) | 0;
    if (runner.out === false && this.state.areaDone === false) this.moveCheck(runner, footing);
    else this.afterTurn(runner, 0);
  }

  /** Step 3. */
  private moveCheck(runner: Runner, footing: number): void {
    const result = runner.creature.roll(runner.moveCheck, footing);
    const from = runner.section;
    const ahead = (from + 1 - result) | 0;
    const to = ahead & ~(ahead >> 31);
    runner.footing = 0;
    this.state.track.place(runner, to);
    const reached = this.goal > 0 && this.countSuccess(runner, from | to);
    if (reached || this.state.track.frontIsEmpty || to > LONG_RANGE || this.attentive === true) {
      this.afterMove(runner, from, result);
    }
  }

  /** A PC that was in Front and still is has succeeded. Returns whether that is the last success needed. */
  private countSuccess(runner: Runner, sections: number): boolean {
    const { state } = this;
    state.successes += +(sections === 0) & +(runner.isPc === true);
    return state.successes === this.goal;
  }

  private afterMove(runner: Runner, from: number, result: number): void {
    const { state } = this;
    state.narrator?.moved(runner, from);
    this.outIfBehind(runner);
    state.closeUp();
    if (state.successes === this.goal) state.areaDone = true;
    this.afterTurn(runner, from === 0 ? result : 0);
  }

  private outIfBehind(runner: Runner): void {
    if (runner.section > LONG_RANGE) this.state.takeOut(runner, 'falls behind Long Range, and is out of the chase');
  }

  /** The other readings. `fromFront` is the result of a Move check from Front, and 0 for any other. */
  private afterTurn(runner: Runner, fromFront: number): void {
    const { state } = this;
    const { rules, area, pcs } = state;
    if (this.attentive === false || state.areaDone) return;
    if (rules.leaderPullsAway && fromFront === SURGES) this.pullAway(runner);
    if (rules.caughtOnContact && !runner.isPc && !runner.out) this.seize(runner);
    if (rules.pooledSuccesses || area.successes === 0) return;
    if (fromFront > 0) runner.successes++;
    if (pcs.runners.every((pc) => pc.out || pc.successes >= area.successes)) state.areaDone = true;
  }

  private pullAway(leader: Runner): void {
    this.state.narrator?.acts(leader, 'pulls away, and everyone else drops back a section');
    for (const other of this.state.everyone) {
      if (other === leader || other.out) continue;
      this.state.track.place(other, other.section + 1);
      this.outIfBehind(other);
    }
    this.state.track.noteVisits();
  }

  private seize(pursuer: Runner): void {
    const { state } = this;
    for (const pc of state.pcs.runners) if (!pc.out && pc.section === pursuer.section) state.takeOut(pc, 'is caught');
  }
}

import { totalOf } from '../../dnd/d20.js';
import type { Actions } from './actions.js';
import { Obstructions } from './obstructions.js';
import { SURGES } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';

/** A place in the initiative order is the total, and below it 9 bits that put PCs first, and then list order. */
const TIE_BITS = 9;
const LAST_TIE = (1 << TIE_BITS) - 1;

/** Plays chase areas, a method for each step of a turn. */
export class Race {
  private readonly everyone: readonly Runner[];
  private readonly obstructions: Obstructions;
  /** Highest first. */
  private readonly order: Int32Array;
  private starters = 0;
  /** The pooled successes that end the area, or -1 if they don't. */
  private goal = 0;
  private readonly otherReadings: boolean;

  constructor(
    private readonly state: ChaseState,
    private readonly actions: Actions,
  ) {
    const { caughtOnContact, leaderPullsAway, pooledSuccesses } = state.rules;
    this.everyone = [...state.pcs.runners, ...state.pursuers.runners];
    this.order = new Int32Array(this.everyone.length);
    this.obstructions = new Obstructions(state);
    this.otherReadings = caughtOnContact || leaderPullsAway || !pooledSuccesses;
  }

  begin(): void {
    const { state, everyone } = this;
    const { successes } = state.area;
    this.goal = successes > 0 && state.rules.pooledSuccesses ? successes : -1;
    this.starters = 0;
    for (let i = 0; i < everyone.length; i++) {
      const { out, creature, side } = everyone[i];
      if (out === false) this.joinOrder((totalOf(creature.roll(side.rolls.initiative)) << TIE_BITS) | (LAST_TIE - i));
    }
  }

  round(): void {
    const { state, everyone, order, starters } = this;
    this.obstructions.beginRound();
    for (let i = 0; i < starters && state.areaDone === false; i++) {
      const runner = everyone[LAST_TIE - (order[i] & LAST_TIE)];
      if (runner.out === false) this.turn(runner);
    }
    if (state.areaRound === state.area.rounds) state.areaDone = true;
  }

  /** An insertion sort that swaps by arithmetic, since no comparison of dice can be predicted. */
  private joinOrder(initiative: number): void {
    const { order } = this;
    const end = this.starters++;
    let lower = initiative;
    for (let i = 0; i < end; i++) {
      const lead = (order[i] - lower) | 0;
      const swap = lead & (lead >> 31);
      order[i] -= swap;
      lower = (lower + swap) | 0;
    }
    order[end] = lower;
  }

  private turn(runner: Runner): void {
    const { state, actions } = this;
    if (runner.entangled === true) actions.combat.beginTurn(runner);
    this.obstructions.meet(runner);
    if (runner.out === false) {
      if (runner.side === state.pcs) actions.flee(runner);
      else actions.pursue(runner);
    }
    const result = runner.out === false && state.areaDone === false ? this.moveCheck(runner) : 0;
    if (this.otherReadings === true) this.applyOtherReadings(runner, result);
  }

  /** Step 3. Returns the result of a check from Front, and 0 for any other. */
  private moveCheck(runner: Runner): number {
    const { state } = this;
    const from = runner.section;
    const result = runner.creature.roll(runner.moveRolls[runner.footing]);
    runner.footing = 0;
    const to = from + 1 - result;
    state.narrator?.moves(runner, Math.max(to, 0));
    state.shift(runner, to & ~(to >> 31));
    state.closeUp();
    const fromFront = result & -+(from === 0);
    state.successes += +(fromFront > 0) & +(runner.side === state.pcs);
    state.narrator?.counts(runner, fromFront > 0);
    if (state.successes === this.goal) state.areaDone = true;
    return fromFront;
  }

  private applyOtherReadings(runner: Runner, fromFront: number): void {
    const { state } = this;
    const { rules, area, pcs } = state;
    if (state.areaDone) return;
    if (rules.leaderPullsAway && fromFront === SURGES) this.pullAway(runner);
    if (rules.caughtOnContact && runner.side !== pcs && !runner.out) this.seize(runner);
    if (rules.pooledSuccesses || area.successes === 0) return;
    if (fromFront > 0) runner.successes++;
    if (pcs.runners.every((pc) => pc.out || pc.successes >= area.successes)) state.areaDone = true;
  }

  private pullAway(leader: Runner): void {
    const { state } = this;
    state.narrator?.acts(leader, 'pulls away, and everyone else drops back a section');
    for (const other of this.everyone) if (other !== leader && !other.out) state.shift(other, other.section + 1);
  }

  private seize(pursuer: Runner): void {
    const { state } = this;
    for (const pc of state.pcs.runners) if (!pc.out && pc.section === pursuer.section) state.takeOut(pc, 'is caught');
  }
}

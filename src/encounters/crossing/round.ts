import { IllegalMove } from '../../base/errors.js';
import type { Party } from '../../dnd/party.js';
import type { Setup } from '../encounter.js';
import type { Measure, Place, Trial } from '../trial.js';
import { Fight } from './fight.js';
import { checkMove, type Move } from './moves.js';
import { Riders } from './riders.js';
import type { CrossingRules } from './settings.js';
import { CrossingState } from './state.js';
import { type CrossingDecisions, CrossingView } from './view.js';

export type CrossingOutcome = 'escaped' | 'caught' | 'fallen' | 'stalled';

/** Plays crossings, a method for each step of a round. */
export class Crossing {
  private readonly rules: CrossingRules;
  private readonly trial: Trial;
  private readonly party: Party;
  private readonly decide: CrossingDecisions;
  private readonly state: CrossingState;
  private readonly view: CrossingView;
  private readonly fight: Fight;
  private readonly mountedRiders: Riders;
  private readonly gallopingRiders: Riders;
  /** Looked up, since a branch on the dice is mispredicted half the time. */
  private readonly gallopCosts: readonly number[];
  private readonly peakPursuit: Measure;
  private readonly captures: Place;
  private readonly options: Record<Move['kind'], number>;

  constructor({ rules, knownRules, trial, decide, remembers }: Setup<CrossingRules, CrossingDecisions>) {
    this.rules = rules;
    this.trial = trial;
    this.party = trial.party;
    this.decide = decide;
    this.state = new CrossingState(rules, trial, remembers);
    this.view = new CrossingView(this.state, knownRules);
    this.fight = new Fight(this.state, decide, this.view);
    this.mountedRiders = new Riders(rules.mounted, rules.packHorses, trial);
    this.gallopingRiders = new Riders(rules.gallop, rules.packHorses, trial);
    const { lagPursuit, holdPursuit, gainPursuit } = rules.gallop;
    this.gallopCosts = [lagPursuit, holdPursuit, gainPursuit, gainPursuit];
    this.peakPursuit = trial.measure('peakPursuit');
    this.captures = trial.place('caught');
    const [stealth, mounted, gallop, owl, scout] = ['stealth', 'mounted', 'gallop', 'owl', 'scout'].map((name) =>
      trial.option(name),
    );
    this.options = { stealth, mounted, gallop, owl, scout };
  }

  play(): CrossingOutcome {
    this.begin();
    let outcome: CrossingOutcome | undefined;
    do outcome = this.round();
    while (outcome === undefined);
    this.state.narrator?.ends(outcome);
    return outcome;
  }

  private begin(): void {
    const { state, rules } = this;
    state.reset();
    this.peakPursuit.value = state.pursuit;
    state.narrator?.begins();
    state.engulfIfInside(false);
    if (rules.prepared === true) {
      state.actions.nextRound();
      this.party.effects.prepare(this.decide.prepare?.(this.view));
    }
  }

  private round(): CrossingOutcome | undefined {
    const { state, party, fight } = this;
    this.trial.round++;
    state.actions.nextRound();
    const beganEngulfed = state.engulfed;
    let cost = 0;
    let stealthy = false;
    if (!beganEngulfed) {
      const move = this.choose();
      stealthy = move.kind === 'stealth';
      cost = this.move(move);
      if (party.conscious === 0) return 'fallen';
      if (state.across) return 'escaped';
    }
    this.shiftBattles(stealthy);
    if (state.engulfed) {
      fight.play();
      if (party.conscious === 0) return 'fallen';
      if (state.across) return 'escaped';
      cost = fight.costOfRound(beganEngulfed ? undefined : cost);
    }
    return this.pursue(cost);
  }

  /** Step 1. */
  private choose(): Move {
    const { state, party, decide, view } = this;
    for (let i = 0; party.dying > 0; i++) party.members[i].stabilise();
    state.lookout.look();
    if (decide.act !== undefined) state.actions.spend(decide.act(view), false);
    const move = decide.move(view);
    checkMove(move);
    state.narrator?.chooses(move);
    return move;
  }

  /** Step 2. Returns what it costs in Pursuit. */
  private move(move: Move): number {
    const { rules, trial, options } = this;
    switch (move.kind) {
      case 'gallop':
        trial.taken |= options.gallop;
        return this.gallop(move);
      case 'mounted':
        trial.taken |= options.mounted;
        this.travel(move, this.mountedRiders.ride());
        return rules.mounted.pursuit;
      case 'stealth':
        trial.taken |= options.stealth;
        this.travel(move, rules.stealth.speed);
        return rules.stealth.pursuit;
      default:
        return this.reconnoitre(move);
    }
  }

  private gallop(move: Move): number {
    const { gallop } = this.rules;
    const covered = this.travel(move, this.gallopingRiders.ride());
    this.state.field.drawTowardNoise();
    return this.gallopCosts[2 * +(covered > gallop.gainAbove) + +(covered >= gallop.holdFrom)];
  }

  /** Returns the distance covered. */
  private travel({ kind, heading, limit }: Move, allowance: number): number {
    const { state } = this;
    if (this.party.conscious === 0) return 0;
    const covered = state.field.advance(heading, limit !== undefined && limit < allowance ? limit : allowance);
    state.narrator?.travels(allowance, covered);
    if (state.engulfed && !state.across) state.engulf(state.field.holder, kind === 'stealth');
    return covered;
  }

  private reconnoitre({ kind, heading }: Move): number {
    const { state, rules } = this;
    if (kind !== 'owl' && kind !== 'scout') throw new IllegalMove(`"${kind}" is not a move for a free party.`);
    if (kind === 'owl' && !state.hasOwl) throw new IllegalMove('the owl needs a conscious PC with find-familiar.');
    this.trial.taken |= this.options[kind];
    if (kind === 'owl') state.lookout.hearFromOwl();
    else state.lookout.scout(heading);
    return rules[kind].pursuit;
  }

  /** Step 3. */
  private shiftBattles(stealthy: boolean): void {
    const { state } = this;
    state.narrator?.beforeShift();
    state.field.shift();
    state.narrator?.afterShift();
    if (!state.engulfed) state.engulfIfInside(stealthy);
  }

  /** Step 5. */
  private pursue(cost: number): CrossingOutcome | undefined {
    const { state, rules, trial, peakPursuit } = this;
    state.pursuit = Math.max(state.pursuit + cost, rules.pursuit.floor);
    peakPursuit.value = Math.max(peakPursuit.value, state.pursuit);
    state.narrator?.pursued(cost);
    if (state.pursuit >= rules.pursuit.caughtAt) {
      trial.captureRound = trial.round;
      this.captures.mark(state.field.x, state.field.y);
      return 'caught';
    }
    this.party.endRound();
    return trial.round >= rules.maxRounds ? 'stalled' : undefined;
  }
}

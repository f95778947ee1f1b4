import { greater } from '../../base/branchless.js';
import { IllegalMove } from '../../base/errors.js';
import type { Party } from '../../dnd/party.js';
import type { Setup } from '../encounter.js';
import type { Measure, Place, Trial } from '../trial.js';
import type { Battlefield } from './battlefield.js';
import { Council } from './council.js';
import { Fight } from './fight.js';
import type { Move } from './moves.js';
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
  private readonly state: CrossingState;
  private readonly field: Battlefield;
  private readonly council: Council;
  private readonly fight: Fight;
  private readonly mountedRiders: Riders;
  private readonly gallopingRiders: Riders;
  /** Looked up, since a branch on the dice is mispredicted half the time. */
  private readonly gallopCosts: readonly number[];
  private readonly peakPursuit: Measure;
  private readonly captures: Place;
  private readonly options: Record<Move['kind'], number>;
  /** Whether the last move was by stealth. */
  private stealthy = false;

  constructor({ rules, knownRules, trial, decide, remembers }: Setup<CrossingRules, CrossingDecisions>) {
    this.rules = rules;
    this.trial = trial;
    this.party = trial.party;
    this.state = new CrossingState(rules, trial, remembers);
    this.field = this.state.field;
    this.council = new Council(this.state, decide, new CrossingView(this.state, knownRules));
    this.fight = new Fight(this.state, this.council);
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

  playThrough(): CrossingOutcome {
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
    if (rules.prepared === true) this.council.prepare();
  }

  private round(): CrossingOutcome | undefined {
    this.trial.round++;
    const beganFree = !this.field.engulfed;
    let cost = 0;
    if (beganFree) {
      cost = this.move(this.choose());
      if (this.isOver) return this.ending;
    }
    this.shiftBattles();
    if (this.field.engulfed) {
      this.fight.play();
      if (this.isOver) return this.ending;
      cost = this.fight.costOfRound(beganFree, cost);
    }
    return this.pursue(cost);
  }

  private get isOver(): boolean {
    return this.party.conscious === 0 || this.field.across;
  }

  private get ending(): CrossingOutcome {
    return this.party.conscious === 0 ? 'fallen' : 'escaped';
  }

  /** Step 1. */
  private choose(): Move {
    if (this.party.dying > 0) this.tendTheDying();
    const move = this.council.move();
    this.state.narrator?.chooses(move);
    return move;
  }

  private tendTheDying(): void {
    const { party } = this;
    for (let i = 0; party.dying > 0; i++) party.members[i].stabilise();
  }

  /** Step 2. Returns what it costs in Pursuit. */
  private move(move: Move): number {
    const { rules, trial, options } = this;
    this.stealthy = move.kind === 'stealth';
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
        trial.taken |= options[move.kind];
        if (move.kind === 'owl') this.sendOwl();
        else this.state.lookout.scout(move.heading);
        return rules[move.kind].pursuit;
    }
  }

  private gallop(move: Move): number {
    const covered = this.travel(move, this.gallopingRiders.ride());
    this.field.drawTowardNoise();
    const { gainAbove, holdFrom } = this.rules.gallop;
    return this.gallopCosts[(+(covered > gainAbove) << 1) | +(covered >= holdFrom)];
  }

  /** Returns the distance covered. */
  private travel({ heading, limit }: Move, allowance: number): number {
    if (this.party.conscious === 0) return 0;
    const { field, state } = this;
    const covered = field.advance(heading, limit !== undefined && limit < allowance ? limit : allowance);
    state.narrator?.travels(allowance, covered);
    if (field.engulfed && !field.across) state.engulf(this.stealthy);
    return covered;
  }

  private sendOwl(): void {
    if (!this.state.hasOwl) throw new IllegalMove('the owl needs a conscious PC with find-familiar.');
    this.state.lookout.hearFromOwl();
  }

  /** Step 3. */
  private shiftBattles(): void {
    const { state, field } = this;
    state.narrator?.beforeShift();
    field.shift();
    state.narrator?.afterShift();
    if (!field.engulfed) state.engulfIfInside(this.stealthy);
  }

  /** Step 5. */
  private pursue(cost: number): CrossingOutcome | undefined {
    const { state, rules, trial, peakPursuit } = this;
    const pursuit = state.pursuit + cost;
    state.pursuit = greater(pursuit, rules.pursuit.floor);
    peakPursuit.value = greater(peakPursuit.value, pursuit);
    state.narrator?.pursued(cost);
    if (pursuit >= rules.pursuit.caughtAt) {
      trial.captureRound = trial.round;
      this.captures.mark(this.field.x, this.field.y);
      return 'caught';
    }
    this.party.endRound();
    return trial.round >= rules.maxRounds ? 'stalled' : undefined;
  }
}

import { IllegalMove } from '../../base/errors.js';
import type { Creature } from '../../dnd/creature.js';
import { passed } from '../../dnd/d20.js';
import type { Party } from '../../dnd/party.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Setup } from '../encounter.js';
import type { Measure, Place, Trial } from '../trial.js';
import { Fight } from './fight.js';
import { checkMove, type Move } from './moves.js';
import { failuresIn, fallDamageIn, type RidingRolls, ridingRolls } from './rolls.js';
import type { CrossingRules, RidingRules } from './settings.js';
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
  private readonly mountedRolls: RidingRolls;
  private readonly gallopRolls: RidingRolls;
  private readonly bestHandlerFirst: readonly Creature[];
  private readonly falls: DamageSource;
  private readonly peakPursuit: Measure;
  private readonly captures: Place;
  private readonly options: Record<Move['kind'], number>;

  constructor({ rules, trial, decide, remembers }: Setup<CrossingRules, CrossingDecisions>) {
    this.rules = rules;
    this.trial = trial;
    this.party = trial.party;
    this.decide = decide;
    this.state = new CrossingState(rules, trial, remembers);
    this.view = new CrossingView(this.state);
    this.fight = new Fight(this.state, decide, this.view);
    this.mountedRolls = ridingRolls(trial.party, rules.mounted);
    this.gallopRolls = ridingRolls(trial.party, rules.gallop);
    const handling = (pc: Creature) => pc.character.skills.animalHandling;
    this.bestHandlerFirst = trial.party.members.toSorted((a, b) => handling(b) - handling(a));
    this.falls = trial.damageSource('falls');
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
    state.pursuit = this.peakPursuit.value = rules.pursuit.start;
    if (state.cutThrough.length > 0) state.cutThrough.length = 0;
    state.lookout.forget();
    state.field.layOut();
    state.narrator?.begins();
    state.engulf(state.field.survey(), false);
    if (rules.prepared) {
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
    if (party.dying > 0) for (const pc of party.members) pc.stabilise();
    state.lookout.look();
    if (decide.act) state.actions.spend(decide.act(view), false);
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
        this.travel(move, this.ride(rules.mounted, this.mountedRolls));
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
    const covered = this.travel(move, this.ride(gallop, this.gallopRolls));
    this.state.field.drawTowardNoise();
    if (covered > gallop.gainAbove) return gallop.gainPursuit;
    return covered >= gallop.holdFrom ? gallop.holdPursuit : gallop.lagPursuit;
  }

  /** Makes the Animal Handling checks, and returns the allowance. */
  private ride({ speed, slowdown, minSpeed }: RidingRules, rolls: RidingRolls): number {
    const { members, conscious } = this.party;
    const handler = this.bestHandler();
    let failures = members.length - conscious;
    for (let i = 0; i < members.length; i++) {
      const pc = members[i];
      if (!pc.conscious) continue;
      const ride = pc.roll(rolls.ride);
      failures += failuresIn(ride);
      pc.hurt(fallDamageIn(ride), this.falls);
    }
    for (let horse = 0; horse < this.rules.packHorses; horse++) failures += +!passed(handler.roll(rolls.leadPackHorse));
    return Math.max(speed - slowdown * failures, minSpeed);
  }

  private bestHandler(): Creature {
    let best = 0;
    while (!this.bestHandlerFirst[best].conscious) best++;
    return this.bestHandlerFirst[best];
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
    if (!state.engulfed) state.engulf(state.field.survey(), stealthy);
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

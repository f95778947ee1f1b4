import type { Use } from '../../dnd/effects.js';
import { PcView } from '../../dnd/pc-view.js';
import type { Routine, Runner } from './runner.js';
import type { StampedeRules } from './settings.js';
import type { StampedeState } from './state.js';

/** What a PC does with one action. `help` and `pull` give an ally's index. */
export type StampedeAction =
  'dash' | 'get-free' | 'calm' | 'attack' | 'wait' | { readonly help: number } | { readonly pull: number };

/**
 * What `act`, `action` or `move` may answer in place of `undefined`. That decision is then not asked for this PC, which
 * plays much faster, until it is hurt or a round begins `alarmed`.
 */
export const CARRY_ON: unique symbol = Symbol.for('outrun.carry-on');

/** Each decision is asked for one PC, who is the view's `me`. */
export interface StampedeDecisions {
  /** Asked once, before any trial: what it does when `action` says nothing. */
  routine(view: StampedeView): Routine;
  /**
   * Asked once, before any trial: the party is `alarmed` when this PC's lead will be under so many feet, 0 unless
   * given. A strategy that gives it begins each trial with `action` and `move` set aside, as by `CARRY_ON`.
   */
  alarm?(view: StampedeView): number;
  /** Asked for each of its actions in turn. With `undefined`, that action goes by its routine. */
  action?(view: StampedeView): StampedeAction | typeof CARRY_ON | undefined;
  /** A feature of its own to use, before its actions. It is asked again after each, while the PC has more to spend. */
  act?(view: StampedeView): Use | typeof CARRY_ON | undefined;
  /** After its actions: the most feet to move (below 0, toward the herd), or 'aside'. With `undefined`, as far as it can. */
  move?(view: StampedeView): number | 'aside' | typeof CARRY_ON | undefined;
  /** After its actions, if a sprint is offered and it is able to move. No, unless given. */
  sprint?(view: StampedeView): boolean;
  /** Whether it takes a level of exhaustion on the slope instead of rolling. No, unless given. */
  payOnSlope?(view: StampedeView): boolean;
  /** Asked once, for the whole party: the buffs to start with, if the rules allow it with `prepared`. */
  prepare?(view: StampedeView): readonly Use[] | undefined;
}

/** A PC on the path, as a strategy sees it. */
export class StampedePc extends PcView {
  readonly #runner: Runner;
  readonly #state: StampedeState;

  constructor(runner: Runner, state: StampedeState) {
    super(runner.pc, state.trial.features);
    this.#runner = runner;
    this.#state = state;
    Object.freeze(this);
  }

  /** In feet from where the herd started. */
  get position(): number {
    return this.#runner.position;
  }

  /** Feet ahead of the herd's front: below 0 under the herd. */
  get lead(): number {
    return this.#runner.lead;
  }

  /** Neither dead, nor passed by the herd, nor off the path. */
  get inPath(): boolean {
    return this.#runner.inPath;
  }

  /** How much further it must go to be ahead of the herd on all its later turns: 0 or less once it is. */
  get toSafety(): number {
    const { rules, herd } = this.#state;
    return (rules.rounds - this.#runner.quicker) * herd.speed - this.#runner.position;
  }

  /** How far it has moved sideways. */
  get sideways(): number {
    return this.#runner.sideways;
  }

  get routine(): Routine {
    return this.#runner.routine;
  }

  get stuck(): boolean {
    return this.#runner.stuck;
  }

  get tramplings(): number {
    return this.#runner.tramplings;
  }

  /** Whether its turn comes before the herd's. */
  get beforeHerd(): boolean {
    return this.#runner.quicker === 1;
  }

  /** Its speed in this round, after the complication. */
  get speedNow(): number {
    return this.#runner.speed;
  }

  /** How far it can move in this turn, with the Dashes that it has taken so far. */
  get movement(): number {
    const runner = this.#runner;
    return runner.movementWith(Math.max(0, runner.dashes - this.actionsLeft));
  }

  get actionsTaken(): number {
    return this.#runner.actionsTaken;
  }

  get actionsLeft(): number {
    return this.#runner.actions - this.#runner.actionsTaken;
  }

  get hasBonusAction(): boolean {
    return this.#runner.bonusActionTaken === false;
  }

  /** The Dashes that it can still take with no risk of exhaustion: Infinity unless the rules limit them. */
  get freeDashes(): number {
    const { freeDashes, dashesUsed } = this.#runner;
    return this.#state.rules.dashes.limited ? Math.max(0, freeDashes - dashesUsed) : Number.POSITIVE_INFINITY;
  }

  get helped(): boolean {
    return this.#runner.helped;
  }

  /** The successes at calming the herd that its next check would add to. */
  get streak(): number {
    return this.#runner.streak.lengthIn(this.#state.trial.round);
  }

  /** Whether it is near enough, and has not yet tried in this round. */
  get canCalm(): boolean {
    return this.#runner.canCalm;
  }

  /** The exact chance that a check to calm the herd would succeed now. */
  get calmChance(): number {
    return this.#state.rolls.calm.chance(this.#runner, this.#runner.winded);
  }

  /** Whether the herd is within its reach or range. */
  get canAttack(): boolean {
    return this.#runner.canAttack;
  }

  canPull(ally: StampedePc): boolean {
    return this.#runner.canPull(ally.#runner);
  }
}

/** What one PC knows when it has to decide. */
export class StampedeView {
  readonly #state: StampedeState;
  /** A copy of `pcs`, as V8 is slow to index a frozen array. */
  readonly #pcs: readonly StampedePc[];
  readonly rules: StampedeRules;

  constructor(
    readonly me: StampedePc,
    readonly pcs: readonly StampedePc[],
    state: StampedeState,
  ) {
    this.#state = state;
    this.#pcs = [...pcs];
    this.rules = state.rules;
    Object.freeze(this);
  }

  get round(): number {
    return this.#state.trial.round;
  }

  /** The herd's front, in feet from where it started. */
  get front(): number {
    return this.#state.herd.front;
  }

  /**
   * Whether this round began with a PC in the path stuck, down, or about to start its turn with a lead under its `alarm`
   * while the herd can still reach it.
   */
  get alarmed(): boolean {
    return this.#state.alarmed;
  }

  get herdHp(): number {
    return this.#state.herd.hp;
  }

  /** How many PCs are conscious. */
  get conscious(): number {
    return this.#state.trial.party.conscious;
  }

  /** Of the PCs in the herd's path, the one furthest back. */
  get hindmost(): StampedePc {
    const { runners } = this.#state;
    let last = runners[this.me.index];
    for (let i = 0; i < runners.length; i++)
      if (runners[i].position < last.position && runners[i].inPath) last = runners[i];
    return this.#pcs[last.pc.index];
  }

  /** Of the allies whom `me` can pull clear, the one with the fewest hit points. */
  get pullable(): StampedePc | undefined {
    const { runners } = this.#state;
    const me = runners[this.me.index];
    let found: Runner | undefined;
    for (let i = 0; i < runners.length; i++) {
      const ally = runners[i];
      if (ally.inTrouble && me.canPull(ally) && (found === undefined || ally.pc.hp < found.pc.hp)) found = ally;
    }
    return found && this.#pcs[found.pc.index];
  }
}

/** One for each PC, in party order. */
export function viewsOf(state: StampedeState): StampedeView[] {
  const pcs = Object.freeze(state.runners.map((runner) => new StampedePc(runner, state)));
  return pcs.map((me) => new StampedeView(me, pcs, state));
}

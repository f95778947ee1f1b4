import { lesser } from '../../base/branchless.js';
import { IllegalMove } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Use } from '../../dnd/effects.js';
import type { PcView } from '../../dnd/pc-view.js';
import type { Sighting } from './lookout.js';
import type { Heading, Move, Plan } from './moves.js';
import type { CrossingRules } from './settings.js';
import type { CrossingState } from './state.js';

const NOT_NEGATIVE = 2 ** 29 - 1;

export interface CrossingDecisions {
  /** Each round that the party begins free. */
  move(view: CrossingView): Move;
  /** Each round that it is engulfed. */
  fight(view: CrossingView): Plan;
  /** The features to use, asked before `move` and before `fight`. In a fight, only those that modify rolls work. */
  act?(view: CrossingView): readonly Use[] | undefined;
  /** The buffs to start with, if the rules allow it with `prepared`. */
  prepare?(view: CrossingView): readonly Use[] | undefined;
}

/** What the party knows. It is also the point where the party stands. */
export class CrossingView {
  readonly #state: CrossingState;
  /** Without a fixed map's `positions`. */
  readonly rules: CrossingRules;
  readonly pcs: readonly PcView[];

  constructor(state: CrossingState, knownRules: CrossingRules) {
    this.#state = state;
    this.rules = knownRules;
    this.pcs = state.trial.pcViews();
    Object.freeze(this);
  }

  get round(): number {
    return this.#state.trial.round;
  }

  get x(): number {
    return this.#state.field.x;
  }

  get y(): number {
    return this.#state.field.y;
  }

  /** To the northern edge. */
  get distanceLeft(): number {
    return this.rules.map.length - this.#state.field.y;
  }

  get pursuit(): number {
    return this.#state.pursuit;
  }

  /** How many PCs are conscious. */
  get conscious(): number {
    return this.#state.trial.party.conscious;
  }

  /** Of the conscious PCs. */
  get leastHp(): number {
    const { members } = this.#state.trial.party;
    // With 1 taken off, the downed wrap round to a number too large to count.
    let least = LIMITS.hitPoints - 1;
    for (let i = 0; i < members.length; i++) least = lesser(least, (members[i].hp - 1) & NOT_NEGATIVE);
    return least + 1;
  }

  get totalHp(): number {
    const { members } = this.#state.trial.party;
    let total = 0;
    for (let i = 0; i < members.length; i++) total += members[i].hp;
    return total;
  }

  /** How many PCs are making death saves. */
  get dying(): number {
    return this.#state.trial.party.dying;
  }

  get hasOwl(): boolean {
    return this.#state.hasOwl;
  }

  get inSight(): readonly Sighting[] {
    return this.#state.lookout.inSight();
  }

  /** The latest news of each battle that the party has seen or scouted. The strategy needs `remembers: true`. */
  get known(): readonly Sighting[] {
    return this.#state.lookout.known();
  }

  get engulfed(): boolean {
    return this.#state.field.engulfed;
  }

  /** The battle that engulfs the party. Outside `fight`, ask `engulfed` first. */
  get battle(): Sighting {
    const { field, lookout } = this.#state;
    if (!field.engulfed) throw new IllegalMove('a free party has no `battle`. Ask `engulfed` first.');
    return lookout.sighting(field.holder);
  }

  /** Whether the present engulfment is quiet. */
  get quiet(): boolean {
    return this.#state.field.engulfed && this.#state.quiet;
  }

  /** Break Free successes in the present engulfment. */
  get successes(): number {
    return this.#state.field.engulfed ? this.#state.successes : 0;
  }

  /** How far a free party could go along `heading` before touching a battle that is in sight; Infinity if it sees none. */
  gap(heading: Heading): number {
    const { field, lookout } = this.#state;
    return field.engulfed ? 0 : field.gapAlong(heading, lookout.range);
  }

  /** Whether cutting through this battle would still shed Pursuit. */
  rewards(battle: Sighting): boolean {
    return this.#state.rewards(battle.id);
  }

  /** Whether a PC still has its action, or its bonus action, in this round. */
  hasLeft(pc: PcView, what: 'action' | 'bonus-action'): boolean {
    const { actions, trial } = this.#state;
    const creature = trial.party.members[pc.index];
    return what === 'action' ? !actions.isBusy(creature) : actions.hasBonusAction(creature);
  }
}

import type { Use } from '../../dnd/effects.js';
import type { ChaseAction, Routine } from './moves.js';
import { ADVANTAGE, DISADVANTAGE } from './rolls.js';
import type { Area } from './route.js';
import type { Runner } from './runner.js';
import { ChasePc, Pursuer } from './runner-views.js';
import type { ChaseRules } from './settings.js';
import type { ChaseState } from './state.js';

export interface ChaseDecisions {
  /** The standing order of `view.pc`, asked once, before any trial: 'none' unless given. It plays faster than `turn`. */
  routine?(view: ChaseView): Routine;
  /** On each turn of a PC in a chase area, after its obstruction, if it has its action.
   * With `undefined`, it follows its routine. */
  turn?(view: ChaseView): ChaseAction | undefined;
  /** The features that `view.pc` uses, asked before `turn` and before its check in a challenge. */
  act?(view: ChaseView): readonly Use[] | undefined;
  /** One of `view.branches`, or its id, at each fork of the route. Without this decision, the first is taken. */
  branch?(view: ChaseView): Area | string;
  /** The buffs to start with, if the rules allow it with `prepared`. */
  prepare?(view: ChaseView): readonly Use[] | undefined;
}

/** What the party knows: the route, and everyone on the track, but no roll that is yet to come. */
export class ChaseView {
  readonly #state: ChaseState;
  readonly #branches: readonly (readonly Area[])[];
  /** V8 reads a frozen list slowly, so the view keeps copies of its own. */
  readonly #pcs: readonly ChasePc[];
  readonly #pursuers: readonly Pursuer[];
  readonly rules: ChaseRules;
  readonly route: readonly Area[];
  readonly pcs: readonly ChasePc[];
  readonly pursuers: readonly Pursuer[];

  constructor(state: ChaseState, challengeChance: (pc: Runner, area: Area) => number) {
    const { rules, route, pcs, pursuers, trial } = state;
    this.#state = state;
    this.#branches = route.map(({ next }) => Object.freeze(next.map((index) => route[index])));
    this.rules = rules;
    this.route = route;
    this.pcs = Object.freeze(pcs.runners.map((pc) => new ChasePc(pc, trial.features, challengeChance)));
    this.pursuers = Object.freeze(pursuers.runners.map((pursuer) => new Pursuer(pursuer)));
    this.#pcs = [...this.pcs];
    this.#pursuers = [...this.pursuers];
    Object.freeze(this);
  }

  get round(): number {
    return this.#state.trial.round;
  }

  get area(): Area {
    return this.#state.area;
  }

  /** The areas that may follow this one. */
  get branches(): readonly Area[] {
    return this.#branches[this.#state.area.index];
  }

  /** From 1 in each area. */
  get areaRound(): number {
    return this.#state.areaRound;
  }

  /** The party's successes in this area: from Front in a chase area. */
  get successes(): number {
    return this.#state.successes;
  }

  /** Its failures in this challenge. */
  get failures(): number {
    return this.#state.failures;
  }

  /** Where the pursuers begin a chase area now. The party is caught if failed challenges bring it to 0. */
  get pursuerStart(): number {
    return this.#state.pursuerStart;
  }

  /** How many pursuers are still in the chase. */
  get pursuersLeft(): number {
    return this.#state.pursuers.left;
  }

  /** The fewest hit points that any PC has had while in the chase. */
  get lowestHp(): number {
    return this.#state.pcs.lowestHp;
  }

  /** The PC whose turn it is. */
  get pc(): ChasePc {
    return this.#pcs[this.#state.acting.seat];
  }

  /** Whether its Move check has disadvantage from this turn's obstruction. */
  get obstructed(): boolean {
    return (this.#state.acting.footing & DISADVANTAGE) !== 0;
  }

  /** Whether it has Dashed in this turn, by a feature. */
  get dashing(): boolean {
    return this.#state.dashing;
  }

  /** The sections that its Move check will gain on average, from -1 to 1, as things stand. */
  get pace(): number {
    const { acting } = this.#state;
    return acting.pace(acting.footing);
  }

  /** The same, if it Dashes. */
  get dashPace(): number {
    const { acting } = this.#state;
    return acting.pace(acting.footing | ADVANTAGE);
  }

  /** The mean damage that it would take if nobody moved, and every pursuer that then picked it hit. */
  get threat(): number {
    return this.#state.threatTo(this.#state.acting);
  }

  /** The ally in its section who most needs Help: the one with the worst `pace` and no advantage yet. */
  get slowestAlongside(): ChasePc | undefined {
    const slowest = this.#state.pcs.slowestBeside(this.#state.acting);
    return slowest && this.#pcs[slowest.seat];
  }

  /** The pursuer that it would most easily attack: the nearest in reach, and then the weakest. */
  get target(): Pursuer | undefined {
    const easiest = this.#state.track.easiestTargetOf(this.#state.acting);
    return easiest && this.#pursuers[easiest.creature.index];
  }

  /** Whether the PC whose turn it is can attack this pursuer. */
  canAttack(pursuer: Pursuer): boolean {
    const { acting, pursuers } = this.#state;
    return acting.canHit(pursuers.runners[pursuer.index]);
  }
}

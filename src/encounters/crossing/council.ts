import { IllegalMove } from '../../base/errors.js';
import { Move, Plan, refuseMove, refusePlan } from './moves.js';
import type { CrossingState } from './state.js';
import type { CrossingDecisions, CrossingView } from './view.js';

/** Where the party decides: it looks about, uses any features, and then asks the strategy for its move or its plan. */
export class Council {
  /** Each is kept at hand, as strategies come in too many shapes for V8 to find their decisions quickly. */
  private readonly chooseMove: CrossingDecisions['move'];
  private readonly choosePlan: CrossingDecisions['fight'];
  private readonly chooseUses: CrossingDecisions['act'];
  private readonly getsReady: boolean;

  constructor(
    private readonly state: CrossingState,
    private readonly decide: CrossingDecisions,
    private readonly view: CrossingView,
  ) {
    this.chooseMove = decide.move;
    this.choosePlan = decide.fight;
    this.chooseUses = decide.act;
    this.getsReady = state.lookout.remembers || decide.act !== undefined;
  }

  prepare(): void {
    this.state.trial.party.effects.prepare(this.decide.prepare?.(this.view));
  }

  move(): Move {
    if (this.getsReady === true) this.getReady(false);
    const move = this.chooseMove(this.view);
    if (move?.constructor !== Move) refuseMove();
    if (move.limit === undefined || move.limit >= 0) return move;
    throw new IllegalMove(`a move's limit must be 0 ft or more, not ${move.limit}.`);
  }

  plan(): Plan {
    if (this.getsReady === true) this.getReady(true);
    const plan = this.choosePlan(this.view);
    return plan?.constructor === Plan ? plan : refusePlan();
  }

  private getReady(inFight: boolean): void {
    this.state.lookout.look();
    this.state.actions.spend(this.chooseUses?.(this.view), inFight);
  }
}

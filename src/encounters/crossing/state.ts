import type { Place, Trial } from '../trial.js';
import { Actions } from './actions.js';
import { Battlefield, NO_BATTLE } from './battlefield.js';
import { Lookout } from './lookout.js';
import { Narrator } from './narrator.js';
import type { CrossingRules } from './settings.js';

/** All that changes during a crossing, besides the PCs. */
export class CrossingState {
  readonly field: Battlefield;
  readonly lookout: Lookout;
  readonly actions: Actions;
  readonly narrator: Narrator | undefined;
  pursuit = 0;
  /** These three are of the present engulfment. */
  quiet = false;
  successes = 0;
  keptBonus = 0;
  /** The battles that have been cut through, and give no second reward. */
  readonly cutThrough: number[] = [];
  private readonly engulfments: Place;

  constructor(
    readonly rules: CrossingRules,
    readonly trial: Trial,
    remembers: boolean,
  ) {
    this.field = new Battlefield(rules, trial.world);
    this.lookout = new Lookout(rules, this.field, trial, remembers);
    this.actions = new Actions(trial.party);
    this.narrator = trial.story && new Narrator(trial.story, this);
    this.engulfments = trial.place('engulfed');
  }

  get hasOwl(): boolean {
    return this.trial.party.members.some((pc) => pc.conscious && pc.form.has('has-owl'));
  }

  get engulfed(): boolean {
    return this.field.holder !== NO_BATTLE;
  }

  get across(): boolean {
    return this.field.y >= this.rules.map.length;
  }

  /** A new engulfment by `battle`; or freedom, given `NO_BATTLE`. */
  engulf(battle: number, quiet: boolean): void {
    this.field.holder = battle;
    this.successes = this.keptBonus = 0;
    this.quiet = quiet && battle !== NO_BATTLE;
    if (battle === NO_BATTLE) return;
    this.engulfments.mark(this.field.x, this.field.y);
    this.narrator?.engulfed();
  }
}

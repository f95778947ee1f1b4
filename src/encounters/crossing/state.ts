import type { Place, Trial } from '../trial.js';
import { Actions } from './actions.js';
import { Battlefield } from './battlefield.js';
import { Lookout } from './lookout.js';
import { Narrator } from './narrator.js';
import type { CrossingRules } from './settings.js';

/** All that changes during a crossing, besides the PCs. */
export class CrossingState {
  readonly field: Battlefield;
  readonly lookout: Lookout;
  readonly actions: Actions;
  readonly narrator: Narrator | undefined;
  pursuit = Number.NaN;
  /** These three are of the present engulfment. */
  quiet = false;
  successes = 0;
  keptBonus = 0;
  /** Counts the trials, so that `cutIn` needs no clearing. */
  private plays = 0;
  /** By battle: the last trial in which it was cut through. */
  private readonly cutIn: Int32Array;
  private readonly engulfments: Place;

  constructor(
    readonly rules: CrossingRules,
    readonly trial: Trial,
    remembers: boolean,
  ) {
    this.field = new Battlefield(rules, trial.world);
    this.lookout = new Lookout(rules, this.field, trial, remembers);
    this.actions = new Actions(trial);
    this.narrator = trial.story && new Narrator(trial.story, this);
    this.engulfments = trial.place('engulfed');
    this.cutIn = new Int32Array(this.field.battles);
  }

  reset(): void {
    this.plays++;
    this.pursuit = this.rules.pursuit.start;
    this.actions.reset();
    this.lookout.forget();
    this.field.layOut();
  }

  /** Cutting through a battle is rewarded once. */
  rewards(battle: number): boolean {
    return this.cutIn[battle] !== this.plays;
  }

  claimReward(): boolean {
    const unclaimed = this.rewards(this.field.holder);
    this.cutIn[this.field.holder] = this.plays;
    return unclaimed;
  }

  get hasOwl(): boolean {
    return this.trial.party.members.some((pc) => pc.conscious && pc.form.has('has-owl'));
  }

  /** A party inside any zone is engulfed anew by the nearest battle, and any other is free. */
  engulfIfInside(quiet: boolean): void {
    this.field.survey();
    if (this.field.engulfed) this.engulf(quiet);
  }

  /** Begins an engulfment by the field's `holder`. */
  engulf(quiet: boolean): void {
    this.successes = this.keptBonus = 0;
    this.quiet = quiet;
    this.engulfments.mark(this.field.x, this.field.y);
    this.narrator?.engulfed();
  }
}

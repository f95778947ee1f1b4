import type { Trial } from '../trial.js';
import { Herd, Streak } from './herd.js';
import { Narrator } from './narrator.js';
import { type StampedeRolls, stampedeRolls } from './rolls.js';
import { Runner } from './runner.js';
import type { StampedeRules } from './settings.js';

/** All that changes during a stampede, and the rolls that change it. */
export class StampedeState {
  readonly herd: Herd;
  /** In party order. */
  readonly runners: readonly Runner[];
  readonly rolls: StampedeRolls;
  readonly narrator: Narrator | undefined;
  /** Whether any PC has Dashed. */
  dashed = false;
  /** Whether this round began with some PC in danger. It is kept only for a strategy that is asked about turns. */
  alarmed = false;

  constructor(
    readonly rules: StampedeRules,
    readonly trial: Trial,
  ) {
    const herd = new Herd(rules);
    const shared = rules.calm.sharedStreak ? new Streak() : undefined;
    const runners = trial.party.members.map((pc) => new Runner(pc, shared ?? new Streak(), herd, trial, rules));
    trial.party.spreadOut((a, b) => runners[a.index].distanceTo(runners[b.index]));
    this.herd = herd;
    this.runners = runners;
    this.rolls = stampedeRolls(trial.party, rules);
    this.narrator = trial.story && new Narrator(trial.story, this);
    this.reset();
  }

  reset(): void {
    const { runners } = this;
    this.dashed = false;
    this.alarmed = false;
    this.herd.reset();
    for (let i = 0; i < runners.length; i++) runners[i].reset();
  }
}

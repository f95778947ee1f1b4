import type { Cell } from '../study/study.js';
import { type Joint, mergeJoints } from './joint.js';
import { mergeTallies, type Tally } from './tally.js';
import type { BlockResult } from './task.js';

export interface JobOptions {
  /** Also counts what the cells came to jointly, trial by trial, for paired comparisons. */
  readonly paired?: boolean;
  /** The number of its first trial. A later range gives fresh trials. */
  readonly from?: number;
}

let jobsMade = 0;

/** Some cells over one range of trials, which `Engine.extend` lengthens. One whose play was cancelled must be dropped. */
export class Job {
  readonly id = jobsMade++;
  readonly paired: boolean;
  readonly from: number;
  /** How many each cell has played. */
  trials = 0;
  /** In the order of `cells`; empty before any trial. */
  tallies: readonly Tally[] = [];
  joint: Joint | undefined = undefined;

  constructor(
    readonly cells: readonly Cell[],
    { paired = false, from = 0 }: JobOptions = {},
  ) {
    this.paired = paired;
    this.from = from;
  }

  /** Of its first cell, which is often its only one. */
  get tally(): Tally {
    return this.tallies[0];
  }

  add({ tallies, joint }: BlockResult): void {
    this.tallies = this.trials === 0 ? tallies : tallies.map((tally, i) => mergeTallies(this.tallies[i], tally));
    this.joint = this.joint && joint ? mergeJoints(this.joint, joint) : joint;
    this.trials = this.tally.trials;
  }
}

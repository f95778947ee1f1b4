import { sum } from '../base/objects.js';
import type { Engine } from '../engine/engine.js';
import { Job } from '../engine/job.js';
import type { JointMeasure } from '../engine/joint.js';
import { mergeTallies, type Tally } from '../engine/tally.js';
import type { Cell } from '../study/study.js';
import type { Estimate } from './estimates.js';
import { type CellResult, cellResult } from './results.js';
import {
  addPairSums,
  type Differences,
  differencesOf,
  type Looks,
  type PairSums,
  pairedDifference,
  pairSums,
} from './sequential.js';

/** Some of a race's cells, playing together from one look to the next. */
interface Leg {
  readonly runners: readonly number[];
  readonly job: Job;
  readonly trials: number;
}

/** Cells that play the same trials, look by look, each for only as long as it is in doubt. They go by their index. */
export class Race {
  readonly tallies: Tally[] = [];
  /** How many looks each cell has reached. */
  private readonly reached: number[];
  private readonly legs: Leg[] = [];

  constructor(
    readonly cells: readonly Cell[],
    readonly looks: Looks,
  ) {
    this.reached = cells.map(() => 0);
  }

  /** Plays races side by side, until `inDoubt` names no cell short of the cap, or going on would overspend `budget`. */
  static async run<R extends Race>(
    races: readonly R[],
    engine: Engine,
    inDoubt: (race: R) => readonly number[],
    budget = Number.POSITIVE_INFINITY,
  ): Promise<void> {
    let next = races.map((race) => ({ race, leg: race.legFor(race.runners) }));
    while (next.length > 0) {
      const lengths = new Map(next.map(({ leg }) => [leg.job, leg.trials]));
      await engine.extend([...lengths.keys()], (job) => lengths.get(job) ?? 0);
      next = next.flatMap(({ race, leg: played }) => {
        race.record(played);
        const runners = inDoubt(race).filter((runner) => race.reached[runner] < race.looks.counts.length);
        if (runners.length === 0) return [];
        const leg = race.legFor(runners);
        return race.trials + leg.trials * leg.runners.length <= budget ? { race, leg } : [];
      });
    }
  }

  get runners(): number[] {
    return [...this.cells.keys()];
  }

  /** Over all its cells. */
  get trials(): number {
    return sum(this.tallies.map(({ trials }) => trials));
  }

  result(runner: number): CellResult {
    return cellResult(this.cells[runner], this.tallies[runner]);
  }

  sums(measure: JointMeasure, a: number, b: number): PairSums {
    const shared = this.legs.filter(({ runners }) => runners.includes(a) && runners.includes(b));
    return addPairSums(
      shared.map(({ job, runners }) => pairSums(job, measure, runners.indexOf(a), runners.indexOf(b))),
    );
  }

  /** a − b, over the trials that they played together, with an interval that holds at every look. */
  difference(measure: JointMeasure, a: number, b: number): Estimate {
    return pairedDifference(this.sums(measure, a, b), this.looks.z);
  }

  differences(a: number, b: number): Differences {
    return differencesOf((measure) => this.difference(measure, a, b));
  }

  /** Most escapes first. It goes by who beats whom on shared trials, since some have played many more than others. */
  ranking(): number[] {
    const beats = (a: number, b: number) => this.difference('escaped', a, b).value > 0;
    const wins = this.runners.map((a) => this.runners.filter((b) => beats(a, b)).length);
    return this.runners.sort((a, b) => wins[b] - wins[a]);
  }

  /** Those that are furthest behind go first, so that they catch up and can be paired with the rest again. */
  private legFor(wanted: readonly number[]): Leg {
    const look = Math.min(...wanted.map((runner) => this.reached[runner]));
    const runners = this.runners.filter((runner) => this.reached[runner] === look && wanted.includes(runner));
    const from = this.looks.counts[look - 1] ?? 0;
    const cells = runners.map((runner) => this.cells[runner]);
    return { runners, job: new Job(cells, { paired: true, from }), trials: this.looks.counts[look] - from };
  }

  private record(leg: Leg): void {
    this.legs.push(leg);
    for (const [place, runner] of leg.runners.entries()) {
      const tally = leg.job.tallies[place];
      this.tallies[runner] = this.reached[runner]++ === 0 ? tally : mergeTallies(this.tallies[runner], tally);
    }
  }
}

/** Each cell's result over the same `trials`, starting from trial `from`. */
export async function playCells(cells: readonly Cell[], engine: Engine, trials: number, from = 0) {
  const jobs = cells.map((cell) => new Job([cell], { from }));
  await engine.extend(jobs, trials);
  return jobs.map((job, i) => cellResult(cells[i], job.tally));
}

/** A result, and how it differs from another's on the same trials, with plain 95% intervals. */
export interface Contrast {
  readonly result: CellResult;
  readonly change: Differences;
}

/** Of the cell at `index` in a paired job that has played, against the job's first. */
export const contrastIn = (job: Job, index: number): Contrast => ({
  result: cellResult(job.cells[index], job.tallies[index]),
  change: differencesOf((measure) => pairedDifference(pairSums(job, measure, index, 0))),
});

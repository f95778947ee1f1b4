import type { Executor } from './executor.js';
import type { Job } from './job.js';
import type { Task } from './task.js';

/** Trials, over all that an engine has been asked for so far. */
export interface Progress {
  readonly played: number;
  readonly asked: number;
}

export interface EngineOptions {
  /** Cancels whatever the engine is playing, and all that it is asked for afterwards. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly beforeTask?: (task: Task, workers: number) => void;
  /** How long a worker plays before it reports. Short tasks cancel sooner, and long ones waste less. */
  readonly taskMilliseconds?: number;
}

interface Range {
  readonly job: Job;
  readonly from: number;
  readonly to: number;
  /** How many of the job's trials were still queued after these. */
  readonly beyond: number;
}

/** Work is measured in trials, and setting a cell up costs about this many. */
const CELL_SET_UP = 300;
const FIRST_TASK = 50_000;
const LEAST_TASK = 2_000;

const workIn = ({ job, from, to }: Range) => job.cells.length * (to - from + CELL_SET_UP);

/**
 * Shares jobs out among an executor's workers. Tallies add up the same however trials are split, so the split follows
 * the clock: a huge cell is cut into tasks, and small ones are packed together.
 */
export class Engine {
  played = 0;
  private asked = 0;
  /** The work that a task is expected to get through in its time. */
  private taskSize = FIRST_TASK;

  constructor(
    private readonly executor: Executor,
    private readonly options: EngineOptions = {},
  ) {}

  /** Plays each job on until it has `trials`. */
  async extend(jobs: readonly Job[], trials: number | ((job: Job) => number)): Promise<void> {
    const ranges = jobs.map((job) => ({
      job,
      from: job.from + job.trials,
      to: job.from + (typeof trials === 'number' ? trials : trials(job)),
      beyond: 0,
    }));
    const queue = new Queue(ranges.filter(({ from, to }) => from < to));
    for (const { job, from, to } of ranges) this.asked += job.cells.length * Math.max(0, to - from);
    await this.executor.expect?.(this.asked);
    this.options.signal?.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      let playing = 0;
      let failed = false;
      const fail = (error: unknown) => {
        failed = true;
        reject(error);
      };
      const deal = () => {
        while (!failed && queue.work > 0 && playing < this.executor.workers) {
          playing++;
          this.playNext(queue).then(() => {
            playing--;
            deal();
          }, fail);
        }
        if (playing === 0) resolve();
      };
      deal();
    });
  }

  private async playNext(queue: Queue): Promise<void> {
    const { signal, onProgress, beforeTask, taskMilliseconds: milliseconds = 200 } = this.options;
    // Toward the end, tasks shrink so that the workers finish together.
    const fairShare = Math.max(LEAST_TASK, queue.work / this.executor.workers);
    const ranges = queue.take(Math.min(this.taskSize, fairShare));
    const blocks = ranges.map(({ job: { id, cells, paired }, from, to, beyond }) => {
      return { job: id, cells, paired, from, to, toCome: beyond / this.executor.workers };
    });
    const task = { blocks, milliseconds };
    beforeTask?.(task, this.executor.workers);
    const began = performance.now();
    const results = await this.executor.play(task);
    signal?.throwIfAborted();

    let done = 0;
    for (const [index, range] of [...ranges.entries()].reverse()) {
      const reached = results[index]?.reached ?? range.from;
      if (reached < range.to) queue.putBack({ ...range, from: reached });
      if (reached === range.from) continue;
      range.job.add(results[index]);
      done += workIn({ ...range, to: reached });
      this.played += range.job.cells.length * (reached - range.from);
    }
    this.taskSize = Math.max(LEAST_TASK, (done * milliseconds) / Math.max(1, performance.now() - began));
    onProgress?.({ played: this.played, asked: this.asked });
  }
}

class Queue {
  work = 0;
  /** The next is last. */
  private readonly ranges: Range[] = [];

  constructor(ranges: readonly Range[]) {
    for (const range of ranges.toReversed()) this.putBack(range);
  }

  putBack(range: Range): void {
    this.ranges.push(range);
    this.work += workIn(range);
  }

  take(work: number): Range[] {
    const taken: Range[] = [];
    for (let left = work; left > 0 && this.ranges.length > 0; ) {
      const [whole] = this.ranges.splice(-1);
      this.work -= workIn(whole);
      const to = Math.min(whole.to, whole.from + Math.max(CELL_SET_UP, Math.ceil(left / whole.job.cells.length)));
      if (to < whole.to) this.putBack({ ...whole, from: to });
      taken.push({ ...whole, to, beyond: whole.beyond + whole.to - to });
      left -= workIn({ ...whole, to });
    }
    return taken;
  }
}

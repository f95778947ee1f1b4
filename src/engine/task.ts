import type { Catalogues } from '../study/catalogue.js';
import type { Cell } from '../study/study.js';
import { type Joint, JointCounter } from './joint.js';
import { Player } from './player.js';
import { Recorder } from './recorder.js';
import type { Tally } from './tally.js';

/** Some cells over a range of trials. */
export interface Block {
  /** The same for blocks of one job, and for no others. */
  readonly job: number;
  readonly cells: readonly Cell[];
  readonly from: number;
  /** One past the last. */
  readonly to: number;
  readonly paired: boolean;
  /** How many more of the job's trials this worker can expect, after these. */
  readonly toCome: number;
}

/** What an executor is handed: blocks to play in order, until they are done or the time is up. */
export interface Task {
  readonly blocks: readonly Block[];
  readonly milliseconds: number;
}

export interface BlockResult {
  /** One past the last trial played. */
  readonly reached: number;
  readonly tallies: readonly Tally[];
  readonly joint?: Joint;
}

/** Where a task has got to, for whoever has to stop it. */
export interface Spotlight {
  player?: Player;
}

/** Trials between looks at the clock. It starts at 1, since a user's strategy may be very slow. */
const LONGEST_STRIDE = 512;

/** Compiling a cell's own code repays its cost, in a cell that will take this many milliseconds more. */
const WORTH_SPECIALISING = 250;

/** Plays at least one trial. The result has an entry for each block that was begun. */
export function playTask({ blocks, milliseconds }: Task, catalogues: Catalogues, spotlight: Spotlight = {}) {
  const deadline = performance.now() + milliseconds;
  const results: BlockResult[] = [];
  for (const block of blocks) {
    results.push(playBlock(block, deadline, catalogues, spotlight));
    if (performance.now() >= deadline) break;
  }
  return results;
}

/** The players of this thread's last block, with the tables that they have looked up, for the job's next block. */
let warm: { readonly job: number; readonly players: readonly Player[]; readonly blocks: number } | undefined;
/** Players count trials and changes of form as they go, so they are replaced long before such a count could overflow. */
const MOST_BLOCKS = 150;

function playBlock(
  { job, cells, from, to, paired, toCome }: Block,
  deadline: number,
  catalogues: Catalogues,
  spotlight: Spotlight,
) {
  const { players, blocks } =
    warm?.job === job && warm.blocks < MOST_BLOCKS
      ? warm
      : { players: cells.map((cell) => new Player(cell, catalogues(cell.study))), blocks: 0 };
  // Players that are stopped in mid-trial are not used again.
  warm = undefined;
  const recorders = Array.from(players, (player) => new Recorder(player));
  const counter = paired ? new JointCounter(cells.length, LONGEST_STRIDE) : undefined;
  let reached = from;
  let stride = 1;
  do {
    const trials = Math.min(stride, to - reached);
    for (const [cell, recorder] of recorders.entries()) {
      spotlight.player = recorder.player;
      const began = performance.now();
      playStride(recorder, reached, trials, cell, counter);
      const millisecondsLeft = ((performance.now() - began) / trials) * (to - reached + toCome);
      if (trials === LONGEST_STRIDE && millisecondsLeft > WORTH_SPECIALISING) recorder.player.specialise();
    }
    counter?.addStride(trials);
    reached += trials;
    stride = Math.min(2 * stride, LONGEST_STRIDE);
  } while (reached < to && performance.now() < deadline);
  warm = { job, players, blocks: blocks + 1 };
  return { reached, tallies: recorders.map((recorder) => recorder.tally()), joint: counter?.joint };
}

function playStride(recorder: Recorder, from: number, trials: number, cell: number, counter?: JointCounter): void {
  for (let place = 0; place < trials; place++) {
    recorder.play(from + place);
    counter?.note(cell, place, recorder);
  }
}

import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { type CellResult, cellResult, RESULTS_FORMAT, type Results } from '../../analysis/results.js';
import { planWholeStudy } from '../../analysis/run.js';
import { messageOf } from '../../base/errors.js';
import { sum } from '../../base/objects.js';
import type { Job } from '../../engine/job.js';
import type { Plan } from '../state/plan.js';
import { engineUntil, night, typicalNight } from './workers.js';

/** How a plan has gone in the trials so far. */
export interface Odds {
  readonly plan: Plan;
  /** Under the chosen strategy. */
  readonly chosen: CellResult;
  /** Under each strategy that has been played yet. */
  readonly cells: readonly CellResult[];
  /** The share of the trials that have been played. */
  readonly progress: number;
  /** Once all are played: what `outrun run` gives. */
  readonly results?: Results;
}

const FIRST_TRIALS = 300;
/** Each pass over the strategies plays this many times the trials of the last, so they sharpen together. */
const GROWTH = 8;
const MILLISECONDS_BETWEEN_UPDATES = 250;

const resultOf = ({ cells: [cell], tally }: Job) => cellResult(cell, tally);

async function sharpen(plan: Plan, signal: AbortSignal, show: (odds: Odds) => void): Promise<void> {
  const { trials, absenceTrials, seed } = plan.study;
  const { main, cells, absences, result } = planWholeStudy(plan.study);
  let shownAt = Number.NEGATIVE_INFINITY;
  const update = (results?: Results) => {
    shownAt = performance.now();
    const progress = sum(cells.map((job) => job.trials)) / (cells.length * trials);
    show({
      plan,
      chosen: resultOf(main),
      cells: cells.filter((job) => job.trials > 0).map(resultOf),
      progress,
      results,
    });
  };
  const engine = engineUntil(signal, () => {
    if (performance.now() - shownAt > MILLISECONDS_BETWEEN_UPDATES) update();
  });

  await engine.extend([main], Math.min(trials, FIRST_TRIALS));
  const mainFirst = [...new Set([main, ...cells])];
  for (let pass = FIRST_TRIALS; cells.some((job) => job.trials < trials); pass *= GROWTH) {
    await engine.extend(mainFirst, Math.min(trials, pass));
    update();
  }
  await engine.extend(absences, absenceTrials);
  const [typical, worst] = await Promise.all([
    typicalNight(plan.cell, trials, signal),
    night(plan.cell, main.tally.worst.trial, signal),
  ]);
  update({ format: RESULTS_FORMAT, seed, studies: [{ ...result(), replays: { typical, worst } }] });
}

/** The odds of whichever plan a signal holds. After a change, the last odds stay until the first new ones come. */
export function followOdds(plan: ReadonlySignal<Plan | undefined>) {
  const odds = signal<Odds>();
  const fault = signal<string>();
  effect(() => {
    const stale = new AbortController();
    fault.value = undefined;
    if (!plan.value) odds.value = undefined;
    else {
      sharpen(plan.value, stale.signal, (latest) => {
        odds.value = latest;
      }).catch((error) => {
        if (!stale.signal.aborted) fault.value = messageOf(error);
      });
    }
    return () => stale.abort();
  });
  return { odds, fault };
}

import { clamp } from '../base/objects.js';
import type { Engine } from '../engine/engine.js';
import { Job } from '../engine/job.js';
import { Player } from '../engine/player.js';
import { Recorder } from '../engine/recorder.js';
import { replayTrial, typicalTrial } from '../engine/replay.js';
import type { Tally } from '../engine/tally.js';
import { cellAt, cellsAt, mainPoint, sweepCells } from '../study/cells.js';
import { digest, fingerprint } from '../study/fingerprint.js';
import { typicalStrategy } from '../study/strategies.js';
import { type Cell, matches, type Study } from '../study/study.js';
import { halfWidth, wilson } from './estimates.js';
import { cellResult, encounterInfo, RESULTS_FORMAT, type Results, type Shard, type StudyResult } from './results.js';

/** A cell's job, and how far to play it. */
interface Order {
  readonly job: Job;
  readonly trials: number;
  readonly precision?: number;
}

const WHOLE: Shard = { index: 1, count: 1 };

/** Plays every cell of every study, or one shard's part of them. */
export async function runStudies(studies: readonly Study[], engine: Engine, shard?: Shard): Promise<Results> {
  const dealer = new Dealer(shard ?? WHOLE);
  const plans = studies.map((study) => planStudy(study, dealer));
  await fill(dealer.orders, engine);
  const whatIsPlayed = studies.map((study) => [
    study.name,
    study.seed,
    fingerprint(study),
    study.strategies,
    study.typical,
    study.sweep,
    study.rules,
    study.readings,
    study.trials,
    study.precision,
    study.absenceTrials,
  ]);
  return {
    format: RESULTS_FORMAT,
    seed: studies[0].seed,
    ...(shard && { shard: { index: shard.index, count: shard.count, run: digest(whatIsPlayed) } }),
    studies: plans.map((plan, index) => ({ ...plan.result(), replays: replaysOf(studies[index], plan.main) })),
  };
}

/** For a caller that plays a study's jobs itself, and so can watch them fill. */
export const planWholeStudy = (study: Study) => planStudy(study, new Dealer(WHOLE));

/** The tally that `runStudies` gives the typical strategy at the main point, without playing the rest. */
export async function playMainCell(study: Study, engine: Engine): Promise<Tally> {
  const dealer = new Dealer(WHOLE);
  const job = dealer.deal(cellAt(study, typicalStrategy(study), mainPoint(study)), study.trials, study.precision);
  await fill(dealer.orders, engine);
  return job.tally;
}

/** Gives a shard its part of each cell: a range of a fixed number of trials, or all or none of a cell run to a precision. */
class Dealer {
  readonly orders: Order[] = [];

  constructor(private readonly shard: Shard) {}

  deal(cell: Cell, trials: number, precision?: number): Job {
    const { index, count } = this.shard;
    // Turning the shards round from cell to cell spreads whole cells, and the odd trials, evenly.
    const turn = (index - 1 + this.orders.length) % count;
    const [from, to] = [turn, turn + 1].map((edge) => Math.floor((trials / count) * edge + 0.5));
    const order = precision
      ? { job: new Job([cell]), ...(turn === 0 ? { trials, precision } : { trials: 0 }) }
      : { job: new Job([cell], { from }), trials: to - from };
    this.orders.push(order);
    return order.job;
  }
}

/** Orders a study's cells. `result` gives what they came to once they are played. */
function planStudy(study: Study, dealer: Dealer) {
  const point = mainPoint(study);
  const typical = typicalStrategy(study).name;
  const isMain = (cell: Cell) => cell.strategy.name === typical && matches(cell.params, point);
  const deal = (cell: Cell) =>
    dealer.deal(isMain(cell) ? { ...cell, mapped: true } : cell, study.trials, study.precision);
  const swept = sweepCells(study);
  const cells = swept.map(deal);
  const offSweep = swept.some(isMain) ? [] : cellsAt(study, point).map(deal);
  const [main] = [...cells, ...offSweep].filter((job) => isMain(job.cells[0]));
  const [cell] = main.cells;
  const absentees = study.absenceTrials > 0 && cell.party.length > 1 ? cell.party : [];
  const absences = absentees.map((absent) =>
    dealer.deal({ ...cell, mapped: false, party: cell.party.filter((pc) => pc !== absent) }, study.absenceTrials),
  );

  const resultOf = ({ cells: [cell], tally }: Job) =>
    cellResult(cell, tally ?? new Recorder(new Player(cell, study.catalogue)).tally());
  const result = (): Omit<StudyResult, 'replays'> => ({
    name: study.name,
    encounter: study.encounter.name,
    fingerprint: fingerprint(study),
    about: encounterInfo(study.encounter, cell),
    strategies: study.strategies.map(({ name, summary }) => ({ name, summary })),
    typical,
    party: cell.party,
    rules: cell.rules,
    readings: study.readings,
    notes: study.notes,
    sweep: study.sweep,
    mainPoint: point,
    fixed: study.fixed,
    cells: cells.map(resultOf),
    offSweep: offSweep.map(resultOf),
    absences: absences.map(resultOf),
  });
  return { main, cells, absences, result };
}

function replaysOf({ catalogue, trials }: Study, main: Job): StudyResult['replays'] {
  if (main.trials === 0) return {};
  const [cell] = main.cells;
  const replay = (trial: number) => replayTrial(cell, catalogue, trial);
  const typical = main.from === 0 && { typical: replay(typicalTrial(cell, catalogue, trials)) };
  return { ...typical, worst: replay(main.tally.worst.trial) };
}

async function fill(orders: readonly Order[], engine: Engine): Promise<void> {
  let wanted = new Map(orders.map(({ job, trials }) => [job, trials]));
  while (wanted.size > 0) {
    const targets = wanted;
    await engine.extend([...targets.keys()], (job) => targets.get(job) ?? 0);
    const unsure = orders.filter(({ job, precision }) => precision && widthOf(job) > precision);
    wanted = new Map(unsure.map(({ job, precision = 1 }) => [job, trialsToReach(precision, job)]));
  }
}

const widthOf = ({ tally }: Job) => halfWidth(wilson(tally.outcomes.escaped, tally.trials));

/** It depends on the tally alone, so a cell stops at the same count on any machine. */
function trialsToReach(precision: number, job: Job): number {
  const ratio = widthOf(job) / precision;
  // An early rate near 0 or 1 is a poor guide, so the count grows by bounded steps.
  const growth = clamp(ratio * ratio, 1.05, 8);
  return Math.ceil((job.trials * growth) / 1000) * 1000;
}

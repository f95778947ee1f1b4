import { z } from 'zod';
import { sameValue } from '../base/differences.js';
import { OutrunError } from '../base/errors.js';
import { sum } from '../base/objects.js';
import { validate } from '../base/validate.js';
import type { Engine } from '../engine/engine.js';
import { strategiesFor } from '../study/catalogue.js';
import { cellAt, cellsAt, mainPoint } from '../study/cells.js';
import { shareSchema, trialsSchema } from '../study/config.js';
import { strategyNamed, typicalStrategy } from '../study/strategies.js';
import type { Cell, StrategyChoice, Study } from '../study/study.js';
import { axisNamed, type NumericAxis, type Range, sensibleRange, unlessRefused, valuesIn } from './axes.js';
import { patchFor, type StudyPatch } from './paste.js';
import { playCells, Race } from './race.js';
import type { CellResult } from './results.js';
import { planLooks } from './sequential.js';
import { TargetRace } from './target-race.js';

export interface TuneOptions {
  /** 'dcShift' unless given; or 'size', 'level', or a numeric setting such as 'rules.gallop.dc'. */
  readonly vary?: string;
  /** The escape rate wanted, from 0 to 1. */
  readonly escape: number;
  /** The highest chance of losing any PC that will do. */
  readonly maxLoss?: number;
  /** In place of the axis's sensible range. */
  readonly range?: Partial<Range>;
  /** Values whose distances from the target differ by less than this are tied. */
  readonly tolerance?: number;
  /** The most trials for any one value. */
  readonly trials?: number;
}

export interface Tuning {
  readonly study: string;
  readonly strategy: string;
  readonly axis: NumericAxis;
  readonly escape: number;
  readonly maxLoss: number | null;
  readonly tolerance: number;
  /** 'far-off' if the best misses the target by over 5 points, and 'none' if no value is within `maxLoss`. */
  readonly verdict: 'found' | 'far-off' | 'none';
  readonly best: CellResult | null;
  /** Every value played, in rising order. Those far from the answer have few trials. */
  readonly cells: readonly CellResult[];
  /** The values that were not shown to be worse than the best, being tied with it or still in doubt at the cap. */
  readonly rivals: readonly number[];
  /** The values that might have been the answer, whose losses were too near `maxLoss` to call. */
  readonly borderline: readonly number[];
  /** The values that the rules refuse. */
  readonly skipped: readonly { readonly value: number; readonly reason: string }[];
  /** The encounter's other strategies at the best value. */
  readonly others: readonly CellResult[];
  /** What to put in the study to get the best cell. */
  readonly settings: StudyPatch | null;
  /** All that were played. */
  readonly trials: number;
}

const FAR_OFF = 0.05;
const TRIALS_FOR_OTHERS = 1000;
/** All told, a search plays at most this many trials for each value that it covers. */
const BUDGET_PER_VALUE = 100_000;

const optionsSchema = z.object({
  vary: z.string().default('dcShift'),
  escape: shareSchema,
  maxLoss: shareSchema.optional(),
  range: z.strictObject({ from: z.number(), to: z.number(), step: z.number().positive() }).partial().default({}),
  tolerance: shareSchema.default(0.002),
  trials: trialsSchema.default(1_000_000),
});

/** Finds the value of one axis whose escape rate is nearest a target, among those that lose few enough PCs. */
export async function tuneStudy(study: Study, engine: Engine, options: TuneOptions): Promise<Tuning> {
  const { vary, range, trials: cap, ...goal } = validate(optionsSchema, options, 'tune:');
  const axis = axisNamed(study, vary, '--vary');
  const strategy = typicalStrategy(study);
  const { cells, skipped } = candidates(study, strategy, axis, range);
  const valueAt = (runner: number) => Number(cells[runner].params[axis.name]);
  const otherStrategies = strategiesBesides(study, strategy);

  // Each value has a claim about its escapes, and one about its losses.
  const looks = planLooks({ claims: 2 * cells.length, first: 250, cap, growth: 1.6 });
  const upheaval = cells.map((_, runner) => Math.abs(valueAt(runner) - (axis.current ?? 0)));
  const race = new TargetRace(cells, looks, goal, upheaval);
  const budget = BUDGET_PER_VALUE * cells.length - TRIALS_FOR_OTHERS * otherStrategies.length;
  await Race.run([race], engine, () => race.inDoubt(), budget);

  const results = race.runners.map((runner) => race.result(runner));
  const { leader, rivals, borderline } = race.standing();
  const best = leader === undefined ? null : results[leader];
  const otherCells = best ? cellsAt(study, best.params, otherStrategies) : [];
  const others = await playCells(otherCells, engine, Math.min(cap, TRIALS_FOR_OTHERS));
  return {
    study: study.name,
    strategy: strategy.name,
    axis,
    escape: goal.escape,
    maxLoss: goal.maxLoss ?? null,
    tolerance: goal.tolerance,
    verdict: !best ? 'none' : Math.abs(best.escapeRate.value - goal.escape) > FAR_OFF ? 'far-off' : 'found',
    best,
    cells: results,
    rivals: rivals.map(valueAt),
    borderline: borderline.map(valueAt),
    skipped,
    others,
    settings: best && patchFor(study, { [axis.name]: best.params[axis.name] }),
    trials: sum([race, ...others].map(({ trials }) => trials)),
  };
}

/** The first study that has the axis. If none has, the first, whose error will say so. */
export const studyToTune = (studies: readonly Study[], { vary = 'dcShift' }: TuneOptions): Study =>
  studies.find((study) => typeof unlessRefused(() => axisNamed(study, String(vary), '--vary')) !== 'string') ??
  studies[0];

function candidates(study: Study, strategy: StrategyChoice, axis: NumericAxis, range: Partial<Range>) {
  const { from, to } =
    range.from === undefined || range.to === undefined ? { ...sensibleRange(axis), ...range } : (range as Range);
  if (from > to) throw new OutrunError(`--range: ${from} is above ${to}. Give the lower end first.`);
  const cells: Cell[] = [];
  const skipped: { value: number; reason: string }[] = [];
  const values = valuesIn({ from, to, step: range.step ?? axis.step }, '--range');
  // The value in force may lie between two steps, and may be the answer.
  const { current } = axis;
  if (current !== null && from < current && current < to && !range.step) values.push(current);
  for (const value of [...new Set(values)].sort((a, b) => a - b)) {
    const cell = unlessRefused(() => cellAt(study, strategy, { ...mainPoint(study), [axis.name]: value }));
    if (typeof cell === 'string') skipped.push({ value, reason: cell });
    else cells.push(cell);
  }
  if (cells.length === 0) throw new OutrunError(`--range: the rules refuse every value in it.\n${skipped[0].reason}`);
  if (axis.name === 'dcShift' && cells.length > 1 && sameValue(cells[0].rules, cells[1].rules)) {
    throw new OutrunError(`--vary: no setting of ${study.encounter.name} is marked as a DC. Name one to vary.`);
  }
  return { cells, skipped };
}

/** The study's other strategies, and then those of its encounter that it does not list. */
function strategiesBesides(study: Study, tuned: StrategyChoice): StrategyChoice[] {
  const names = [...study.strategies, ...strategiesFor(study.catalogue, study.encounter.name)].map(({ name }) => name);
  return [...new Set(names)].filter((name) => name !== tuned.name).map((name) => strategyNamed(study, name));
}

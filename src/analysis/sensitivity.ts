import { z } from 'zod';
import { sameValue } from '../base/differences.js';
import { LIMITS } from '../base/limits.js';
import { sum } from '../base/objects.js';
import { validate } from '../base/validate.js';
import type { Engine } from '../engine/engine.js';
import { Job } from '../engine/job.js';
import { cellAt, RULES, withAxes, withPatches } from '../study/cells.js';
import { DEFAULT_TRIALS, trialsSchema } from '../study/config.js';
import { strategyNamed, typicalStrategy } from '../study/strategies.js';
import type { Cell, StrategyChoice, Study } from '../study/study.js';
import { numericAxis, tidy, unlessRefused } from './axes.js';
import type { Estimate } from './estimates.js';
import { type Contrast, contrastIn } from './race.js';
import type { CellResult } from './results.js';
import type { Differences } from './sequential.js';

export interface SensitivityOptions {
  /** For each change. */
  readonly trials?: number;
}

/** A setting one step lower or higher, or a reading switched on or off. */
interface Move {
  readonly direction: 'lower' | 'higher' | 'on' | 'off';
  /** The setting's new value. */
  readonly value?: number;
}

export interface Effect extends Move {
  readonly escapeRate: Estimate;
  readonly anyLost: Estimate;
  /** Against the same strategy without the move, on the same trials. */
  readonly change: Differences;
}

interface About {
  readonly kind: 'setting' | 'reading';
  /** An axis, such as 'rules.gallop.dc', or a reading's name. */
  readonly name: string;
  readonly description: string;
  /** The setting's present value. */
  readonly value?: number;
  readonly strategy: string;
}

export interface Factor extends About {
  readonly effects: readonly Effect[];
}

export interface Sensitivity {
  readonly study: string;
  /** The typical strategy at the main point. */
  readonly baseline: CellResult;
  /** Those that move the escape rate furthest come first. */
  readonly factors: readonly Factor[];
  /** Those that could not be measured. */
  readonly skipped: readonly { readonly name: string; readonly reason: string }[];
  /** All that were played. */
  readonly trials: number;
}

/** A factor's moves, each with its cell or the message with which the rules refuse it. */
interface Plan {
  readonly about: About;
  readonly moves: readonly (Move & { readonly cell: Cell | string })[];
}

/** Joint counts cost the square of a job's cells, and each job plays the baseline again: this balances the two. */
const MOVES_PER_JOB = 15;

const optionsSchema = z.object({ trials: trialsSchema.default(DEFAULT_TRIALS) });

/** The furthest that a factor moves a rate, either way. */
export const swingOf = ({ effects }: Factor, rate: 'escapeRate' | 'anyLost'): number =>
  Math.max(...effects.map(({ change }) => Math.abs(change[rate].value)));

/** Moves each numeric setting a step each way, and switches each reading, one at a time. */
export async function sensitivityOf(
  study: Study,
  engine: Engine,
  options: SensitivityOptions = {},
): Promise<Sensitivity> {
  const { trials } = validate(optionsSchema, options, 'sensitivity:');
  const typical = typicalStrategy(study);
  const { names, leftOut } = numbersOf(study);
  const plans = [...names.flatMap((name) => settingPlan(study, typical, name)), ...readingPlans(study, typical)];
  const cells = plans.flatMap(({ moves }) => moves.flatMap(({ cell }) => (typeof cell === 'string' ? [] : cell)));
  const jobs = pairedWithBaselines(study, typical, cells);
  await engine.extend(jobs, trials);

  const contrasts = new Map(jobs.flatMap((job) => job.cells.map((cell, i) => [cell, contrastIn(job, i)])));
  const factors = plans.map((plan) => factorOf(plan, contrasts));
  const refused = plans.filter((_, i) => factors[i].effects.length === 0);
  return {
    study: study.name,
    baseline: contrastIn(jobs[0], 0).result,
    factors: factors
      .filter(({ effects }) => effects.length > 0)
      .sort((a, b) => swingOf(b, 'escapeRate') - swingOf(a, 'escapeRate')),
    skipped: [...refused.map(({ about, moves }) => ({ name: about.name, reason: String(moves[0].cell) })), ...leftOut],
    trials: sum(jobs.map((job) => job.cells.length * job.trials)),
  };
}

function factorOf({ about, moves }: Plan, contrasts: ReadonlyMap<Cell | string, Contrast>): Factor {
  const effects = moves.flatMap(({ cell, ...move }) => {
    const contrast = contrasts.get(cell);
    if (!contrast) return [];
    const { escapeRate, anyLost } = contrast.result;
    return { ...move, escapeRate, anyLost, change: contrast.change };
  });
  return { ...about, effects };
}

/** Jobs that each begin with the unchanged cell of their strategy. The first is the typical one's. */
function pairedWithBaselines(study: Study, typical: StrategyChoice, cells: readonly Cell[]): Job[] {
  const strategies = new Map([typical, ...cells.map(({ strategy }) => strategy)].map((one) => [one.name, one]));
  return [...strategies.values()].flatMap((strategy) => {
    const own = cells.filter((cell) => cell.strategy.name === strategy.name);
    const baseline = cellAt(study, strategy);
    return Array.from({ length: Math.max(1, Math.ceil(own.length / MOVES_PER_JOB)) }, (_, i) => {
      const moved = own.slice(i * MOVES_PER_JOB, (i + 1) * MOVES_PER_JOB);
      return new Job([baseline, ...moved], { paired: true });
    });
  });
}

/** The axis of every number in the settings, but for those in a list that has too many. */
function numbersOf(study: Study) {
  const leftOut: { name: string; reason: string }[] = [];
  const within = (value: unknown, name: string): string[] => {
    if (typeof value === 'number') return [name];
    if (typeof value !== 'object' || value === null) return [];
    const names = Object.entries(value).flatMap(([key, child]) => within(child, `${name}.${key}`));
    if (!Array.isArray(value) || names.length <= LIMITS.numbersInList) return names;
    leftOut.push({ name, reason: `This list has ${names.length} numbers: the limit is ${LIMITS.numbersInList}.` });
    return [];
  };
  const rules = Object.entries(withAxes(withPatches(study), study.fixed) as object);
  return { names: rules.flatMap(([key, value]) => within(value, RULES + key)), leftOut };
}

function settingPlan(study: Study, strategy: StrategyChoice, name: string): Plan | [] {
  const axis = numericAxis(study, name);
  if (!axis || axis.current === null) return [];
  const { current, step, description } = axis;
  const move = (direction: Move['direction'], value: number) => ({
    direction,
    value,
    cell: unlessRefused(() => cellAt(study, strategy, { [name]: value })),
  });
  return {
    about: { kind: 'setting', name, description, value: current, strategy: strategy.name },
    moves: [move('lower', tidy(current - step)), move('higher', tidy(current + step))],
  };
}

function readingPlans(study: Study, typical: StrategyChoice): Plan[] {
  const inForce = cellAt(study, typical).rules;
  return Object.entries(study.encounter.readings ?? {}).map(
    ([name, { question, reading, strategy = typical.name }]) => {
      const isOn = study.readings.includes(name);
      const readings = isOn ? study.readings.filter((other) => other !== name) : [...study.readings, name];
      const cell = unlessRefused(() => cellAt({ ...study, readings }, strategyNamed(study, strategy, name)));
      const isIdle = typeof cell !== 'string' && sameValue(cell.rules, inForce);
      return {
        about: { kind: 'reading', name, description: `${question} ${reading}`, strategy },
        moves: [{ direction: isOn ? 'off' : 'on', cell: isIdle ? "It changes none of this study's settings." : cell }],
      };
    },
  );
}

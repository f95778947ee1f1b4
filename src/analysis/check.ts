import { OutrunError } from '../base/errors.js';
import { validate } from '../base/validate.js';
import type { Engine } from '../engine/engine.js';
import { Job } from '../engine/job.js';
import { mainValue, sweepCells } from '../study/cells.js';
import { type Expectation, trialsSchema } from '../study/config.js';
import { type Cell, matches, type Params, paramsInWords, type Study } from '../study/study.js';
import type { Estimate } from './estimates.js';
import { canJudge, HEADLINES, type Headline, headlineOf } from './headline-measures.js';
import { type Looks, planLooks } from './sequential.js';

export interface CheckOptions {
  /** The most trials for any one cell: a million, or the study's own trials if they are more. */
  readonly maxTrials?: number;
  /** Fails a limit that is still too close to call at the cap. */
  readonly strict?: boolean;
}

/** One expectation's limits on one measure of one cell. */
export interface Claim {
  readonly study: string;
  /** Its index in the study's `expect`. */
  readonly expectation: number;
  readonly strategy: string;
  readonly params: Params;
  readonly measure: Headline;
  readonly min?: number;
  readonly max?: number;
  /** Its interval is wider than a report's, so that all hold together 95% of the time. */
  readonly estimate: Estimate;
  readonly trials: number;
  /** 'undecided' if the interval still straddles a limit at the cap. */
  readonly verdict: 'holds' | 'broken' | 'undecided';
}

export interface Checked {
  readonly passed: boolean;
  readonly strict: boolean;
  readonly maxTrials: number;
  readonly claims: readonly Claim[];
  /** The expectations whose cells were all taken away by an override, such as `strategy`. */
  readonly skipped: readonly Pick<Claim, 'study' | 'expectation'>[];
}

type Question = Omit<Claim, 'estimate' | 'trials' | 'verdict'> & { readonly job: Job };

const MAX_TRIALS = 1_000_000;

/** Holds studies to their `expect`. Unless they were `narrowed` on purpose, an expectation with no cell is an error. */
export async function checkStudies(
  studies: readonly Study[],
  engine: Engine,
  { strict = false, narrowed = false, ...options }: CheckOptions & { readonly narrowed?: boolean } = {},
): Promise<Checked> {
  const usualCap = Math.max(MAX_TRIALS, ...studies.map(({ trials }) => trials));
  const maxTrials = validate(trialsSchema, options.maxTrials ?? usualCap, '--max-trials');
  const asked = studies.map((study) => questionsOf(study, narrowed));
  const count = asked.flat(2).length;
  if (count === 0) throw nothingToCheck(studies);

  const claims: Claim[][] = [];
  for (const [index, { trials }] of studies.entries()) {
    const looks = planLooks({ claims: count, first: trials, cap: maxTrials });
    claims.push(await answer(asked[index].flat(), looks, engine));
  }
  const fails = ({ verdict }: Claim) => verdict === 'broken' || (strict && verdict === 'undecided');
  const skipped = studies.flatMap(({ name }, index) =>
    asked[index].flatMap((questions, expectation) => (questions.length > 0 ? [] : { study: name, expectation })),
  );
  return { passed: !claims.flat().some(fails), strict, maxTrials, claims: claims.flat(), skipped };
}

/** By expectation. Those that share a cell share its job. */
function questionsOf(study: Study, narrowed: boolean): Question[][] {
  const jobs = study.expect.length > 0 ? sweepCells(study).map((cell) => new Job([cell])) : [];
  return study.expect.map((expected, expectation) => {
    const place = `${study.place}.expect[${expectation}]`;
    const measures = HEADLINES.filter((measure) => expected[measure]);
    if (measures.length === 0) throw new OutrunError(`${place}: sets no limit. Give one of ${HEADLINES.join(', ')}.`);
    const held = jobs.filter(({ cells: [cell] }) => covers(expected, cell, study));
    if (held.length === 0 && !narrowed) throw matchesNothing(expected, study, place);
    return held.flatMap((job) => {
      const [{ strategy, params }] = job.cells;
      const about = { study: study.name, expectation, strategy: strategy.name, params, job };
      return measures.map((measure) => ({ ...about, measure, ...expected[measure] }));
    });
  });
}

function covers({ strategy, where = {} }: Expectation, cell: Cell, study: Study): boolean {
  if (strategy !== undefined && strategy !== cell.strategy.name) return false;
  const unswept = Object.fromEntries(Object.keys(where).map((axis) => [axis, mainValue(study, axis)]));
  return matches({ ...unswept, ...cell.params }, where);
}

/** Plays on, look by look, only the cells that have a question still open. A verdict once reached stands. */
async function answer(questions: readonly Question[], { counts, z }: Looks, engine: Engine): Promise<Claim[]> {
  const claims = new Map<Question, Claim>();
  let open = questions;
  for (const trials of counts) {
    await engine.extend([...new Set(open.map(({ job }) => job))], trials);
    for (const question of open) claims.set(question, judge(question, z));
    open = open.filter((question) => claims.get(question)?.verdict === 'undecided');
  }
  return [...claims.values()];
}

function judge({ job: { tally }, ...question }: Question, z: number): Claim {
  const { measure, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = question;
  const estimate = headlineOf(tally, measure, z);
  const { low, high } = estimate;
  const verdict = high < min || low > max ? 'broken' : Math.max(low, 0) >= min && high <= max ? 'holds' : 'undecided';
  return { ...question, estimate, trials: tally.trials, verdict: canJudge(tally, measure) ? verdict : 'undecided' };
}

function matchesNothing({ where = {} }: Expectation, study: Study, place: string): OutrunError {
  const played = Object.keys(where).map((axis) => {
    const values = study.sweep.find(({ name }) => name === axis)?.values ?? [mainValue(study, axis)];
    return `${axis} ${values.map((value) => JSON.stringify(value)).join(', ')}`;
  });
  const fix = `The study plays ${played.join('; ')}. Use those values, or add these to its \`sweep\`.`;
  return new OutrunError(`${place}.where: no cell has ${paramsInWords(where)}. ${fix}`);
}

function nothingToCheck(studies: readonly Study[]): OutrunError {
  return new OutrunError(
    studies.some(({ expect }) => expect.length > 0)
      ? 'There is nothing to check: --strategy, --at or --party leaves no cell that an expectation is about.'
      : `There is nothing to check: ${studies[0].place} has no \`expect\`. Add one, such as expect: [{ escapeRate: { min: 0.6, max: 0.85 } }].`,
  );
}

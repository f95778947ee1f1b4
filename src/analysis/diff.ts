import { differences } from '../base/differences.js';
import { recordOf } from '../base/objects.js';
import { pathInWords } from '../base/validate.js';
import type { Params } from '../study/study.js';
import { type Estimate, Z_95 } from './estimates.js';
import { canJudge, HEADLINES, type Headline, headlineOf } from './headline-measures.js';
import type { CellResult, Results, StudyResult } from './results.js';
import { excludesZero, zFor } from './sequential.js';

export interface CellName {
  readonly strategy: string;
  readonly params: Params;
}

/** One measure of a cell that both results have. */
export interface Shift {
  /** These two have the plain 95% intervals of a report. */
  readonly before: Estimate;
  readonly after: Estimate;
  /** After less before. All the intervals of a diff hold together at least 95% of the time. */
  readonly change: Estimate;
  /** Whether it is more than noise. */
  readonly real: boolean;
}

export interface CellDiff extends CellName {
  readonly verdict: 'changed' | 'noise' | 'identical';
  readonly shifts: Readonly<Record<Headline, Shift>>;
}

/** Something that was set differently at a study's main point, such as 'rules.gallop.dc'. */
export interface Edit {
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

export interface StudyDiff {
  readonly name: string;
  readonly edits: readonly Edit[];
  readonly cells: readonly CellDiff[];
  readonly added: readonly CellName[];
  readonly removed: readonly CellName[];
}

export interface Diff {
  /** Whether any cell changed by more than noise, or was added or removed. */
  readonly changed: boolean;
  /** Those of the new results, and then those that only the old have. */
  readonly studies: readonly StudyDiff[];
}

/** What differs between two runs. Cells are matched by study, strategy and point, whatever their order. */
export function diffResults(before: Results, after: Results): Diff {
  const names = new Set([...after.studies, ...before.studies].map(({ name }) => name));
  const pairs = [...names].map((name) => {
    const [old, now] = [before, after].map(({ studies }) => studies.find((study) => study.name === name));
    return { name, edits: old && now ? editsBetween(old, now) : [], ...match(old, now) };
  });
  const z = zFor(HEADLINES.length * pairs.flatMap(({ shared }) => shared).length);
  const studies = pairs.map(({ shared, ...study }) => ({
    ...study,
    cells: shared.map(([old, now]) => diffCell(old, now, z)),
  }));
  const differs = ({ cells, added, removed }: StudyDiff) =>
    added.length + removed.length > 0 || cells.some(({ verdict }) => verdict === 'changed');
  return { changed: studies.some(differs), studies };
}

const keyOf = ({ strategy, params }: CellName) =>
  JSON.stringify([strategy, Object.entries(params).sort(([a], [b]) => (a < b ? -1 : 1))]);

function match(before?: StudyResult, after?: StudyResult) {
  const [old, now] = [before, after].map(
    (study) => new Map([...(study?.cells ?? []), ...(study?.offSweep ?? [])].map((cell) => [keyOf(cell), cell])),
  );
  const onlyIn = (some: typeof old, other: typeof old) =>
    [...some].flatMap(([key, { strategy, params }]) => (other.has(key) ? [] : { strategy, params }));
  const shared = [...now].flatMap(([key, cell]) => {
    const earlier = old.get(key);
    return earlier ? [[earlier, cell] as const] : [];
  });
  return { shared, added: onlyIn(now, old), removed: onlyIn(old, now) };
}

function diffCell(old: CellResult, now: CellResult, z: number): CellDiff {
  const shifts = HEADLINES.map((measure): Shift => {
    const [before, after] = [old, now].map(({ tally }) => headlineOf(tally, measure, Z_95));
    const change = difference(headlineOf(old.tally, measure, z), headlineOf(now.tally, measure, z));
    const real = excludesZero(change) && canJudge(old.tally, measure) && canJudge(now.tally, measure);
    return { before, after, change, real };
  });
  const unmoved = shifts.every(({ before, after }) => before.value === after.value);
  return {
    strategy: now.strategy,
    params: now.params,
    verdict: shifts.some(({ real }) => real) ? 'changed' : unmoved ? 'identical' : 'noise',
    shifts: recordOf(HEADLINES, (measure) => shifts[HEADLINES.indexOf(measure)]),
  };
}

/** Newcombe's interval. It takes the runs as independent; with one seed they move together, and it errs toward "noise". */
function difference(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  const reach = (a: number, b: number) => Math.sqrt(a * a + b * b);
  return {
    value,
    low: value - reach(after.value - after.low, before.high - before.value),
    high: value + reach(after.high - after.value, before.value - before.low),
  };
}

const inputsOf = ({ encounter, rules, readings, party }: StudyResult) => ({ encounter, rules, readings, party });

const editsBetween = (before: StudyResult, after: StudyResult): Edit[] =>
  differences(inputsOf(before), inputsOf(after)).map((edit) => ({ ...edit, path: pathInWords(edit.path) }));

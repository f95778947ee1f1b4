import { z } from 'zod';
import { sameValue } from '../base/differences.js';
import { OutrunError } from '../base/errors.js';
import { isRecord, sum } from '../base/objects.js';
import { validate } from '../base/validate.js';
import { type CellResult, mainCells, RESULTS_FORMAT, type Results, type StudyResult } from './results.js';

const count = z.int().min(0);
const text = z.string();
const byName = <Value extends z.ZodType>(value: Value) => z.record(text, value);
const params = byName(z.unknown());
const labels = byName(text);

// A large sweep has millions of counts, and a schema for each would take longer than drawing the report.
const counts = z.custom(
  (list) => Array.isArray(list) && list.every((item) => Number.isSafeInteger(item) && item >= 0),
  'must be a list of counts.',
);
const histogram = z.object({ from: count, counts });
const share = z.number().min(0).max(1);
const rate = z.object({ value: share, low: share, high: share });
const spread = z.object({ count, mean: z.number().nullable(), sd: z.number().nullable() });

const tally = z.object({
  trials: count,
  outcomes: byName(count),
  anyDown: count,
  anyDead: count,
  anyLost: count,
  damage: histogram,
  rounds: histogram,
  captureRound: histogram,
  lowestHp: histogram,
  damageBySource: byName(histogram),
  measures: byName(histogram),
  spent: byName(histogram),
  pcs: z.array(z.object({ damage: histogram, down: count, lost: count })),
  options: byName(count),
  incidents: byName(count),
  places: byName(histogram),
  worst: z.object({ trial: count, badness: z.number() }),
});

const cell = z.object({
  strategy: text,
  params,
  trials: count,
  outcomes: z.object({ escaped: count }).catchall(count),
  escapeRate: rate,
  anyDown: rate,
  anyDead: rate,
  anyLost: rate,
  damage: spread,
  rounds: spread,
  roundsToCapture: spread,
  tally,
});

const axis = z.object({ title: text, domain: z.tuple([z.number(), z.number()]), labels: z.array(text).optional() });
const frame = z.object({ x: axis, y: axis, toScale: z.boolean().optional() });
const level = z.object({ round: count, name: text, y: z.number() });
const point = level.extend({ x: z.number() });
const shape = z.discriminatedUnion('kind', [
  level.extend({ kind: z.literal('line') }),
  point.extend({ kind: z.literal('step'), side: z.literal('foe').optional() }),
  point.extend({ kind: z.literal('zone'), radius: z.number() }),
  point.extend({ kind: z.literal('marker'), tone: z.enum(['good', 'bad', 'grave']) }),
]);

const flag = z.boolean();
const replay = z.object({
  study: text,
  strategy: text,
  params,
  trial: count,
  outcome: text,
  rounds: count,
  damage: count,
  pcs: z.array(z.object({ name: text, hp: z.number(), maxHp: count, everDown: flag, dead: flag, lost: flag })),
  events: z.array(z.object({ round: count, kind: text, text })),
  picture: frame.extend({ shapes: z.array(shape) }).optional(),
});

const character = z.object({
  name: text,
  level: count,
  hp: count,
  currentHp: count,
  ac: z.number(),
  class: z.array(z.object({ name: text, level: count })),
});

const study = z.object({
  name: text,
  encounter: text,
  fingerprint: text,
  typical: text,
  mainPoint: params,
  fixed: params,
  about: z.object({
    title: text,
    summary: text,
    frame: frame.optional(),
    outcomes: labels,
    damageSources: labels,
    measures: labels,
    options: labels,
    incidents: labels,
    places: labels,
  }),
  strategies: z.array(z.object({ name: text, summary: text })).min(1),
  party: z.array(character).min(1),
  readings: z.array(text),
  notes: z.array(text),
  sweep: z.array(z.object({ name: text, values: z.array(z.unknown()).min(1) })),
  cells: z.array(cell).min(1),
  offSweep: z.array(cell),
  absences: z.array(cell),
  replays: z.object({ typical: replay.optional(), worst: replay.optional() }),
});

const resultsSchema = z.object({
  seed: text,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(10_000), run: text }).optional(),
  studies: z.array(study).min(1),
});

/** Cells come strategy by strategy, and within each the last axis varies fastest. */
function isInPlace({ strategy, params }: CellResult, index: number, { sweep, strategies }: StudyResult): boolean {
  let rest = index;
  for (const { name, values } of sweep.toReversed()) {
    if (!sameValue(params[name], values[rest % values.length])) return false;
    rest = Math.floor(rest / values.length);
  }
  return strategy === strategies[rest].name;
}

/** What is wrong between the parts of a study, each of which has the right shape. */
function mismatchIn(study: StudyResult, isShard: boolean): string | undefined {
  const { strategies, sweep, cells, party, absences, about } = study;
  const expected = sweep.reduce((product, { values }) => product * values.length, strategies.length);
  if (cells.length !== expected) return `has ${cells.length} cells, but its strategies and sweep make ${expected}`;
  if (!cells.every((cell, index) => isInPlace(cell, index, study))) return 'has cells that are not those of its sweep';
  const main = mainCells(study);
  if (!strategies.every(({ name }) => main.some(({ strategy }) => strategy === name))) return 'lacks its main cells';
  if (!main.some(({ strategy }) => strategy === study.typical)) return 'lacks its typical strategy';
  if (main.some(({ tally }) => tally.pcs.length !== party.length)) return 'has tallies of another party';
  if (absences.length > 0 && absences.length !== party.length) return 'has absences of another party';
  if (!isShard && main.some(({ trials }) => trials === 0)) return 'has cells with no trials';
  const lacks = (found: object, declared: object) => Object.keys(declared).some((key) => !Object.hasOwn(found, key));
  for (const { trials, outcomes, tally } of [...cells, ...study.offSweep, ...absences]) {
    if (sum(Object.values(outcomes)) !== trials || tally.trials !== trials)
      return 'has outcomes that do not add up to its trials';
    const declared = [lacks(outcomes, about.outcomes), lacks(tally.damageBySource, about.damageSources)];
    if (declared.includes(true) || lacks(tally.measures, about.measures)) return 'has tallies of another encounter';
  }
}

/** `data` itself, once it is known to be results. Messages call it `name`. */
export function checkResults(data: unknown, name: string): Results {
  const fix = 'Give a results file as `outrun run` wrote it.';
  if (!isRecord(data) || typeof data.format !== 'number' || !Array.isArray(data.studies) || !data.studies[0]?.cells) {
    throw new OutrunError(`${name}: does not hold Outrun's results. ${fix}`);
  }
  if (data.format !== RESULTS_FORMAT) {
    const versions = `is in results format ${data.format}, and this Outrun reads format ${RESULTS_FORMAT}`;
    throw new OutrunError(`${name}: ${versions}. Use the version that wrote it, or run the studies again.`);
  }
  validate(resultsSchema, data, `${name}:`);
  const results = data as unknown as Results;
  for (const [index, study] of results.studies.entries()) {
    const mismatch = mismatchIn(study, results.shard !== undefined);
    if (mismatch) throw new OutrunError(`${name}: studies[${index}] ${mismatch}. ${fix}`);
  }
  return results;
}

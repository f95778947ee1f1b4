import { z } from 'zod';
import { OutrunError } from '../base/errors.js';
import { sum } from '../base/objects.js';
import { validate } from '../base/validate.js';
import type { Engine } from '../engine/engine.js';
import { JOINT_MEASURES } from '../engine/joint.js';
import { cellsAt, mainPoint, sweepPoints } from '../study/cells.js';
import { shareSchema, trialsSchema } from '../study/config.js';
import type { Axis, Params, Study } from '../study/study.js';
import type { Estimate } from './estimates.js';
import { Race } from './race.js';
import type { CellResult } from './results.js';
import { type Differences, excludesZero, planLooks } from './sequential.js';
import { type OptionUse, optionUses, type Standing, standingsIn, unsureIn } from './viability.js';

export interface CompareOptions {
  /** A gap in escape rates under this is too small to matter: 0.01 unless given. */
  readonly margin?: number;
  /** A strategy this near the best is still viable: 0.05 unless given. */
  readonly close?: number;
  /** Gives each strategy worlds and dice of its own, in place of the same ones. */
  readonly independent?: boolean;
  /** False leaves out the viability map over the sweep. */
  readonly map?: boolean;
  /** The most trials for any one strategy. */
  readonly trials?: number;
}

/** Two strategies, and the first's results less the second's. */
export interface Pair extends Differences {
  readonly first: string;
  readonly second: string;
  /** That they played together. */
  readonly trials: number;
  /** 'ahead' if the first escapes more often, 'tied' if the gap is under the margin, 'undecided' at the cap. */
  readonly verdict: 'ahead' | 'tied' | 'undecided';
}

export interface Comparison {
  readonly study: string;
  readonly margin: number;
  readonly close: number;
  readonly independent: boolean;
  /** The strategy that is ahead of every other, if one is. */
  readonly winner: string | null;
  /** At the main point, most escapes first. */
  readonly cells: readonly CellResult[];
  /** Every two, in that order. All their intervals hold together, 95% of the time. */
  readonly pairs: readonly Pair[];
  readonly sweep: readonly Axis[];
  /** Each strategy at each point of the sweep. */
  readonly viability: readonly Standing[];
  readonly options: readonly OptionUse[];
  /** All that were played. */
  readonly trials: number;
}

const MOST_TRIALS_ON_MAP = 32_000;

const optionsSchema = z.object({
  margin: shareSchema.default(0.01),
  close: shareSchema.default(0.05),
  independent: z.boolean().default(false),
  map: z.boolean().default(true),
  trials: trialsSchema.default(1_000_000),
});

/** Ranks a study's strategies at its main point, and finds where in its sweep each is viable. */
export async function compareStudy(study: Study, engine: Engine, options: CompareOptions = {}): Promise<Comparison> {
  const { independent, map, trials: cap, ...bands } = validate(optionsSchema, options, 'compare:');
  const count = study.strategies.length;
  if (count < 2) {
    const fix = 'List another in its `strategies`, or give --strategy twice.';
    throw new OutrunError(`Study "${study.name}" has only ${study.strategies[0].name} to compare. ${fix}`);
  }
  const cellsFor = (params: Params) =>
    cellsAt(study, params).map((cell, i) => (independent ? { ...cell, seed: `${cell.seed}/${i}` } : cell));
  const pairCount = (count * (count - 1)) / 2;
  const sweep = map && study.sweep.some(({ values }) => values.length > 1) ? study.sweep : [];
  const points = sweep.length > 0 ? sweepPoints(study) : [];
  const mapLooks = planLooks({ claims: pairCount * points.length, first: 500, cap: Math.min(cap, MOST_TRIALS_ON_MAP) });
  const onMap = points.map((point) => new Race(cellsFor(point), mapLooks));
  const looks = planLooks({ claims: pairCount * JOINT_MEASURES.length, first: 16_000, cap });
  const main = new Race(cellsFor(mainPoint(study)), looks);

  await Race.run([main], engine, () => unrankedIn(main, bands.margin));
  await Race.run(onMap, engine, (race) => unsureIn(race, bands));

  const ranking = main.ranking();
  const pairs = ranking.flatMap((a, place) => ranking.slice(place + 1).map((b) => pairOf(main, a, b, bands.margin)));
  const leader = study.strategies[ranking[0]].name;
  const beaten = pairs.filter(({ first, verdict }) => first === leader && verdict === 'ahead');
  return {
    study: study.name,
    ...bands,
    independent,
    winner: beaten.length === count - 1 ? leader : null,
    cells: ranking.map((runner) => main.result(runner)),
    pairs,
    sweep,
    viability: onMap.flatMap((race) => standingsIn(race, bands)),
    options: optionUses(study.encounter.options ?? {}, [main, ...onMap], bands),
    trials: sum([main, ...onMap].map(({ trials }) => trials)),
  };
}

function verdictOn(gap: Estimate, margin: number): Pair['verdict'] {
  if (-margin < gap.low && gap.high < margin) return 'tied';
  return excludesZero(gap) ? 'ahead' : 'undecided';
}

function unrankedIn(race: Race, margin: number): number[] {
  const isOpen = (a: number, b: number) => verdictOn(race.difference('escaped', a, b), margin) === 'undecided';
  return race.runners.filter((a) => race.runners.some((b) => a !== b && isOpen(a, b)));
}

function pairOf(race: Race, a: number, b: number, margin: number): Pair {
  const differences = race.differences(a, b);
  // A ranking can have a cycle among near ties, and a pair must still name its leader first.
  if (differences.escapeRate.high < 0) return pairOf(race, b, a, margin);
  const [first, second] = [a, b].map((runner) => race.cells[runner].strategy.name);
  const { trials } = race.sums('escaped', a, b);
  return { first, second, trials, verdict: verdictOn(differences.escapeRate, margin), ...differences };
}

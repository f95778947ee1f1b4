import type { Character } from '../dnd/character.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Frame } from '../encounters/picture.js';
import type { Replay } from '../engine/replay.js';
import type { Tally } from '../engine/tally.js';
import { type Axis, type Cell, matches, type Params } from '../study/study.js';
import { type Estimate, type Spread, spreadOf, wilson } from './estimates.js';

export const RESULTS_FORMAT = 1;

export interface CellResult {
  readonly strategy: string;
  readonly params: Params;
  readonly trials: number;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly escapeRate: Estimate;
  readonly anyDown: Estimate;
  readonly anyDead: Estimate;
  readonly anyLost: Estimate;
  readonly damage: Spread;
  readonly rounds: Spread;
  readonly roundsToCapture: Spread;
  /** All the above follows from this. */
  readonly tally: Tally;
}

type Labels = Readonly<Record<string, string>>;

/** What a report needs to know of an encounter, so that it can be drawn without the encounter's code. */
export interface EncounterInfo {
  readonly title: string;
  readonly summary: string;
  /** Best first. */
  readonly outcomes: Labels;
  readonly damageSources: Labels;
  readonly measures: Labels;
  readonly options: Labels;
  readonly incidents: Labels;
  readonly places: Labels;
  /** At the main point. */
  readonly frame?: Frame;
}

export interface StudyResult {
  readonly name: string;
  readonly encounter: string;
  /** Stands for the main point's encounter, party and settings. */
  readonly fingerprint: string;
  readonly about: EncounterInfo;
  readonly strategies: readonly { readonly name: string; readonly summary: string }[];
  /** The strategy of the main cell: the typical one, or the first. */
  readonly typical: string;
  /** These two are at the main point. */
  readonly party: readonly Character[];
  readonly rules: unknown;
  readonly readings: readonly string[];
  readonly notes: readonly string[];
  readonly sweep: readonly Axis[];
  readonly mainPoint: Params;
  /** The study's own `dcShift` and any `--at`, which hold in every cell that does not sweep them. */
  readonly fixed: Params;
  /** Strategy by strategy, and within each the last axis varies fastest. */
  readonly cells: readonly CellResult[];
  /** Each strategy at the main point, if the sweep leaves that out; otherwise empty. See `mainCells`. */
  readonly offSweep: readonly CellResult[];
  /** The main cell without each PC in turn, in party order; empty if there are none. */
  readonly absences: readonly CellResult[];
  /** Of the main cell. A shard has only those that it can know. */
  readonly replays: { readonly typical?: Replay; readonly worst?: Replay };
}

export interface Results {
  readonly format: typeof RESULTS_FORMAT;
  readonly seed: string;
  /** Present if these are one shard's part of the results. */
  readonly shard?: Shard & { /** Equal in the shards of one run. */ readonly run: string };
  readonly studies: readonly StudyResult[];
}

/** The `index`th of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export function resultOf(strategy: string, params: Params, tally: Tally): CellResult {
  const { trials, outcomes } = tally;
  return {
    strategy,
    params,
    trials,
    outcomes,
    escapeRate: wilson(outcomes.escaped, trials),
    anyDown: wilson(tally.anyDown, trials),
    anyDead: wilson(tally.anyDead, trials),
    anyLost: wilson(tally.anyLost, trials),
    damage: spreadOf(tally.damage),
    rounds: spreadOf(tally.rounds),
    roundsToCapture: spreadOf(tally.captureRound),
    tally,
  };
}

export const cellResult = ({ strategy, params }: Cell, tally: Tally): CellResult =>
  resultOf(strategy.name, params, tally);

/** Each strategy's result at the main point, in the study's order. */
export const mainCells = ({ cells, offSweep, mainPoint }: StudyResult): readonly CellResult[] =>
  offSweep.length > 0 ? offSweep : cells.filter(({ params }) => matches(params, mainPoint));

export const mostEscapesFirst = (cells: readonly CellResult[]): CellResult[] =>
  cells.toSorted((a, b) => b.escapeRate.value - a.escapeRate.value);

/** The typical strategy at the main point. */
export const mainCell = (study: StudyResult): CellResult =>
  mainCells(study).find(({ strategy }) => strategy === study.typical) ?? study.cells[0];

export function encounterInfo(encounter: AnyEncounter, { rules, party }: Cell): EncounterInfo {
  const { title = encounter.name, summary = '', outcomes } = encounter;
  const { damageSources = {}, measures = {}, options = {}, incidents = {}, places = {} } = encounter;
  const frame = encounter.frame?.(rules, party);
  return { title, summary, outcomes, damageSources, measures, options, incidents, places, frame };
}

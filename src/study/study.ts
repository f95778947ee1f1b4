import { sameValue } from '../base/differences.js';
import type { Character } from '../dnd/character.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Parameter } from '../encounters/strategy.js';
import type { ReadCharacter } from '../party/complete.js';
import type { Catalogue } from './catalogue.js';
import type { Expectation, StandardParty } from './config.js';

/** A point of a sweep, keyed by the axes as typed. */
export type Params = Readonly<Record<string, unknown>>;

export interface Axis {
  /** 'size', 'level', 'dcShift', or a setting such as 'rules.gallop.dc'. */
  readonly name: string;
  readonly values: readonly unknown[];
}

/** A strategy as a study plays it. Plain data: the code is found by `plays`. */
export interface StrategyChoice {
  readonly name: string;
  readonly summary: string;
  /** Its name in the catalogue. */
  readonly plays: string;
  readonly habits: boolean;
  readonly declared: Readonly<Record<string, Parameter>>;
  readonly params: Readonly<Record<string, number>>;
}

/** A study of a config, checked, with its files read and its defaults filled in. */
export interface Study {
  /** Its place in the config. */
  readonly index: number;
  readonly name: string;
  /** How messages refer to it. */
  readonly place: string;
  readonly seed: string;
  readonly encounter: AnyEncounter;
  readonly catalogue: Catalogue;
  readonly strategies: readonly StrategyChoice[];
  /** The name of the strategy that the table is expected to play. */
  readonly typical?: string;
  readonly party: StandardParty | readonly Character[];
  /** Each listed character, with where its numbers came from. */
  readonly sheets: readonly ReadCharacter[];
  /** What the party's files had that Outrun does not model, and the like. */
  readonly notes: readonly string[];
  /** Every setting, before readings, `dcShift` and the sweep. */
  readonly rules: unknown;
  readonly readings: readonly string[];
  /** What differs from the above at the main point: the study's `dcShift`, and any `--at`. */
  readonly fixed: Params;
  readonly sweep: readonly Axis[];
  /** A cell's trials; or, with `precision`, the first that it plays. */
  readonly trials: number;
  readonly precision?: number;
  readonly absenceTrials: number;
  readonly expect: readonly Expectation[];
}

/** One strategy at one point: all that a worker needs to play it, as plain data. */
export interface Cell {
  /** The index and name of its study. */
  readonly study: number;
  readonly studyName: string;
  readonly seed: string;
  readonly encounter: string;
  readonly strategy: StrategyChoice;
  readonly params: Params;
  readonly rules: unknown;
  readonly party: readonly Character[];
  /** Whether its tally keeps the maps of where things happen, which are large. */
  readonly mapped?: boolean;
}

export const isListed = (party: Study['party']): party is readonly Character[] => Array.isArray(party);

/** As `--at` takes it: 'size=5,level=3'. */
export const paramsInWords = (params: Params): string =>
  Object.entries(params)
    .map(([axis, value]) => `${axis}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(',');

/** Whether `params` has every value that `wanted` gives. */
export const matches = (params: Params, wanted: Params): boolean =>
  Object.entries(wanted).every(([axis, value]) => sameValue(params[axis], value));

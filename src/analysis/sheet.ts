import { OutrunError } from '../base/errors.js';
import { valueAt } from '../base/objects.js';
import type { Character } from '../dnd/character.js';
import { describeSettings } from '../encounters/describe-settings.js';
import type { GmSheet } from '../encounters/encounter.js';
import type { Engine } from '../engine/engine.js';
import { cellsAt, mainPoint } from '../study/cells.js';
import { typicalStrategy } from '../study/strategies.js';
import type { Params, Study } from '../study/study.js';
import { playCells } from './race.js';
import type { CellResult } from './results.js';
import { type TuneOptions, type Tuning, tuneStudy } from './tune.js';

/** All that a GM sheet shows, as plain data. */
export interface Sheet {
  readonly study: string;
  /** The study's name, if it was given one, and otherwise the encounter's title. */
  readonly title: string;
  readonly summary: string;
  readonly brief: readonly string[];
  readonly party: readonly Character[];
  /** The axes that are held or tuned, such as `dcShift`. */
  readonly params: Params;
  /** The settings in force, with the DCs shifted. */
  readonly rules: unknown;
  /** The other readings in force, in words. */
  readonly readings: readonly string[];
  /** The encounter's own sheet. Without one, `settings` and `brief` stand in. */
  readonly own?: GmSheet;
  readonly settings: readonly SettingInForce[];
  /** The typical strategy first. */
  readonly odds: readonly CellResult[];
  readonly tuning?: Tuning;
}

export interface SettingInForce {
  readonly path: string;
  readonly value: unknown;
  readonly unit?: string;
  readonly description: string;
  /** A DC, or a setting that is marked as `key`. */
  readonly main: boolean;
}

/** Plays the odds at a study's main point. Given an `escape` rate, it tunes for that first. */
export async function prepareSheet(study: Study, engine: Engine, goal: Partial<TuneOptions> = {}): Promise<Sheet> {
  const tuning = await tuneIfAsked(study, engine, goal);
  const typical = typicalStrategy(study);
  const strategies = [typical, ...study.strategies.filter((strategy) => strategy !== typical)];
  const cells = cellsAt(study, { ...mainPoint(study), ...tuning?.best?.params }, strategies);
  return { ...sheetOf(study, await playCells(cells, engine, study.trials)), tuning };
}

/** A sheet from odds that were already played at one point, the typical strategy's first. */
export function sheetOf(study: Study, odds: readonly CellResult[]): Sheet {
  const { encounter } = study;
  const [{ rules, party, params }] = cellsAt(study, odds[0].params);
  const settings = describeSettings(encounter.settings).map(({ path, unit, description, dc, key }) => ({
    path,
    unit,
    description,
    value: valueAt(rules, path.split('.')),
    main: !!(dc || key),
  }));
  return {
    study: study.name,
    title: study.name === encounter.name ? encounter.title : study.name,
    summary: encounter.summary,
    brief: encounter.brief ?? [],
    party,
    params: { ...study.fixed, ...params },
    rules,
    readings: study.readings.map((name) => encounter.readings?.[name].reading ?? name),
    own: encounter.sheet?.(rules, party),
    settings,
    odds,
  };
}

async function tuneIfAsked(study: Study, engine: Engine, goal: Partial<TuneOptions>): Promise<Tuning | undefined> {
  if (goal.escape !== undefined) return tuneStudy(study, engine, { ...goal, escape: goal.escape });
  if ([goal.vary, goal.maxLoss, goal.range].every((option) => option === undefined)) return undefined;
  throw new OutrunError('--escape: is missing. To tune first, give the escape rate wanted, such as --escape 0.75.');
}

import { findNamed, OutrunError, unknownName } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { sum } from '../base/objects.js';
import { validate } from '../base/validate.js';
import { type Catalogue, catalogueOf, strategiesFor } from './catalogue.js';
import { cellsAt, checkAxis } from './cells.js';
import { checkEncounter } from './check-encounter.js';
import {
  type Config,
  configSchema,
  DEFAULT_TRIALS,
  type PartyConfig,
  type StudyConfig,
  trialsSchema,
} from './config.js';
import { type ReadParty, resolveParty, withFilesRead } from './party.js';
import { chooseStrategy, strategyNamed } from './strategies.js';
import { isListed, type Params, type Study } from './study.js';

/** What a command line or a library call may change about a config. */
export interface Overrides {
  /** Only these studies. */
  readonly study?: string | readonly string[];
  /** These strategies, in place of each study's own list. */
  readonly strategy?: string | readonly string[];
  /** Holds axes at these values, in the sweep and at the main point. */
  readonly at?: Params;
  /** In place of each study's party. Listed characters take `size` and `level` out of the sweep. */
  readonly party?: PartyConfig;
  readonly seed?: string | number;
  readonly trials?: number;
}

export interface Surroundings {
  readonly builtins: Catalogue;
  /** What messages call the config: its file's name. */
  readonly source?: string;
  /** Without it, a config may name no files. */
  readonly readParty?: ReadParty;
}

const FIRST_TRIALS_FOR_PRECISION = 1000;
/** Shared among the party's absences, so that a large party's don't take longer than the study itself. */
const ABSENCE_TRIALS = 20_000;

export const noFiles: ReadParty = (path) => {
  throw new OutrunError(`${path}: files cannot be read from here. List the characters themselves.`);
};

const sourceOf = ({ source = 'config' }: Surroundings) => `${source}:`;
export const nameOf = ({ name, encounter }: StudyConfig): string =>
  name ?? (typeof encounter === 'string' ? encounter : encounter.name);

export const checkConfig = (input: unknown, surroundings: Surroundings): Config =>
  validate(configSchema, input, sourceOf(surroundings)) as Config;

/** The studies of a config, ready to play, or an error that gives the place and the fix. */
export async function resolveStudies(input: unknown, surroundings: Surroundings, overrides: Overrides = {}) {
  const config = checkConfig(input, surroundings);
  const names = config.studies.map(nameOf);
  refuseRepeats(names, `${sourceOf(surroundings)} studies`, 'Give each a `name` of its own.');
  const wanted = [overrides.study ?? names].flat();
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new OutrunError(`--study: ${unknownName('study', unknown, names)}`);

  const resolved: Study[] = [];
  for (const [index, name] of names.entries()) {
    if (wanted.includes(name)) resolved.push(await resolveStudy(config, index, surroundings, overrides));
  }
  const studies = keepWhere(
    keepWhere(resolved, (study) => withStrategies(study, overrides.strategy)),
    (study) => heldAt(study, overrides.at),
  );
  const cells = sum(studies.map(countCells));
  if (cells > LIMITS.cells) {
    const fix = 'Sweep fewer values, axes or strategies.';
    throw new OutrunError(
      `${sourceOf(surroundings)} the sweeps make ${cells} cells: the limit is ${LIMITS.cells}. ${fix}`,
    );
  }
  for (const study of studies) cellsAt(study);
  return studies;
}

const countCells = ({ sweep, strategies }: Study): number =>
  sweep.reduce((cells, { values }) => cells * values.length, strategies.length);

async function resolveStudy(config: Config, index: number, surroundings: Surroundings, overrides: Overrides) {
  const given = config.studies[index];
  const place = `${sourceOf(surroundings)} studies[${index}]`;
  const { builtins, readParty = noFiles } = surroundings;
  const catalogue = catalogueOf(config, given, builtins);
  const encounter =
    typeof given.encounter === 'string'
      ? findNamed(catalogue.encounters, given.encounter, 'encounter', `${place}.encounter`)
      : checkEncounter(given.encounter, `${place}.encounter`);
  const entries = given.strategies ?? strategiesFor(catalogue, encounter.name);
  if (entries.length === 0) throw new OutrunError(`${place}.strategies: is missing. List those to play.`);
  const strategies = entries.map((entry, i) =>
    chooseStrategy({ encounter, catalogue }, entry, `${place}.strategies[${i}]`),
  );
  if (given.typical !== undefined && !strategies.some(({ name }) => name === given.typical)) {
    strategies.push(chooseStrategy({ encounter, catalogue }, given.typical, `${place}.typical`));
  }
  const [partyInput, partyPlace] = overrides.party ? [overrides.party, '--party'] : [given.party, `${place}.party`];
  const { party, sheets, notes } = await resolveParty(partyInput, partyPlace, catalogue.features, readParty);
  const dropped = overrides.party && isListed(party) ? ['size', 'level'] : [];

  const study: Study = {
    index,
    name: nameOf(given),
    place,
    seed: String(overrides.seed ?? config.seed ?? 'outrun'),
    encounter,
    catalogue,
    strategies,
    typical: given.typical ?? encounter.typical,
    party,
    sheets,
    notes,
    rules: validate(encounter.settings, await withFilesRead(given.rules ?? {}, readParty), `${place}.rules`),
    readings: given.readings ?? [],
    fixed: given.dcShift === undefined ? {} : { dcShift: given.dcShift },
    sweep: Object.entries(given.sweep ?? {}).flatMap(([name, values]) =>
      dropped.includes(name) ? [] : { name, values },
    ),
    ...trialCounts(given, overrides, isListed(party) ? party.length : party.size, place),
    expect: given.expect ?? [],
  };
  checkStudy(study, dropped);
  return study;
}

function trialCounts(
  { trials, precision, absenceTrials }: StudyConfig,
  overrides: Overrides,
  size: number,
  place: string,
) {
  if (trials !== undefined && precision !== undefined) {
    throw new OutrunError(`${place}: has both \`trials\` and \`precision\`. Keep one.`);
  }
  const fixed = overrides.trials === undefined ? trials : validate(trialsSchema, overrides.trials, '--trials');
  const absences = {
    absenceTrials: absenceTrials ?? Math.min(Math.ceil(ABSENCE_TRIALS / size), fixed ?? ABSENCE_TRIALS),
  };
  if (fixed === undefined && precision) return { trials: FIRST_TRIALS_FOR_PRECISION, precision, ...absences };
  return { trials: fixed ?? DEFAULT_TRIALS, ...absences };
}

function checkStudy(study: Study, droppedAxes: readonly string[]): void {
  const { place, encounter, strategies, sweep } = study;
  const names = strategies.map(({ name }) => name);
  refuseRepeats(names, `${place}.strategies`, 'List each once, or give them different names.');
  const readings = Object.keys(encounter.readings ?? {});
  const unknown = study.readings.find((name) => !readings.includes(name));
  if (unknown) throw new OutrunError(`${place}.readings: ${unknownName('reading', unknown, readings)}`);
  refuseRepeats(study.readings, `${place}.readings`, 'List each once.');
  for (const { name, values } of sweep) {
    checkAxis(study, name, `${place}.sweep`);
    refuseRepeats(values, `${place}.sweep.${name}`, 'List each value once.');
  }
  for (const [index, { strategy, where = {} }] of study.expect.entries()) {
    const here = `${place}.expect[${index}]`;
    if (strategy !== undefined && !names.includes(strategy)) {
      throw new OutrunError(`${here}.strategy: in this study, ${unknownName('strategy', strategy, names)}`);
    }
    for (const axis of Object.keys(where)) if (!droppedAxes.includes(axis)) checkAxis(study, axis, `${here}.where`);
  }
}

function refuseRepeats(values: readonly unknown[], place: string, fix: string): void {
  const seen = new Set<string>();
  for (const value of values.map((value) => JSON.stringify(value))) {
    if (seen.has(value)) throw new OutrunError(`${place}: has ${value.slice(0, 80)} twice. ${fix}`);
    seen.add(value);
  }
}

/** An override that suits only some studies, such as one encounter's strategy, selects them. If it suits none, it is an error. */
function keepWhere(studies: readonly Study[], change: (study: Study) => Study): Study[] {
  const errors: unknown[] = [];
  const kept = studies.flatMap((study) => {
    try {
      return change(study);
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (kept.length === 0) throw errors[0];
  return kept;
}

function withStrategies(study: Study, names: Overrides['strategy']): Study {
  if (names === undefined) return study;
  return { ...study, strategies: [...new Set([names].flat())].map((name) => strategyNamed(study, name)) };
}

function heldAt(study: Study, at: Params = {}): Study {
  for (const axis of Object.keys(at)) checkAxis(study, axis, '--at');
  const sweep = study.sweep.map(({ name, values }) => ({
    name,
    values: name in at ? [at[name]] : values,
  }));
  return { ...study, sweep, fixed: { ...study.fixed, ...at } };
}

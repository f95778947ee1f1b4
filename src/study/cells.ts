import { OutrunError, unknownName } from '../base/errors.js';
import { mergeDeep, valueAt, withValueAt } from '../base/objects.js';
import { validate } from '../base/validate.js';
import type { Character } from '../dnd/character.js';
import { describeSettings, shiftDcs } from '../encounters/describe-settings.js';
import { standardParty, standardPartySchema } from '../party/standard.js';
import { dcShiftSchema } from './config.js';
import { type Cell, isListed, type Params, paramsInWords, type StrategyChoice, type Study } from './study.js';

export const RULES = 'rules.';
export const pathOf = (axis: string) => axis.slice(RULES.length).split('.');

/** Refuses a name that is not an axis of this study, or that could not change anything in it. */
export function checkAxis(study: Study, axis: string, place: string): void {
  if (axis === 'dcShift') return;
  if (axis === 'size' || axis === 'level') {
    if (!isListed(study.party)) return;
    throw new OutrunError(
      `${place}: \`${axis}\` cannot vary for listed characters, whose numbers are their own. Take it out, or use a standard party: { size: 4, level: 5 }.`,
    );
  }
  const settings = describeSettings(study.encounter.settings).map(({ path }) => RULES + path);
  const path = pathOf(axis);
  const inList = axis.startsWith(RULES) && valueAt(study.rules, path.slice(0, -1)) !== undefined;
  const known = (setting: string) =>
    setting === axis || setting.startsWith(`${axis}.`) || (inList && axis.startsWith(`${setting}.`));
  if (axis.startsWith(RULES) && settings.some(known)) return;
  throw new OutrunError(`${place}: ${unknownName('axis', axis, ['size', 'level', 'dcShift', ...settings])}`);
}

/** The value that an axis has when it is not swept. */
export function mainValue(study: Study, axis: string): unknown {
  if (Object.hasOwn(study.fixed, axis)) return study.fixed[axis];
  if (axis === 'dcShift') return 0;
  return (axis.startsWith(RULES) ? valueAt(withPatches(study), pathOf(axis)) : valueAt(study.party, [axis])) ?? null;
}

/** The study's unswept party and settings, as a point of its sweep. */
export const mainPoint = (study: Study): Params =>
  Object.fromEntries(study.sweep.map(({ name }) => [name, mainValue(study, name)]));

/** Every point of the sweep. The last axis varies fastest. */
export const sweepPoints = ({ sweep }: Study): Params[] =>
  sweep.reduce<Params[]>(
    (points, { name, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [name]: value }))),
    [{}],
  );

/** A cell for each strategy, at the main point except where `params` differ. */
export function cellsAt(study: Study, params: Params = {}, strategies = study.strategies): Cell[] {
  const point = { ...study.fixed, ...params };
  const place = Object.keys(params).length > 0 ? `${study.place} at ${paramsInWords(params)}:` : study.place;
  const common = { study: study.index, studyName: study.name, seed: study.seed, encounter: study.encounter.name };
  const [rules, party] = [rulesAt(study, point, place), partyAt(study, point, place)];
  return strategies.map((strategy) => ({ ...common, strategy, params, rules, party }));
}

export const cellAt = (study: Study, strategy: StrategyChoice, params: Params = {}): Cell =>
  cellsAt(study, params, [strategy])[0];

/** Every cell of the sweep, strategy by strategy. */
export function sweepCells(study: Study): Cell[] {
  const byPoint = sweepPoints(study).map((params) => cellsAt(study, params));
  return study.strategies.flatMap((_, strategy) => byPoint.map((cells) => cells[strategy]));
}

const standardParties = new Map<string, readonly Character[]>();

function partyAt({ party }: Study, point: Params, place: string): readonly Character[] {
  if (isListed(party)) return party;
  const wanted = {
    size: 'size' in point ? point.size : party.size,
    level: 'level' in point ? point.level : party.level,
  };
  const { size, level } = validate(standardPartySchema, wanted, place);
  const key = `${size} ${level}`;
  const characters = standardParties.get(key) ?? standardParty(size, level);
  standardParties.set(key, characters);
  return characters;
}

const patchesOf = ({ encounter, readings }: Study) => readings.map((name) => encounter.readings?.[name].rules);

/** The settings with the readings that are plain patches. */
export const withPatches = (study: Study): unknown =>
  patchesOf(study).reduce(
    (rules, patch) => (typeof patch === 'function' ? rules : mergeDeep(rules, patch)),
    study.rules,
  );

/** `rules` with the values that `point` gives to settings. */
export function withAxes(rules: unknown, point: Params): unknown {
  return Object.entries(point).reduce((patched, [axis, value]) => {
    if (!axis.startsWith(RULES)) return patched;
    const path = pathOf(axis);
    const before = valueAt(patched, path);
    return value === null && before === undefined ? patched : withValueAt(patched, path, mergeDeep(before, value));
  }, rules);
}

/** Readings go over the study's settings, and the sweep over both. Then come `dcShift`, and readings that compute. */
function rulesAt(study: Study, point: Params, place: string): unknown {
  const { settings, faults } = study.encounter;
  const rulesPlace = place.endsWith(':') ? `${place} rules` : `${place}.rules`;
  let rules = withAxes(withPatches(study), point);
  if (rules !== study.rules) rules = validate(settings, rules, rulesPlace);
  if ('dcShift' in point) rules = shiftDcs(settings, rules, validate(dcShiftSchema, point.dcShift, `${place} dcShift`));
  for (const patch of patchesOf(study)) if (typeof patch === 'function') rules = mergeDeep(rules, patch(rules));
  const found = [...(faults?.(rules) ?? [])].slice(0, 8).map(([path, fault]) => `${rulesPlace}.${path}: ${fault}`);
  if (found.length > 0) throw new OutrunError(found.join('\n'));
  return rules;
}

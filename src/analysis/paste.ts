import { sameValue } from '../base/differences.js';
import { isRecord } from '../base/objects.js';
import { withAxes, withPatches } from '../study/cells.js';
import type { StudyConfig } from '../study/config.js';
import { isListed, type Params, type Study } from '../study/study.js';

/** Keys for a study in a config, each to stand in place of the one that it has. */
export type StudyPatch = Pick<StudyConfig, 'party' | 'dcShift' | 'rules' | 'readings' | 'strategies'>;

/** What `value` has that `base` has not, in the form that merges over it. */
export function changes(base: unknown, value: unknown): unknown {
  if (sameValue(base, value)) return undefined;
  if (!isRecord(base) || !isRecord(value)) return value;
  const changed = Object.entries(value).map(([key, child]) => [key, changes(base[key], child)]);
  return Object.fromEntries(changed.filter(([, child]) => child !== undefined));
}

/** The keys that move a study's main point to `params`. */
export function patchFor(study: Study, params: Params): StudyPatch {
  const point = { ...study.fixed, ...params };
  const { dcShift, size, level } = point as Partial<Record<string, number>>;
  const party = !isListed(study.party) &&
    (size ?? level) && { size: size ?? study.party.size, level: level ?? study.party.level };
  return { ...(party && { party }), ...(dcShift !== undefined && { dcShift }), ...rulesPatch(study, point) };
}

function rulesPatch(study: Study, point: Params): StudyPatch {
  const { settings, readings: known } = study.encounter;
  const written = (rules: unknown) => (changes(settings.parse({}), rules) ?? {}) as StudyPatch['rules'];
  const rules = withAxes(study.rules, point);
  if (rules === study.rules) return {};
  const inForce = withAxes(withPatches(study), point);
  if (sameValue(withPatches({ ...study, rules }), inForce)) return { rules: written(rules) };
  // A reading would go over the pasted value, so the plain readings are written out as settings instead.
  const readings = study.readings.filter((name) => typeof known?.[name].rules === 'function');
  return { rules: written(inForce), readings };
}

import { changes } from '../../analysis/paste.js';
import { valueAt, withValueAt } from '../../base/objects.js';
import type { AnyEncounter } from '../../encounters/encounter.js';
import { edit, plan } from './store.js';
import { type Choices, withChoices } from './work.js';

export type Path = readonly string[];

const defaults = new WeakMap<AnyEncounter['settings'], unknown>();

export function defaultRules({ settings }: AnyEncounter): unknown {
  if (!defaults.has(settings)) defaults.set(settings, settings.parse({}));
  return defaults.get(settings);
}

/** As the form shows it: before any reading or shift of the DCs. */
export const ruleAt = (path: Path): unknown => valueAt(plan.value.study.rules, path);

export const choose = (choices: Choices, gesture?: unknown) => edit((work) => withChoices(work, choices), gesture);

/** Only what differs from the defaults is kept, so `undefined` puts a setting back. */
export function setRule(path: Path, value: unknown, gesture?: unknown) {
  const { encounter, rules } = plan.value.study;
  const changed = changes(defaultRules(encounter), withValueAt(rules, path, value));
  return choose({ rules: changed as Choices['rules'] }, gesture);
}

import { z } from 'zod';
import { OutrunError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { validate } from '../base/validate.js';
import type { AnyEncounter } from '../encounters/encounter.js';

const labels = z.record(z.string(), z.string());
/** Each is one bit of a number that a trial keeps. */
const fewLabels = labels.refine(
  (few) => Object.keys(few).length <= LIMITS.options,
  `has too many: the limit is ${LIMITS.options}.`,
);

const encounterSchema = z.looseObject({
  title: z.string(),
  summary: z.string(),
  settings: z.custom(
    (settings) => settings instanceof z.ZodType,
    'must be a schema. Wrap them in `setting.group({ … })`.',
  ),
  outcomes: labels.refine((outcomes) => 'escaped' in outcomes, "must include 'escaped', which the headlines count."),
  decisions: z.array(z.string()),
  damageSources: labels.optional(),
  measures: labels.optional(),
  options: fewLabels.optional(),
  incidents: fewLabels.optional(),
  places: labels.optional(),
});

/** What a strategy has besides its decisions. */
const RESERVED = ['name', 'summary', 'encounter', 'params', 'notes', 'memory', 'remembers', 'luck', 'habits'];

/** The name of the first of its functions that is `async`. */
export const asyncMember = (object: object): string | undefined =>
  Object.entries(object).find(([, member]) => member?.[Symbol.toStringTag] === 'AsyncFunction')?.[0];

/** A config's own encounter, or an error that gives the fix. Configs are loaded without their types being checked. */
export function checkEncounter(encounter: AnyEncounter, place: string): AnyEncounter {
  validate(encounterSchema, encounter, place);
  const reserved = encounter.decisions.find((name) => RESERVED.includes(name));
  if (reserved) {
    throw new OutrunError(`${place}.decisions: every strategy has a \`${reserved}\` of its own. Rename the decision.`);
  }
  if (encounter.places && !encounter.frame) throw new OutrunError(`${place}.places: need a \`frame\` to be mapped on.`);
  const waits = asyncMember(encounter);
  if (waits) throw new OutrunError(`${place}.${waits}: must answer at once. Take \`async\` off it.`);
  return encounter;
}

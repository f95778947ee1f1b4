import { z } from 'zod';
import { OutrunError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { isRecord } from '../../base/objects.js';
import { validate } from '../../base/validate.js';
import { characterSchema } from '../../party/schema.js';
import { type Config, studySchema, trialsSchema } from '../../study/config.js';

/** The version of saved work and of links. Raise it when old ones would be misread, and keep reading them. */
const WORK_FORMAT = 1;

/** What belongs to one encounter. `strategy` is the one whose odds are shown in full. */
const choicesSchema = studySchema
  .pick({ rules: true, readings: true, dcShift: true, strategies: true })
  .extend({ strategy: z.string().optional() });

const setupSchema = z.strictObject({
  encounter: z.string(),
  party: z.array(characterSchema).min(1).max(LIMITS.partySize),
  seed: z.string().max(200),
  trials: trialsSchema,
  choices: choicesSchema,
});

const percent = z.number().min(0).max(100).optional();

/** Without `vary`, any of the main settings may change. */
const targetSchema = z.strictObject({ escape: percent, maxLoss: percent, vary: z.string().optional() });

const workSchema = z.strictObject({
  format: z.literal(WORK_FORMAT),
  setup: setupSchema,
  /** The choices made for the other encounters, by name, to come back to. */
  shelved: z.record(z.string(), choicesSchema),
  pinned: setupSchema.optional(),
  target: targetSchema.optional(),
});

export type Choices = z.output<typeof choicesSchema>;
/** One version of an encounter: a study of a config, without a sweep. */
export type Setup = z.output<typeof setupSchema>;
/** All that is saved, and all that a link holds. */
export type Work = z.output<typeof workSchema>;

export const EXAMPLE: Work = {
  format: WORK_FORMAT,
  setup: {
    encounter: 'crossing',
    party: [
      { name: 'Brannoc', class: 'fighter', level: 6 },
      { name: 'Isaude', class: 'cleric', level: 6 },
      { name: 'Pell', class: 'rogue', level: 6 },
      { name: 'Oriel', class: 'wizard', level: 6 },
    ],
    seed: 'outrun',
    trials: 50_000,
    choices: {},
  },
  shelved: {},
};

export function checkWork(input: unknown, source: string): Work {
  if (isRecord(input) && Number(input.format) > WORK_FORMAT) {
    throw new OutrunError(`${source}: comes from a newer Outrun. Open it with the latest version of this page.`);
  }
  return validate(workSchema, input, `${source}:`);
}

/** The config that the page plays, and that the command line plays to the same numbers. */
export function configOf({ encounter, party, seed, trials, choices }: Setup): Config {
  const { strategy: typical, ...chosen } = choices;
  return { format: 1, seed, studies: [{ encounter, party, ...chosen, typical, trials }] } as Config;
}

export const withChoices = (work: Work, choices: Choices): Work =>
  withSetup(work, { choices: { ...work.setup.choices, ...choices } });

export const withSetup = (work: Work, setup: Partial<Setup>): Work => ({ ...work, setup: { ...work.setup, ...setup } });

/** `work` with `setup` in front. The choices for the encounter that it displaces are shelved. */
export function bringingForward(work: Work, setup: Setup): Work {
  const { [setup.encounter]: _, ...shelved } = { ...work.shelved, [work.setup.encounter]: work.setup.choices };
  return { ...work, setup, shelved };
}

export const withEncounter = (work: Work, encounter: string): Work =>
  encounter === work.setup.encounter
    ? work
    : bringingForward(work, { ...work.setup, encounter, choices: work.shelved[encounter] ?? {} });

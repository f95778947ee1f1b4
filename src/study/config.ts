import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { isRecord } from '../base/objects.js';
import type { Feature } from '../dnd/feature.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Strategy } from '../encounters/strategy.js';
import type { CharacterInput } from '../party/schema.js';
import type { standardPartySchema } from '../party/standard.js';

export const DEFAULT_TRIALS = 20_000;

export const isEncounter = (value: unknown): value is AnyEncounter =>
  isRecord(value) && typeof value.name === 'string' && typeof value.compile === 'function';
export const isStrategy = (value: unknown): value is Strategy =>
  isRecord(value) && typeof value.name === 'string' && isEncounter(value.encounter);
const isFeature = (value: unknown): value is Feature => isRecord(value) && typeof value.name === 'string';

const name = z.string().min(1).max(200);

export const trialsSchema = z.int().min(1).max(LIMITS.trials);
export const shareSchema = z.number().min(0).max(1);
export const dcShiftSchema = z.int().min(-30).max(30);

export const tunedStrategySchema = z.strictObject({
  strategy: name,
  params: z.record(z.string(), z.number()).describe("Values for the strategy's declared parameters."),
  name: name.optional().describe('What reports call it.'),
});

const range = (most: number) =>
  z
    .strictObject({ min: z.number().min(0).max(most).optional(), max: z.number().min(0).max(most).optional() })
    .refine(({ min, max }) => min !== undefined || max !== undefined, 'needs a `min`, a `max` or both.')
    .refine(({ min = 0, max = Number.POSITIVE_INFINITY }) => min <= max, 'has a `min` above its `max`. Swap them.')
    .optional();

const expectationSchema = z.strictObject({
  strategy: name.optional().describe('Every strategy of the study, unless given.'),
  where: z.record(z.string(), z.unknown()).optional().describe('Holds only cells with these values of the sweep.'),
  escapeRate: range(1),
  anyDown: range(1),
  anyDead: range(1),
  anyLost: range(1),
  damage: range(Number.MAX_SAFE_INTEGER).describe("The mean of the party's total."),
  rounds: range(Number.MAX_SAFE_INTEGER).describe('The mean.'),
});

/** The party, the rules and each strategy are checked when the study is resolved, where more is known of them. */
export const studySchema = z.strictObject({
  name: name.optional().describe("What reports and --study call it. The encounter's name, unless given."),
  encounter: z.custom<string | AnyEncounter>(
    (value) => typeof value === 'string' || isEncounter(value),
    "must be an encounter's name, such as 'crossing', or what `defineEncounter` returns.",
  ),
  party: z.unknown().optional().describe("{ size, level }, a file's path, or a list of characters and paths."),
  rules: z.record(z.string(), z.unknown()).nullish().describe("Settings, merged over the encounter's defaults."),
  readings: z.array(name).nullish().describe('Other readings of the rules to switch on.'),
  dcShift: dcShiftSchema.optional().describe('Added to every DC.'),
  strategies: z.array(z.unknown()).min(1).max(200).nullish().describe("All of the encounter's own, unless given."),
  typical: name
    .optional()
    .describe(
      "The strategy that this table will play, which headlines and `tune` go by. The encounter's, unless given.",
    ),
  sweep: z
    .record(z.string(), z.array(z.unknown()).min(1).max(LIMITS.cells))
    .nullish()
    .describe("Values to try of `size`, `level`, `dcShift` or any setting, such as 'rules.gallop.dc'."),
  trials: trialsSchema.optional().describe(`Trials a cell: ${DEFAULT_TRIALS} unless this or \`precision\` is given.`),
  precision: z
    .number()
    .min(1e-5)
    .max(0.5)
    .optional()
    .describe('Plays each cell until the 95% interval of its escape rate is this narrow on each side.'),
  absenceTrials: z
    .int()
    .min(0)
    .max(LIMITS.trials)
    .optional()
    .describe('Trials played without each PC in turn. 0 leaves that out of the report.'),
  expect: z.array(expectationSchema).nullish().describe('What `outrun check` holds the results to.'),
});

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(1).optional().describe('The version of the config format.'),
  seed: z.union([z.string(), z.number()], 'must be text or a number.').optional().describe('Any word or number.'),
  features: z.array(z.custom<Feature>(isFeature, 'must be what `defineFeature` returns.')).optional(),
  studies: z.array(studySchema).min(1).max(1000),
});

export type Expectation = z.output<typeof expectationSchema>;
export type StandardParty = z.output<typeof standardPartySchema>;
export type PartyConfig = StandardParty | string | readonly (CharacterInput | string)[];
export type StrategyConfig = string | Strategy | z.input<typeof tunedStrategySchema>;

export interface StudyConfig extends Omit<z.input<typeof studySchema>, 'party' | 'strategies'> {
  party?: PartyConfig;
  strategies?: readonly StrategyConfig[];
}

export interface Config extends Omit<z.input<typeof configSchema>, 'studies'> {
  studies: readonly StudyConfig[];
}

export const defineConfig = (config: Config): Config => config;

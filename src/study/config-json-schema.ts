import { z } from 'zod';
import { recordOf } from '../base/objects.js';
import { resourceOf } from '../dnd/feature.js';
import { describeSettings } from '../encounters/describe-settings.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import { HABITS_SUFFIX } from '../encounters/strategy.js';
import { CLASS_NAMES } from '../party/classes.js';
import { characterSchema } from '../party/schema.js';
import { standardPartySchema } from '../party/standard.js';
import { type Catalogue, strategiesFor } from './catalogue.js';
import { configSchema, dcShiftSchema, studySchema, tunedStrategySchema } from './config.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const DRAFT = 'http://json-schema.org/draft-07/schema#';

/** The JSON Schema of a JSON or YAML config, which can name only what is in the catalogue. */
export function configJsonSchema(catalogue: Catalogue): JsonSchema {
  const { encounters } = catalogue;
  const study = studySchema.extend({
    encounter: oneOf(encounters.map(({ name, summary }) => [name, summary])),
    party: like(studySchema.shape.party, partySchema(catalogue)).optional(),
  });
  const byEncounter = encounters.map((encounter) => ({
    if: { properties: { encounter: { const: encounter.name } } },
    // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
    then: { properties: particularsOf(encounter, catalogue) },
  }));
  const studies = z.array(study.meta({ allOf: byEncounter })).min(1);
  const schema = embedded(configSchema.omit({ features: true }).extend({ studies }));
  return { $schema: DRAFT, title: 'An Outrun config', ...schema };
}

/** Outrun's own marks on settings mean nothing to an editor, and a strict validator refuses them. */
const MARKS = ['dc', 'ruling', 'key', 'sensible', 'step', 'unit', 'dice'];

function embedded(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ jsonSchema: node }) {
      // Dice and choices may be written as plain numbers.
      if (node.dice) Object.assign(node, { type: ['string', 'integer'] });
      const numbers = node.enum?.filter((choice) => /^\d+$/.test(String(choice))).map(Number) ?? [];
      if (numbers.length > 0)
        Object.assign(node, { type: undefined, enum: [...new Set([...(node.enum ?? []), ...numbers])] });
      for (const mark of MARKS) delete node[mark];
      delete node.readOnly;
    },
  });
  return json;
}

/** `schema` under the description of the looser field that it stands in for. */
const like = <Schema extends z.ZodType>(field: z.ZodType, schema: Schema) => schema.describe(field.description ?? '');

/** Names, each with the summary that an editor shows for it. */
const oneOf = (choices: readonly (readonly [name: string, summary?: string])[]) =>
  z.union(choices.map(([name, summary = '']) => z.literal(name).describe(summary)));

function partySchema({ features }: Catalogue) {
  const { shape } = characterSchema;
  const featureList = z.array(oneOf(features.map(({ name, summary }) => [name, summary])));
  const pools = [...new Set(features.flatMap((feature) => resourceOf(feature) ?? []))];
  const count = shape.resources.unwrap().valueType.optional();
  const character = characterSchema.extend({
    class: like(shape.class.unwrap(), z.union([z.enum(CLASS_NAMES), shape.class.unwrap()])).optional(),
    features: like(shape.features.unwrap(), featureList).optional(),
    extraFeatures: like(shape.extraFeatures.unwrap(), featureList).optional(),
    resources: like(shape.resources.unwrap(), z.strictObject(recordOf(pools, () => count))).optional(),
  });
  return z.union([standardPartySchema, z.string(), z.array(z.union([character, z.string()])).min(1)]);
}

function particularsOf(encounter: AnyEncounter, catalogue: Catalogue): Record<string, JsonSchema> {
  const strategy = oneOf(
    strategiesFor(catalogue, encounter.name).flatMap(({ name, summary }) => [
      [name, summary] as const,
      [name + HABITS_SUFFIX, `${name}, using the party's features well.`] as const,
    ]),
  );
  const readings = Object.entries(encounter.readings ?? {}).map(([name, { reading }]) => [name, reading] as const);
  const settings = describeSettings(encounter.settings).map(({ path, description }) => [
    `rules.${path}`,
    z.array(z.unknown()).describe(description),
  ]);
  const { size, level } = standardPartySchema.shape;
  const axes = {
    size: z.array(size),
    level: z.array(level),
    dcShift: z.array(dcShiftSchema),
    ...Object.fromEntries(settings),
  };
  return {
    rules: { anyOf: [embedded(encounter.settings), { type: 'null' }] },
    readings: embedded(z.array(readings.length > 0 ? oneOf(readings) : z.never()).nullable()),
    strategies: embedded(z.array(z.union([strategy, tunedStrategySchema.extend({ strategy })])).nullable()),
    typical: embedded(z.union([strategy, z.string()])),
    sweep: { ...embedded(z.object(axes).partial()), type: ['object', 'null'], propertyNames: { pattern: AXIS } },
  };
}

const AXIS = '^(size|level|dcShift|rules\\..+)$';

import { z } from 'zod';
import { LIMITS } from '../base/limits.js';
import { diceSchema } from '../dice/schema.js';

/** What a setting says about itself, besides its type, default and description. */
export interface Marks {
  /** `dcShift` moves it. */
  readonly dc?: boolean;
  /** Ours, and not in the source. */
  readonly ruling?: boolean;
  /** One of the few that a form shows first. */
  readonly key?: boolean;
  /** The values that a GM might really try: what `tune` searches, in steps of `step`. */
  readonly sensible?: readonly [least: number, most: number];
  /** 1 unless given. `sensitivity` moves a setting by this much. */
  readonly step?: number;
  readonly unit?: string;
  /** It holds a dice expression. */
  readonly dice?: boolean;
}

type Bounded = Marks & { readonly min?: number; readonly max?: number };

const described = <Schema extends z.ZodType>(schema: Schema, description: string, marks: Marks) =>
  schema.meta({ description, ...marks });

/** A whole number, from 0 unless `min` is given. */
function count(value: number, description: string, { min = 0, max = 1000, ...marks }: Bounded = {}) {
  return described(z.int().min(min).max(max).default(value), description, marks);
}

function number(value: number, description: string, { min = 0, max = 10_000, ...marks }: Bounded = {}) {
  return described(z.number().min(min).max(max).default(value), description, marks);
}

/** Builders for an encounter's settings. Each takes a default and a description, and gives a zod schema. */
export const setting = {
  count,
  number,
  /** A DC or an AC, which `dcShift` moves. */
  dc: (value: number, description: string, marks: Marks = {}) =>
    count(value, description, { max: 60, dc: true, sensible: [5, 25], ...marks }),
  feet: (value: number, description: string, marks: Bounded = {}) =>
    number(value, description, { max: LIMITS.feet, unit: 'ft', step: 5, ...marks }),
  dice: (value: string, description: string, marks: Marks = {}) =>
    described(diceSchema.default(value), description, { dice: true, ...marks }),
  flag: (value: boolean, description: string, marks: Marks = {}) =>
    described(z.boolean().default(value), description, marks),
  /** The first of `choices` is the default. */
  choice: <const Choices extends readonly [string, ...string[]]>(
    choices: Choices,
    description: string,
    marks: Marks = {},
  ) => {
    const schema = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.enum(choices));
    return described(schema.default(choices[0] as never), description, marks);
  },
  /** Settings under one name. Any of them, or all, may be left out, and an unknown one is refused. */
  group: <Shape extends z.ZodRawShape>(shape: Shape, description?: string) =>
    z
      .strictObject(shape)
      .prefault({} as never)
      .meta({ description }),
};

/** Settings that the engine itself reads. Spread them into an encounter's own. */
export const commonSettings = {
  exhaustion: setting.choice(['2014', '2024'], "Which edition's exhaustion applies."),
  prepared: setting.flag(false, 'Whether a strategy may start with its buffs already cast, at their cost.'),
};

import { z } from 'zod';
import { isRecord } from '../base/objects.js';
import type { Marks } from './settings.js';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** One setting, as forms, docs and `outrun list` show it. */
export interface SettingInfo extends Marks {
  /** Under `rules`, such as 'gallop.dc'. */
  readonly path: string;
  readonly kind: 'integer' | 'number' | 'boolean' | 'choice' | 'dice' | 'list' | 'other';
  readonly description: string;
  readonly default?: unknown;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
}

const schemas = new WeakMap<z.ZodType, JsonSchema>();

/** The JSON Schema of what a user may write, with each setting's marks on it. */
export function jsonSchemaOf(settings: z.ZodType): JsonSchema {
  const schema = schemas.get(settings) ?? z.toJSONSchema(settings, { io: 'input', unrepresentable: 'any' });
  schemas.set(settings, schema);
  return schema;
}

/** Every setting, in the schema's order. A list counts as one. */
export function describeSettings(settings: z.ZodType): SettingInfo[] {
  const describe = (node: JsonSchema, value: unknown, path: string[]): SettingInfo[] => {
    if (node.properties) {
      return Object.entries(node.properties).flatMap(([key, child]) =>
        describe(child as JsonSchema, isRecord(value) ? value[key] : undefined, [...path, key]),
      );
    }
    return [infoOf(node, path, value)];
  };
  return describe(jsonSchemaOf(settings), settings.safeParse({}).data, []);
}

/** As `describeSettings`, with those inside a list's items or an optional group after it: 'areas', 'areas[].dc'. */
export function describeEverySetting(settings: z.ZodType): SettingInfo[] {
  const inside = (parent: JsonSchema, path: string): SettingInfo[] =>
    alternatives(parent).flatMap(({ items, properties = {} }) => [
      ...(isRecord(items) ? inside(items, `${path}[]`) : []),
      ...Object.entries(properties as Record<string, JsonSchema>).flatMap(([key, node]) => {
        const [own, below] = [[infoOf(node, [path, key], node.default)], inside(node, `${path}.${key}`)];
        // A group that describes itself, such as a whole character, is one entry.
        return !node.properties ? [...own, ...below] : node.description ? own : below;
      }),
    ]);
  const nodeAt = (path: string) =>
    path.split('.').reduce((node, key) => (node.properties?.[key] ?? {}) as JsonSchema, jsonSchemaOf(settings));
  const all = describeSettings(settings).flatMap((info) => [info, ...inside(nodeAt(info.path), info.path)]);
  return all.filter((info, index) => all.findIndex(({ path }) => path === info.path) === index);
}

function infoOf(node: JsonSchema, path: readonly string[], value?: unknown): SettingInfo {
  const { dc, ruling, key, sensible, step, unit } = node as Marks;
  const bounds = { min: node.minimum, max: node.maximum, choices: node.enum?.map(String) };
  const about = { path: path.join('.'), kind: kindOf(node), description: node.description ?? '', default: value };
  return { ...about, ...bounds, dc, ruling, key, sensible, step, unit };
}

/** The number at `path`, which may lead into lists, if the schema allows one there. */
export function describeNumber(settings: z.ZodType, path: readonly string[]): SettingInfo | undefined {
  const below = (nodes: JsonSchema[], key: string) =>
    nodes
      .map(
        (node): unknown =>
          node.properties?.[key] ?? node.prefixItems?.[Number(key)] ?? node.items ?? node.additionalProperties,
      )
      .filter(isRecord);
  const nodes = path.reduce<JsonSchema[]>(
    (above, key) => below(above.flatMap(alternatives), key),
    [jsonSchemaOf(settings)],
  );
  const number = nodes.flatMap(alternatives).find(({ type }) => type === 'integer' || type === 'number');
  return number && infoOf({ ...nodes[0], ...number }, path);
}

function kindOf(node: JsonSchema): SettingInfo['kind'] {
  if (node.dice) return 'dice';
  if (node.enum) return 'choice';
  if (alternatives(node).some(({ type }) => type === 'array')) return 'list';
  return node.type === 'integer' || node.type === 'number' || node.type === 'boolean' ? node.type : 'other';
}

/** `rules` with `shift` added to every setting that is marked as a DC, in lists too. */
export function shiftDcs(settings: z.ZodType, rules: unknown, shift: number): unknown {
  const shifted = (nodes: JsonSchema[], value: unknown): unknown => {
    const all = nodes.flatMap(alternatives);
    const within = (pick: (node: JsonSchema) => unknown) => all.map(pick).filter(isRecord);
    if (typeof value === 'number') return all.some((node) => node.dc) ? value + shift : value;
    if (Array.isArray(value)) {
      const items = within((node) => node.items);
      return value.map((item) => shifted(items, item));
    }
    if (!isRecord(value)) return value;
    const entries = Object.entries(value).map(([key, child]) => {
      const schemas = within((node) => node.properties?.[key] ?? node.additionalProperties);
      return [key, shifted(schemas, child)];
    });
    return Object.fromEntries(entries);
  };
  return shift === 0 ? rules : shifted([jsonSchemaOf(settings)], rules);
}

export const alternatives = (node: JsonSchema): JsonSchema[] => [
  node,
  ...(node.anyOf ?? node.oneOf ?? []).flatMap(alternatives),
];

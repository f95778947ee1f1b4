import type { z } from 'zod';
import { OutrunError, unknownName } from './errors.js';
import { valueAt } from './objects.js';

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

const MOST_ISSUES = 8;

/** `input` as `schema` reads it, or an error that gives the place and the fix for each fault, starting from `place`. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown, place: string): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.flatMap((issue) => explain(issue, [], schema, input));
  const lines = faults.slice(0, MOST_ISSUES).map(([path, fault]) => `${placeAt(place, path)}: ${fault}`);
  throw new OutrunError([...new Set(lines)].join('\n'));
}

const stepsOf = (path: Path) => path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');

/** As one would write it in JavaScript: `rules.areas[2].rounds`. */
export const pathInWords = (path: Path): string => stepsOf(path).replace(/^\./, '');

/** A place further in. One that ends in a colon, such as a file's name, is no part of the path. */
export const placeAt = (place: string, path: Path): string =>
  place.endsWith(':') ? `${place} ${pathInWords(path)}`.replace(/: $/, '') : place + stepsOf(path);

function explain(issue: Issue, above: Path, schema: z.ZodType, input: unknown): [Path, string][] {
  const path = [...above, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    const known = [...new Set(keysAt(schema, path))];
    return issue.keys.map((key) => [path, unknownName('setting', key, known)]);
  }
  if (issue.code === 'invalid_union') {
    // The branch of the right type is the one that the user meant.
    const meant = issue.errors
      .filter((branch) => !branch.some(({ code, path }) => code === 'invalid_type' && path.length === 0))
      .sort((a, b) => a.length - b.length)
      .at(0);
    if (meant) return meant.flatMap((inner) => explain(inner, path, schema, input));
  }
  return [[path, faultOf(issue, valueAt(input, path))]];
}

const TYPE_WORDS: Partial<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'a group of settings',
  record: 'a group of settings',
};

function faultOf(issue: Issue, found: unknown): string {
  const mustBe = (wanted: string) =>
    found === undefined ? `is missing. Give ${wanted}.` : `must be ${wanted}, not ${shown(found)}.`;
  switch (issue.code) {
    case 'invalid_type':
      return mustBe(TYPE_WORDS[issue.expected] ?? issue.expected);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      return typeof found === 'string' ? unknownName('choice', found, choices) : mustBe(choices.join(' or '));
    }
    case 'too_small':
      if (issue.origin === 'number') return mustBe(`${issue.inclusive ? 'at least' : 'over'} ${issue.minimum}`);
      return issue.minimum === 1 ? 'must not be empty.' : `must have a length of at least ${issue.minimum}.`;
    case 'too_big':
      if (issue.origin === 'number') return mustBe(`${issue.inclusive ? 'at most' : 'under'} ${issue.maximum}`);
      return `is too long: the limit is ${issue.maximum}.`;
    default:
      return issue.message;
  }
}

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'a group of settings';
}

/** The keys that an object at `path` may have. */
function keysAt(schema: z.core.$ZodType, path: Path): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return keysAt(def.innerType, path);
  switch (def.type) {
    case 'pipe':
      return [def.in, def.out].flatMap((side) => keysAt(side, path));
    case 'union':
      return def.options.flatMap((option) => keysAt(option, path));
    case 'array':
      return path.length > 0 ? keysAt(def.element, path.slice(1)) : [];
    case 'record':
      return path.length > 0 ? keysAt(def.valueType, path.slice(1)) : [];
    case 'object':
      if (path.length === 0) return Object.keys(def.shape);
      return Object.hasOwn(def.shape, path[0]) ? keysAt(def.shape[String(path[0])], path.slice(1)) : [];
    default:
      return [];
  }
}

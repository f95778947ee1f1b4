import { isRecord } from '../../base/objects.js';

/** The language of the config that a snippet is for. */
export type Syntax = 'code' | 'json' | 'yaml';

function field([key, value]: [string, unknown], syntax: Syntax): string {
  const isBare = syntax !== 'json' && /^[a-z]\w*$/i.test(key);
  return `${isBare ? key : JSON.stringify(key)}: ${literal(value, syntax)}`;
}

const fieldsOf = (record: object, syntax: Syntax) =>
  Object.entries(record).flatMap((entry) => (entry[1] === undefined ? [] : field(entry, syntax)));

function literal(value: unknown, syntax: Syntax): string {
  if (Array.isArray(value)) return `[${value.map((item) => literal(item, syntax)).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = fieldsOf(value, syntax);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/** Keys of a study, one a line. */
export const keysSnippet = (keys: object, syntax: Syntax): string =>
  fieldsOf(keys, syntax).join(syntax === 'yaml' ? '\n' : ',\n') + (syntax === 'code' ? ',' : '');

/** One entry of a list. */
export const entrySnippet = (entry: object, syntax: Syntax): string =>
  `${syntax === 'yaml' ? '- ' : ''}${literal(entry, syntax)}${syntax === 'code' ? ',' : ''}`;

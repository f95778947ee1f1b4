import { parse } from 'yaml';
import { messageOf, OutrunError, tooLarge } from './errors.js';
import { LIMITS } from './limits.js';

/** YAML text as a value. The parser's own limit on aliases refuses an alias bomb. */
export function parseYaml(text: string, fileName: string): unknown {
  if (text.length > LIMITS.typedBytes) throw tooLarge(fileName, LIMITS.typedBytes);
  try {
    return parse(text, { merge: true, logLevel: 'error' });
  } catch (error) {
    throw new OutrunError(`${fileName}: is not valid YAML: ${messageOf(error).trim()}`);
  }
}

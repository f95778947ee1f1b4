import { parse } from 'yaml';
import { messageOf, OutrunError } from './errors.js';
import { LIMITS } from './limits.js';

export function refuseOversized(fileName: string, bytes: number, limit: number = LIMITS.fileBytes): void {
  if (bytes > limit) throw new OutrunError(`${fileName}: is over ${limit / 2 ** 20} MB, the limit.`);
}

/** The value in a YAML file or, under any other name, a JSON one. */
export function parseData(fileName: string, text: string): unknown {
  const isYaml = /\.ya?ml$/i.test(fileName);
  if (isYaml) refuseOversized(fileName, text.length, LIMITS.yamlBytes);
  try {
    // `yaml` itself refuses aliases that multiply.
    return isYaml ? parse(text, { merge: true, logLevel: 'error' }) : JSON.parse(text);
  } catch (error) {
    throw new OutrunError(`${fileName}: is not valid ${isYaml ? 'YAML' : 'JSON'}. ${messageOf(error).slice(0, 400)}`);
  }
}

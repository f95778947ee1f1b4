import { plain } from '../node/inform.js';

export { inform, plain } from '../node/inform.js';

/** Users' text, for a table's cell. */
export const oneLine = (text: string): string => plain(text).replace(/\s+/g, ' ');

/** A command's answer, on stdout. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

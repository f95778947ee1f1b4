import { messageOf, OutrunError } from './errors.js';

/** JSON text as a value. A fault is reported by its line. */
export function parseJson(text: string, fileName: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && ` at line ${text.slice(0, Number(position)).split('\n').length}`;
    // The parser quotes the text near the fault, line breaks and all.
    const fault = messageOf(error)
      .replace(/\s+/g, ' ')
      .replace(/ is not valid JSON$/, '');
    const fix = 'Look for a missing or extra comma, quote or bracket; JSON allows no comments.';
    throw new OutrunError(`${fileName}: is not valid JSON${line ?? ''}: ${fault}. ${fix}`);
  }
}

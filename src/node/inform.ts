import { Console } from 'node:console';
import { stripVTControlCharacters } from 'node:util';

/** Users' text with nothing in it that a terminal would obey. Apply it before adding colour. */
export const plain = (text: string): string => stripVTControlCharacters(text).replace(/(?![\n\t])\p{Cc}/gu, '');

/** A message that is not part of the answer, on stderr. */
export function inform(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

/** Stdout is for the answer alone, so what a config or a strategy logs goes to stderr. */
export function keepConsoleOffStdout(): void {
  globalThis.console = new Console(process.stderr);
}

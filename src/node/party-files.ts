import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { OutrunError } from '../base/errors.js';
import type { ReadCharacter } from '../party/complete.js';
import { NotACharacter, NotAPc, PARTY_FILE, readFoundFile, readPartyFile } from '../party/read.js';
import { readBytes, unreadable } from './files.js';
import { inform } from './inform.js';

/** Hidden files, Office's lock files, and what a project keeps beside its characters. */
const NEVER_A_PARTY = /^(\.|~\$|sim\.config\.|package(-lock)?\.json$|tsconfig\.|results\.)|\.schema\.json$/;

/** The characters in a file, or in the files of a folder. A file there that holds something else is named on stderr. */
export async function readPartyPath(path: string): Promise<ReadCharacter[]> {
  if (!(await stat(path).catch(unreadable(path))).isDirectory()) return readPartyFile(path, await readBytes(path));
  const party: ReadCharacter[] = [];
  for (const file of await partyFilesIn(path)) {
    try {
      party.push(...(await readFound(file)));
    } catch (error) {
      if (!(error instanceof NotACharacter || error instanceof NotAPc)) throw error;
      inform(`Left out: ${error.message}`);
    }
  }
  if (party.length === 0) throw new OutrunError(`${path}: has no character in a JSON, YAML, CSV or TSV file.`);
  return party;
}

/** The files of a folder that may hold characters, in an order that is the same on every system. */
export async function partyFilesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(unreadable(folder));
  return entries
    .filter((entry) => !entry.isDirectory() && PARTY_FILE.test(entry.name) && !NEVER_A_PARTY.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
}

export const readFound = async (path: string): Promise<ReadCharacter[]> => readFoundFile(path, await readBytes(path));

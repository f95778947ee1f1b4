import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReadCharacter } from '../party/complete.js';
import { readPartyFile } from '../party/read.js';

/** The characters in a file, or in the files of a folder. */
export async function readPartyPath(path: string): Promise<ReadCharacter[]> {
  if (!(await stat(path)).isDirectory()) return readPartyFile(path, await readFile(path, 'utf8'));
  const names = (await readdir(path)).sort();
  return (await Promise.all(names.map((name) => readPartyPath(join(path, name))))).flat();
}

import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { messageOf, OutrunError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';

/** A file system error in words: 'no such file or directory'. */
export const reasonOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

export async function readText(path: string, mostBytes: number = LIMITS.fileBytes): Promise<string> {
  const refuse = (error: unknown): never => {
    throw new OutrunError(`${path}: cannot be read (${reasonOf(error)}). Check the path.`);
  };
  if ((await stat(path).catch(refuse)).size > mostBytes) {
    throw new OutrunError(`${path}: is too large: the limit is ${mostBytes / 2 ** 20} MB.`);
  }
  return new TextDecoder().decode(await readFile(path).catch(refuse));
}

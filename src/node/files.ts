import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { messageOf, OutrunError, tooLarge } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';

/** A file system error in words: 'no such file or directory'. */
export const reasonOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

/** A handler for a failure to read `path`. */
export const unreadable =
  (path: string) =>
  (error: unknown): never => {
    throw new OutrunError(`${path}: cannot be read (${reasonOf(error)}). Check the path.`);
  };

export async function readBytes(path: string, mostBytes: number = LIMITS.fileBytes): Promise<Uint8Array> {
  if ((await stat(path).catch(unreadable(path))).size > mostBytes) throw tooLarge(path, mostBytes);
  return readFile(path).catch(unreadable(path));
}

export const readText = async (path: string, mostBytes?: number): Promise<string> =>
  new TextDecoder().decode(await readBytes(path, mostBytes));

export const isFolder = async (path: string): Promise<boolean> =>
  (await stat(path).catch(() => undefined))?.isDirectory() ?? false;

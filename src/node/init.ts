import { writeFile } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findNamed, OutrunError } from '../base/errors.js';
import { builtins } from '../builtins.js';
import type { ReadCharacter } from '../party/complete.js';
import { NotACharacter } from '../party/read.js';
import { DEFAULT_PARTY } from '../study/party.js';
import { type StarterFormat, starterConfig } from '../study/starter.js';
import { reasonOf } from './files.js';
import { inform } from './inform.js';
import { configHere } from './load-config.js';
import { readParty } from './party.js';
import { partyFilesIn, readFound } from './party-files.js';

export const SCHEMA_FILE = new URL('../../config.schema.json', import.meta.url);

export interface InitOptions {
  /** Files and folders. Without any, the character files in the current folder, or else a standard party. */
  readonly party: readonly string[];
  readonly format: StarterFormat;
  /** All of them, unless given. */
  readonly encounter?: readonly string[];
}

/** Writes a starter config into the current folder, once its party is known to read. It never overwrites. */
export async function init({ party, format, encounter }: InitOptions) {
  const existing = configHere();
  if (existing)
    throw new OutrunError(`${existing}: is already here, and was left as it is. Edit it, or use another folder.`);
  const encounters = [...new Set(encounter)].map((name) =>
    findNamed(builtins.encounters, name, 'encounter', '--encounter'),
  );
  const paths = party.length > 0 ? party : await characterFilesHere();
  const sheets: readonly ReadCharacter[] = paths.length > 0 ? await readParty(undefined, { party: paths }) : [];

  const file = `sim.config.${format}`;
  const text = starterConfig(format, {
    catalogue: builtins,
    encounters: encounters.length > 0 ? encounters : builtins.encounters,
    party: paths.length > 0 ? paths.map((path) => withinFolder(path) ?? path) : DEFAULT_PARTY,
    schema: withinFolder(fileURLToPath(SCHEMA_FILE)) ?? SCHEMA_FILE.href,
  });
  await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
    throw new OutrunError(`${file}: cannot be written (${reasonOf(error)}).`);
  });
  return { file, sheets };
}

async function characterFilesHere(): Promise<string[]> {
  const found: string[] = [];
  for (const file of await partyFilesIn('.')) {
    try {
      await readFound(file);
      found.push(file);
    } catch (error) {
      if (!(error instanceof OutrunError)) throw error;
      if (!(error instanceof NotACharacter)) inform(`Left out: ${error.message}`);
    }
  }
  return found;
}

/** A path inside the current folder, written so that the folder can move, to another system too. */
function withinFolder(path: string): string | undefined {
  const steps = relative('.', path);
  return isAbsolute(steps) || steps.split(sep)[0] === '..' ? undefined : `./${steps.replaceAll(sep, '/')}`;
}

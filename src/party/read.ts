import { parse } from 'yaml';
import { completeCharacter, type ReadCharacter } from './complete.js';

/** The characters in a file. */
export function readPartyFile(fileName: string, text: string): ReadCharacter[] {
  return [parse(text)].flat().map((entry) => completeCharacter(entry, `${fileName}:`));
}

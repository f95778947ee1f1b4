import { z } from 'zod';
import { validate } from '../base/validate.js';
import type { Character } from '../dnd/character.js';
import { CLASS_NAMES } from './classes.js';
import { completeCharacter, type ReadCharacter } from './complete.js';
import { TOP_LEVEL } from './schema.js';

export const standardPartySchema = z.strictObject({
  size: z
    .int()
    .min(1)
    .max(CLASS_NAMES.length)
    .describe(`How many PCs. They join in order: ${CLASS_NAMES.join(', ')}.`),
  level: z.int().min(1).max(TOP_LEVEL).describe('The level of each.'),
});

/** A standard party as a user would list it. */
export const standardEntries = ({ size, level }: z.output<typeof standardPartySchema>) =>
  CLASS_NAMES.slice(0, size).map((name) => ({ class: name, level }));

/** The first `size` of the twelve class presets, each named for its class. */
export function standardSheets(size: number, level: number): ReadCharacter[] {
  validate(standardPartySchema, { size, level }, 'party');
  return standardEntries({ size, level }).map((entry) => completeCharacter(entry, 'party'));
}

export const standardParty = (size: number, level: number): Character[] =>
  standardSheets(size, level).map(({ character }) => character);

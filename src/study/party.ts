import { OutrunError, unknownName } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { isRecord } from '../base/objects.js';
import { validate } from '../base/validate.js';
import type { Character } from '../dnd/character.js';
import { type Feature, resourceOf } from '../dnd/feature.js';
import { completeCharacter, type ReadCharacter } from '../party/complete.js';
import { standardPartySchema } from '../party/standard.js';
import type { Study } from './study.js';

/** Reads the characters in a file or a folder, by a path as a config gives it. */
export type ReadParty = (path: string) => Promise<ReadCharacter[]>;

export const DEFAULT_PARTY = { size: 4, level: 5 };

export async function resolveParty(
  input: unknown,
  place: string,
  features: readonly Feature[],
  readParty: ReadParty,
): Promise<Pick<Study, 'party' | 'sheets' | 'notes'>> {
  if (isRecord(input) && ['name', 'class', 'hp'].some((key) => key in input)) {
    throw new OutrunError(`${place}: must be a list, even of one character. Put it in [ ].`);
  }
  if (typeof input !== 'string' && !Array.isArray(input)) {
    return {
      party: validate(standardPartySchema, input === undefined ? DEFAULT_PARTY : input, place),
      sheets: [],
      notes: [],
    };
  }
  const tooMany = new OutrunError(`${place}: has too many characters: the limit is ${LIMITS.partySize}.`);
  const read: ReadCharacter[] = [];
  for (const [index, entry] of [input].flat().entries()) {
    const here = `${place}[${index}]`;
    const some = typeof entry === 'string' ? await readParty(entry) : [completeCharacter(entry, here)];
    if (read.length + some.length > LIMITS.partySize) throw tooMany;
    for (const { character } of some) checkFeatures(character, features, typeof entry === 'string' ? entry : here);
    read.push(...some);
  }
  if (read.length === 0) {
    throw new OutrunError(`${place}: is empty. List a character, or use a standard party: { size: 4, level: 5 }.`);
  }
  const party = withDistinctNames(read.map(({ character }) => character));
  const notes = read.flatMap(({ notModelled }, index) =>
    notModelled.length > 0 ? [`Not modelled for ${party[index].name}: ${notModelled.join('; ')}.`] : [],
  );
  return { party, sheets: read.map((sheet, index) => ({ ...sheet, character: party[index] })), notes };
}

/** `rules` with each `{ file: PATH }` in it replaced by `{ character }`, as for a pursuer read from an export. */
export async function withFilesRead(rules: unknown, readParty: ReadParty): Promise<unknown> {
  if (Array.isArray(rules)) return Promise.all(rules.map((item) => withFilesRead(item, readParty)));
  if (!isRecord(rules)) return rules;
  if (typeof rules.file === 'string') {
    const { file, ...rest } = rules;
    const read = await readParty(file);
    if (read.length !== 1)
      throw new OutrunError(`${file}: must hold one creature to be used here, not ${read.length}.`);
    return { character: read[0].character, ...rest };
  }
  const entries = Object.entries(rules).map(async ([key, value]) => [key, await withFilesRead(value, readParty)]);
  return Object.fromEntries(await Promise.all(entries));
}

function checkFeatures(character: Character, features: readonly Feature[], place: string): void {
  const check = (what: string, used: readonly string[], known: string[]) => {
    const unknown = used.find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new OutrunError(`${place}: for ${character.name}, ${unknownName(what, unknown, known)}`);
  };
  check(
    'feature',
    character.features,
    features.map(({ name }) => name),
  );
  check('resource', Object.keys(character.resources), [...new Set(features.flatMap((f) => resourceOf(f) ?? []))]);
}

/** Reports go by name, so a second Fighter becomes Fighter 2. */
function withDistinctNames(party: readonly Character[]): Character[] {
  const taken = new Set<string>();
  return party.map((character) => {
    let { name } = character;
    for (let number = 2; taken.has(name); number++) name = `${character.name} ${number}`;
    taken.add(name);
    return { ...character, name };
  });
}

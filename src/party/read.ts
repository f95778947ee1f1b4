import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { OutrunError, tooLarge } from '../base/errors.js';
import { parseJson } from '../base/json-text.js';
import { LIMITS } from '../base/limits.js';
import { parseYaml } from '../base/yaml-text.js';
import { beyondCharacterIn, readBeyondCharacter } from './beyond/read.js';
import { completeCharacter, type ReadCharacter } from './complete.js';
import { isFoundryActor, readFoundryActor } from './foundry/read.js';
import { Json } from './import/json.js';
import { readSpreadsheet } from './spreadsheet/read.js';

/** The file is sound, but holds something else. */
export class NotACharacter extends OutrunError {
  constructor(place: string, hint: string) {
    super(`${place} is not a character. ${hint}`);
  }
}

export class NotAPc extends OutrunError {
  constructor(fileName: string) {
    super(`${fileName} is an NPC. If it runs with the party, name this file itself.`);
  }
}

interface Entry {
  readonly input: unknown;
  readonly place: string;
  /** Whether its file says that no player plays it. */
  readonly isNpc?: boolean;
}

/** The endings of the files that are worth reading in a folder. */
export const PARTY_FILE = /\.(json|ya?ml|csv|tsv)$/i;

const FORMATS =
  'Outrun reads Foundry VTT dnd5e actors, D&D Beyond characters, CSV or TSV tables, and its own JSON or YAML.';

/** The characters in a file of any format that Outrun reads, given its text or its bytes. */
export const readPartyFile = (fileName: string, content: string | Uint8Array): ReadCharacter[] =>
  completed(entriesInFile(fileName, content));

/** The same, of a file that was found and not named. A monster's export is likelier the party's pursuer than its member. */
export function readFoundFile(fileName: string, content: string | Uint8Array): ReadCharacter[] {
  const entries = entriesInFile(fileName, content);
  if (entries.every(({ isNpc }) => isNpc)) throw new NotAPc(fileName);
  return completed(entries);
}

const completed = (entries: readonly Entry[]) => entries.map(({ input, place }) => completeCharacter(input, place));

/** What a file says of each character, not yet checked or filled in. */
export function entriesInFile(fileName: string, content: string | Uint8Array): Entry[] {
  if (content.length > LIMITS.fileBytes) throw tooLarge(fileName, LIMITS.fileBytes);
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : legacyHookDecode(content);
  if (text.trim() === '') throw new NotACharacter(fileName, 'The file is empty.');
  if (text.includes('\0')) {
    throw new NotACharacter(fileName, 'It is not text. Save a spreadsheet as "CSV UTF-8", and a sheet as JSON.');
  }
  const isData = /\.(json|ya?ml)$/i.test(fileName) || (!PARTY_FILE.test(fileName) && /^\s*[[{]/.test(text));
  const entries = isData ? entriesInData(fileName, text) : entriesInTable(fileName, text);
  if (entries.length === 0) throw new OutrunError(`${fileName}: lists no characters.`);
  if (entries.length > LIMITS.partySize) {
    throw new OutrunError(`${fileName}: lists ${entries.length} characters, and the limit is ${LIMITS.partySize}.`);
  }
  return entries;
}

function entriesInTable(fileName: string, text: string): Entry[] {
  const entries = readSpreadsheet(fileName, text);
  if (entries) return entries;
  const headings = 'It has no row of headings, such as Name, Class, Level, HP and AC.';
  throw new NotACharacter(fileName, PARTY_FILE.test(fileName) ? headings : FORMATS);
}

export const parseData = (text: string, fileName: string): unknown =>
  (/\.ya?ml$/i.test(fileName) ? parseYaml : parseJson)(text, fileName);

/** One character or a list of them, which may be under `party` or `characters`. */
function entriesInData(fileName: string, text: string): Entry[] {
  const root = new Json(parseData(text, fileName));
  const list = [root, root.at('party', 'characters')].find(({ raw }) => Array.isArray(raw));
  if (!list) return [entryOf(root, fileName)];
  return list.toList().map((json, index) => entryOf(json, `${fileName}, entry ${index + 1}`));
}

const entryOf = (json: Json, place: string): Entry => ({
  input: inputOf(json, place),
  place: `${place}:`,
  isNpc: isFoundryActor(json) && json.text('type') === 'npc',
});

function inputOf(json: Json, place: string): unknown {
  if (isFoundryActor(json)) return readFoundryActor(json);
  const beyond = beyondCharacterIn(json);
  if (beyond) return readBeyondCharacter(beyond);
  if (json.has('class', 'level', 'hp', 'ac', 'abilities')) return json.raw;
  if (json.at('success').raw === false) {
    throw new NotACharacter(place, 'It is a refusal from D&D Beyond. Make the character public, and save it again.');
  }
  throw new NotACharacter(place, FORMATS);
}

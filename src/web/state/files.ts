import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { sameValue } from '../../base/differences.js';
import { messageOf, tooLarge } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { isRecord } from '../../base/objects.js';
import { validate } from '../../base/validate.js';
import { counted } from '../../base/words.js';
import { builtins } from '../../builtins.js';
import { completeCharacter } from '../../party/complete.js';
import { entriesInFile, parseData } from '../../party/read.js';
import { type CharacterInput, characterSchema } from '../../party/schema.js';
import { standardEntries } from '../../party/standard.js';
import { resolveParty } from '../../study/party.js';
import { checkConfig, noFiles, resolveStudies } from '../../study/resolve.js';
import { isListed } from '../../study/study.js';
import { tell } from './notice.js';
import { edit } from './store.js';
import { bringingForward, EXAMPLE, type Setup, withSetup } from './work.js';

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > LIMITS.fileBytes) throw tooLarge(file.name, LIMITS.fileBytes);
  return new Uint8Array(await file.arrayBuffer());
}

const dataIn = async (file: File) => parseData(legacyHookDecode(await bytesOf(file)), file.name);

/** As the file gives them, so that what it leaves out still follows class and level. */
export async function charactersIn(file: File): Promise<{ characters: CharacterInput[]; hasNpc: boolean }> {
  const entries = entriesInFile(file.name, await bytesOf(file));
  for (const { input, place } of entries) completeCharacter(input, place);
  const characters = entries.map(({ input, place }) => validate(characterSchema, input, place));
  await resolveParty(characters, file.name, builtins.features, noFiles);
  return { characters, hasNpc: entries.some(({ isNpc }) => isNpc) };
}

/** Newcomers take the place of their namesakes, and of the example's characters if those are all untouched. */
function joined(party: readonly CharacterInput[], newcomers: readonly CharacterInput[]): CharacterInput[] {
  const waiting = [...newcomers];
  const kept = (sameValue(party, EXAMPLE.setup.party) ? [] : party).map((member) => {
    const namesake = waiting.findIndex(({ name }) => name !== undefined && name === member.name);
    return namesake < 0 ? member : waiting.splice(namesake, 1)[0];
  });
  return [...kept, ...waiting];
}

const NPC_JOINED =
  "An NPC has joined the party. If it is a pursuer, Undo, and use “From an NPC's file” in a chase's Rules.";

/** Adds the characters of every file that can be read, and says what is wrong with the rest. */
export async function importCharacters(files: readonly File[]): Promise<void> {
  const reads = await Promise.allSettled(files.map(charactersIn));
  const found = reads.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const read = found.flatMap(({ characters }) => characters);
  const faults = reads.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : []));
  const refusal = read.length > 0 && (await edit((work) => withSetup(work, { party: joined(work.setup.party, read) })));
  const added = read.length > 0 && !refusal;
  if (refusal) faults.push(refusal);
  if (!added) faults.push('The party is as it was.');
  const aside = found.some(({ hasNpc }) => hasNpc) ? ` ${NPC_JOINED}` : '';
  tell({ done: added ? `Read ${counted(read.length, 'character')}.${aside}` : undefined, fault: faults.join('\n') });
}

/** The first study of a config, at its main point. */
async function setupIn(file: File): Promise<{ setup: Setup; whole: boolean }> {
  const surroundings = { builtins, source: file.name };
  const config = checkConfig(await dataIn(file), surroundings);
  const [given] = config.studies;
  const [study] = await resolveStudies({ ...config, studies: [given] }, surroundings);
  const { rules, readings, dcShift, strategies, typical, sweep, precision } = given;
  const party = isListed(study.party) ? (given.party as CharacterInput[]) : standardEntries(study.party);
  const choices = { rules, readings, dcShift, strategies: strategies?.slice(), strategy: typical };
  const trials = precision ? EXAMPLE.setup.trials : study.trials;
  return {
    setup: { encounter: study.encounter.name, party, seed: study.seed, trials, choices },
    whole: config.studies.length === 1 && !sweep && !precision,
  };
}

export async function openConfig(file: File): Promise<void> {
  try {
    const { setup, whole } = await setupIn(file);
    const fault = await edit((work) => bringingForward(work, setup));
    const part = whole ? '' : ' The page plays its first study, with no sweep and a fixed number of trials.';
    tell(fault ? { fault } : { done: `Opened ${file.name}.${part} Undo brings back what you had.` });
  } catch (error) {
    tell({ fault: `${messageOf(error)}\nYour work is as it was.` });
  }
}

/** Whether a dropped file is a config, and not a character. */
export async function isConfig(file: File): Promise<boolean> {
  try {
    const data = await dataIn(file);
    return isRecord(data) && 'studies' in data;
  } catch {
    return false;
  }
}

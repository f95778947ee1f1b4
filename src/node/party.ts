import { OutrunError } from '../base/errors.js';
import { FEATURES } from '../dnd/features.js';
import type { ReadCharacter } from '../party/complete.js';
import { standardSheets } from '../party/standard.js';
import { cellsAt } from '../study/cells.js';
import { resolveParty } from '../study/party.js';
import type { Overrides } from '../study/resolve.js';
import { isListed } from '../study/study.js';
import { configHere } from './load-config.js';
import type { ConfigSource } from './session.js';

export type PartyOptions = Pick<Overrides, 'party' | 'study' | 'at'>;

/** The characters that `options.party` names, as they were read. Without it, those of the config's first study. */
export async function readParty(source?: ConfigSource, options: PartyOptions = {}): Promise<readonly ReadCharacter[]> {
  if (source === undefined && (typeof options.party === 'string' || Array.isArray(options.party))) {
    const { readPartyPath } = await import('./party-files.js');
    try {
      return (await resolveParty(options.party, 'party', FEATURES, readPartyPath)).sheets;
    } catch (error) {
      // Files need no config, unless they name its homebrew features.
      if (!(error instanceof OutrunError) || !configHere()) throw error;
    }
  }
  const { loadStudies } = await import('./session.js');
  const [study] = (await loadStudies(source, options)).studies;
  if (isListed(study.party)) return study.sheets;
  const [{ party }] = cellsAt(study);
  return standardSheets(party.length, party[0].level);
}

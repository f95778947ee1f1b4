import { withValueAt } from '../../base/objects.js';
import { capitalised } from '../../base/words.js';
import type { Character } from '../../dnd/character.js';
import type { CharacterInput } from '../../party/schema.js';
import type { Commit } from '../controls/field.js';
import { edit, plan } from './store.js';
import { withSetup } from './work.js';

/** One character, as its form sees it. */
export interface Member {
  /** What the user or a file gave. */
  readonly given: CharacterInput;
  /** With the rest filled in. */
  readonly pc: Character;
  /** A label, saying whose it is. */
  name(label: string): string;
  /** Takes values by path, such as 'saves.dex'. `undefined` gives a number back to the class's preset. */
  readonly set: Commit<Record<string, unknown>>;
}

export const changeParty = (change: (party: readonly CharacterInput[]) => unknown, gesture?: unknown) =>
  edit((work) => withSetup(work, { party: change(work.setup.party) as CharacterInput[] }), gesture);

export function memberAt(index: number): Member {
  const { setup, cell } = plan.value;
  const pc = cell.party[index];
  const withValues = (party: unknown, values: Record<string, unknown>) =>
    Object.entries(values).reduce(
      (party, [path, value]) => withValueAt(party, `${index}.${path}`.split('.'), value),
      party,
    );
  return {
    given: setup.party[index],
    pc,
    name: (label) => `${label}, ${pc.name}`,
    set: (values, gesture) => changeParty((party) => withValues(party, values), gesture),
  };
}

export const classesInWords = (pc: Character): string =>
  pc.class.map(({ name, level }) => `${capitalised(name)} ${level}`).join(' / ');

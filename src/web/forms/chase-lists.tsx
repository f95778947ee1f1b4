import { messageOf } from '../../base/errors.js';
import { CREATURES } from '../../encounters/chase/creatures.js';
import { scaledPursuer } from '../../encounters/chase/pursuers.js';
import { covers, USUAL_SKILLS } from '../../encounters/chase/route.js';
import type { AreaRules, Obstruction, PursuerRules } from '../../encounters/chase/settings.js';
import { completeCharacter } from '../../party/complete.js';
import { FileButton } from '../controls/button.js';
import { ChipsField, type Option } from '../controls/chosen.js';
import { charactersIn } from '../state/files.js';
import { tellFault } from '../state/notice.js';
import { plan } from '../state/store.js';
import type { Item, ListForm, OwnFieldProps } from './list-form.js';

/** No area can have this for its id. */
const FINISH = '';

function NextAreas({ label, items, index, commit }: OwnFieldProps) {
  const areas = items as readonly AreaRules[];
  const { next } = areas[index];
  const named = areas.flatMap(({ id }, other): Option[] => (id && other !== index ? [[id, id]] : []));
  const choose = (chosen: readonly string[]) => {
    if (chosen.length === 0) return commit(undefined);
    return commit(chosen.at(-1) === FINISH ? [] : chosen.filter((id) => id !== FINISH));
  };
  const value = next?.length === 0 ? [FINISH] : (next ?? []);
  return <ChipsField label={label} value={value} options={[...named, [FINISH, 'The finish']]} commit={choose} />;
}

const areas: ListForm = {
  title: ({ type, id }, index) => `Area ${index + 1}: ${id ?? (type === 'chase' ? 'a chase' : 'a skill challenge')}`,
  hint: ({ type }) => (type === 'chase' ? 'It ends after one of these:' : ''),
  additions: {
    'Add a chase': () => ({ type: 'chase', rounds: 3 }),
    'Add a challenge': () => ({ type: 'challenge' }),
  },
  first: ['frontSuccesses', 'rounds', 'distance', 'difficulty', 'skills'],
  more: 'Name, branches and more',
  hidden: ['type'],
  labels: { id: 'Name', next: 'Leads to these named areas, in place of the one below' },
  fields: { next: NextAreas },
  ordered: true,
  oneOf: [
    ['frontSuccesses', 'rounds', 'distance'],
    ['obstructionUpTo', 'obstructions'],
  ],
  follow(items, { index, key, before }) {
    const { id } = items[index] as AreaRules;
    const renamed = (name: string) => (name === before ? (id ?? name) : name);
    return key === 'id' ? items.map((area) => ({ ...area, next: (area as AreaRules).next?.map(renamed) })) : items;
  },
  implied: () => ({ skills: USUAL_SKILLS }),
};

function numbersOf(item: Item): Item {
  const { creature, character } = item as PursuerRules;
  if (character) return { ...completeCharacter(character, 'character').character, creature: 'From a file' };
  return {
    attacks: 1,
    creature: 'Generic',
    ...(creature ? CREATURES[creature] : scaledPursuer(plan.value.cell.party)),
  };
}

const pursuers: ListForm = {
  title: (item, index) => `Group ${index + 1}: ${item.name ?? numbersOf(item).name}`,
  additions: { 'Add pursuers': () => ({ creature: 'wolf', count: 2 }) },
  Importer: ({ add }) => (
    <FileButton
      label="From an NPC's file"
      accept=".json,.csv,.tsv,.yaml,.yml"
      onFiles={([file]) =>
        charactersIn(file).then(
          ({ characters }) => add(characters.map((character) => ({ character }))),
          (error) => tellFault(messageOf(error)),
        )
      }
    />
  ),
  first: ['creature', 'count', 'hp', 'speed'],
  more: 'All their numbers',
  hidden: ['file', 'character'],
  labels: { count: 'How many', attack: 'To hit' },
  oneOf: [
    ['creature', 'character'],
    ['range', 'reach'],
  ],
  implied: numbersOf,
  unlessGiven: () => [{ count: plan.value.cell.party.length }],
};

function firstFreeResult(rows: readonly Item[]): number {
  let result = 2;
  while (rows.some((row) => covers(row as Obstruction, result))) result++;
  return result;
}

const obstructions: ListForm = {
  title: ({ name }, index) => `Obstruction ${index + 1}${name ? `: ${name}` : ''}`,
  additions: { 'Add an obstruction': (rows) => ({ from: firstFreeResult(rows) }) },
  first: ['from', 'to', 'name', 'move'],
  more: 'Damage and a save',
  labels: { from: '2d10 from', move: 'Move check' },
  follow(rows, { index, key }) {
    const row = rows[index];
    if (key !== 'save' && key !== 'saveDc') return rows;
    const both = row[key] === undefined ? {} : { save: row.save ?? 'dex', saveDc: row.saveDc ?? 10 };
    return rows.with(index, { ...row, save: both.save, saveDc: both.saveDc });
  },
  implied: ({ from }) => ({ to: from, move: 'Disadvantage' }),
};

/** By the name of their setting. */
export const CHASE_LISTS: Readonly<Record<string, ListForm>> = { areas, pursuers, obstructions };

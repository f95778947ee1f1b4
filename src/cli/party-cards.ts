import Table from 'cli-table3';
import colours from 'picocolors';
import { clamp } from '../base/objects.js';
import { capitalised, keyInWords, signed } from '../base/words.js';
import { ABILITIES, SAVES, SKILLS } from '../dnd/character.js';
import { resourceOf } from '../dnd/feature.js';
import { FEATURES } from '../dnd/features.js';
import type { ReadCharacter } from '../party/complete.js';
import { oneLine } from './terminal.js';

const LABEL_WIDTH = 15;
const [NARROWEST, WIDEST] = [50, 110];
const LEGEND = '* From the class preset or a default, and not from the file.';

/** A card for each character, with a star on every number that its file did not give. */
export function partyCards(sheets: readonly ReadCharacter[]): string {
  const legend = sheets.some(({ fromPreset }) => fromPreset.length > 0) ? [colours.dim(LEGEND)] : [];
  return [...sheets.map(card), ...legend].join('\n\n');
}

function card(sheet: ReadCharacter): string {
  const { character: pc, fromPreset } = sheet;
  const classes = pc.class.map(({ name, level }) => `${capitalised(name)} ${level}`).join(' / ');
  const about = [classes || `level ${pc.level}${fromPreset.includes('level') ? '*' : ''}`, pc.species ?? []].flat();
  const width = clamp(process.stdout.columns || WIDEST, NARROWEST, WIDEST);
  const table = new Table({
    colWidths: [LABEL_WIDTH, width - LABEL_WIDTH - 3],
    wordWrap: true,
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows(sheet).flatMap(([label, text]) => (text ? [[label, oneLine(text)]] : [])));
  return `${colours.bold(oneLine(pc.name))}  ${oneLine(about.join(', '))}\n${table}`;
}

function rows({ character: pc, fromPreset, notModelled }: ReadCharacter): [label: string, text: string][] {
  const star = (path: string) => (fromPreset.includes(path) ? '*' : '');
  const each = <Key extends string>(group: string, keys: readonly Key[], shown: (key: Key) => string | number) =>
    keys.map((key) => `${keyInWords(key)} ${shown(key)}${star(`${group}.${key}`)}`).join(', ');
  const hp = `${pc.currentHp < pc.hp ? `${pc.currentHp} of ` : ''}${pc.hp}${star('hp')}`;
  const tired = pc.exhaustion > 0 ? `, exhaustion ${pc.exhaustion}` : '';
  const range = pc.range === undefined ? 'melee' : `range ${pc.range} ft${star('range')}`;
  const attacks = `${pc.attacks}${star('attacks')} ${pc.attacks === 1 ? 'attack' : 'attacks'}`;
  const spent = FEATURES.filter(({ name }) => pc.features.includes(name)).map(resourceOf);
  const pools = Object.keys(pc.resources).filter((pool) => pc.resources[pool] > 0 || spent.includes(pool));
  const casting = spent.includes('slots') ? `, spell modifier ${signed(pc.spellModifier)}${star('spellModifier')}` : '';
  return [
    ['Body', `HP ${hp}, AC ${pc.ac}${star('ac')}, speed ${pc.speed} ft${star('speed')}${tired}`],
    [
      'Attack',
      `${signed(pc.attack)}${star('attack')} to hit, ${pc.damage}${star('damage')} damage, ${range}, ${attacks}${casting}`,
    ],
    ['Scores', each('abilities', ABILITIES, (ability) => pc.abilities[ability])],
    ['Saves', each('saves', SAVES, (save) => signed(pc.saves[save])) + (pc.savesIncludeAura ? ', with its aura' : '')],
    ['Skills', each('skills', SKILLS, (skill) => signed(pc.skills[skill]))],
    [`Features${star('features')}`, pc.features.join(', ') || 'none'],
    ['Resources', each('resources', pools, (pool) => pc.resources[pool])],
    ['Not modelled', notModelled.join('; ')],
  ];
}

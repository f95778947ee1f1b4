import { sum } from '../../base/objects.js';
import { misspeltClass, parseClasses } from '../class-levels.js';
import { CLASS_NAMES } from '../classes.js';
import { classNamed } from '../import/names.js';
import { Preset } from '../preset.js';
import { type CharacterInput, TOP_LEVEL } from '../schema.js';
import { type Entry, plain } from './entry.js';

/** The species that change a number, which people often write beside the class. */
const TELLING_SPECIES = /halfling|dwarf|gnome|wood.?elf/i;

const isKnown = ({ name }: { name: string }) => CLASS_NAMES.includes(name);

/** An entry's name, species, class and level. */
export function identityOf(entry: Entry, hp?: number): CharacterInput {
  const label = (entry.text('class') ?? entry.text('speciesAndClass') ?? '').slice(0, 200);
  const levels = levelsOf(entry);
  const classes = classesIn(entry, label);
  if (hp && levels.length === 0 && classes.length === 1 && !classes[0].level) {
    classes[0].level = likeliestLevel(classes[0].name, hp);
    entry.findings.note(`its level (not given, so taken as ${classes[0].level} from its hit points)`);
  }
  // 'Fighter / Rogue' beside '3 / 2'.
  const isSplit = levels.length > 1 && levels.length === classes.length;
  const written = classes.map(({ name, level }, index) => `${name} ${(isSplit ? levels[index] : level) ?? ''}`);
  return {
    name: (entry.text('name') ?? entry.text('player'))?.replace(/\s+/g, ' '),
    species: entry.text('species') ?? TELLING_SPECIES.exec(label)?.[0],
    class: written.join('/') || undefined,
    level: levels.length > 0 ? sum(levels) : undefined,
  };
}

function likeliestLevel(name: string, hp: number): number {
  const gaps = Array.from({ length: TOP_LEVEL }, (_, index) => {
    const preset = new Preset([{ name, level: index + 1 }], index + 1);
    return Math.abs(preset.hp(preset.scores()) - hp);
  });
  return gaps.indexOf(Math.min(...gaps)) + 1;
}

function levelsOf(entry: Entry): number[] {
  const cell = entry.cell('level');
  if (!cell) return [];
  const text = plain(cell.text).replace(/^(level|lvl|lv)\.?\s*|(st|nd|rd|th)( level)?$|[.,]0+$/gi, '');
  if (!/^\d+(\s*[/+]\s*\d+)*$/.test(text)) entry.refuse(cell, 'which is not a level.');
  return text.split(/[/+]/).map(Number);
}

function classesIn(entry: Entry, label: string) {
  const classes = parseClasses(label).map(({ name, level }) => {
    const named = classNamed(name);
    const meant = misspeltClass(named);
    if (meant) entry.findings.note(`the class "${name}" (read as ${meant})`);
    return { name: meant ?? named, level };
  });
  // Beside a known class, a word with no level is a species or a subclass: 'Elf / Wizard', 'Cleric, Life'.
  const isAside = (part: (typeof classes)[number]) => classes.some(isKnown) && !isKnown(part) && !part.level;
  if (entry.cell('class')) for (const { name } of classes.filter(isAside)) entry.findings.note(name);
  const kept = classes.filter((part) => !isAside(part));
  return entry.cell('class') || kept.some(isKnown) ? kept : kept.slice(-1);
}

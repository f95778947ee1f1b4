import { closest, distance } from 'fastest-levenshtein';
import { OutrunError } from '../base/errors.js';
import { sum } from '../base/objects.js';
import type { ClassLevels } from '../dnd/character.js';
import { CLASS_NAMES } from './classes.js';
import { type CharacterInput, TOP_LEVEL } from './schema.js';

const ANY_CLASS = `\\b(${CLASS_NAMES.join('|')})\\b`;
/** The first of 'Fighter-Rogue'. */
const TWO_CLASSES = new RegExp(`${ANY_CLASS}[ -]+(?=${ANY_CLASS})`, 'gi');

export const totalLevel = (classes: readonly ClassLevels[]): number => sum(classes.map(({ level }) => level));

/** The class that a label such as 'Fighter (Champion)' or 'High Elf Wizard' names, or else the label in lower case. */
export function className(label: string): string {
  const lower = label.normalize('NFKC').toLowerCase();
  return lower.split(/\P{L}+/u).find((word) => CLASS_NAMES.includes(word)) ?? lower;
}

/** The class that `name` looks like a slip for. */
export function misspeltClass(name: string): string | undefined {
  const nearest = closest(name, CLASS_NAMES);
  const slips = distance(name, nearest);
  return slips > 0 && slips <= (name.length > 4 ? 2 : 1) ? nearest : undefined;
}

/** Reads 'fighter', 'Fighter 3 / Rogue 2', 'Fighter 3, Rogue 2' or '5th-level Bard'. */
export function parseClasses(text: string): { name: string; level?: number }[] {
  const parts = text
    .replace(TWO_CLASSES, '$&/')
    .replace(/\(([^)\d]*|\d{4})\)/g, (aside) => (CLASS_NAMES.includes(className(aside)) ? aside : ' '))
    .split(/[/,;+&|]|\band\b|(?<=^\D+\d+)\s+(?=\D+\d)/i);
  return parts.flatMap((part) => {
    const level = part.match(/\d+/)?.[0];
    const label = part.replace(/\d+(st|nd|rd|th)?|(?<![a-z])(level|lvl|lv)(?![a-z])\.?|[():]/gi, ' ');
    const name = className(label.replace(/^[\s-]+|[\s-]+$/g, '').replace(/\s+/g, ' '));
    return name ? [{ name, level: level === undefined ? undefined : Number(level) }] : [];
  });
}

/** A character's classes, each with its level, from however `class` and `level` were written. */
export function classLevels(given: CharacterInput, place: (key: string) => string): ClassLevels[] {
  const listed = typeof given.class === 'string' ? parseClasses(given.class) : (given.class ?? []);
  const refuse = (key: string, fault: string) => new OutrunError(`${place(key)}: ${fault}`);
  if (typeof given.class === 'string' && listed.length === 0) throw refuse('class', "names no class. Try 'fighter'.");

  const levels = new Map<string, number>();
  for (const { name, level = listed.length === 1 ? given.level : undefined } of listed) {
    if (level === undefined && listed.length === 1) throw refuse('level', `is missing. Give 1 to ${TOP_LEVEL}.`);
    if (!level) throw refuse('class', "needs a level of at least 1 for each class, as in 'Fighter 3 / Rogue 2'.");
    levels.set(className(name), (levels.get(className(name)) ?? 0) + level);
  }
  const classes = [...levels].map(([name, level]) => ({ name, level }));
  const total = totalLevel(classes);
  if (total > TOP_LEVEL) throw refuse('class', `has ${total} levels, and the most is ${TOP_LEVEL}.`);
  if (total > 0 && total !== (given.level ?? total)) {
    throw refuse('level', `is ${given.level}, but the class levels add up to ${total}. Change one of them.`);
  }
  return classes;
}

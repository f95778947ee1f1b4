import { OutrunError } from '../../base/errors.js';
import { recordOf } from '../../base/objects.js';
import { ABILITIES, type Ability, SAVES, SKILLS } from '../../dnd/character.js';
import { isHalfling, slug } from '../import/names.js';
import { metresToFeet } from '../import/sheet.js';
import type { CharacterInput } from '../schema.js';
import { Entry, numberIn, plain } from './entry.js';
import { identityOf } from './identity.js';
import { type Row, type Table, tableIn } from './table.js';

const SUMMARY = /^(party |grand )?(totals?|sum|averages?|avg|mean|median)\b\W*(level|hp)?$/i;
const DICE = /\d*d\d+(\s*[+-]\s*(\d*d\d+|\d+))*/i;
/** No party has scores this low throughout, so they are modifiers. */
const HIGHEST_MODIFIER = 7;

/** The characters in a CSV or TSV file, each with its place in it. Undefined if it has no table of characters. */
export function readSpreadsheet(
  fileName: string,
  text: string,
): { input: CharacterInput; place: string }[] | undefined {
  const table = tableIn(fileName, text);
  if (!table) return undefined;
  const entries = table.rows
    .filter((row) => isCharacter(fileName, table, row))
    .map((row) => new Entry(fileName, table.columns, row));
  const scores = entries.flatMap((entry) => ABILITIES.flatMap((ability) => entry.number(ability) ?? []));
  const areModifiers = scores.every((score) => score <= HIGHEST_MODIFIER);
  refusePassiveScores(entries);
  // A lone name may be a heading, or a PC whose numbers were never filled in.
  for (const row of table.rows.filter((row) => isLoneName(table, row))) {
    entries.at(0)?.findings.note(`"${row.cells.join('')}" in ${row.place}, which has no numbers`);
  }
  return entries.map((entry) => ({ input: characterOf(entry, areModifiers), place: entry.place }));
}

/** A table may also hold a repeat of its headings, a total, or a remark on a line of its own. */
function isCharacter(fileName: string, { columns }: Table, { cells, place }: Row): boolean {
  const filled = cells.filter(Boolean);
  const isRule = filled.every((cell) => /^[-:=]+$/.test(cell));
  const isHeader = cells.every((cell, column) => cell === (columns[column]?.heading ?? ''));
  const field = columns[cells.indexOf(filled[0])]?.field;
  const isRemark = filled.length === 1 && field !== 'class';
  const hasClass = cells.some((cell, column) => cell && columns[column]?.field === 'class');
  if (isRule || isHeader || isRemark || (SUMMARY.test(filled[0]) && !hasClass)) return false;
  if (cells.slice(columns.length).some(Boolean)) {
    throw new OutrunError(
      `${fileName}, ${place}: has more cells than there are headings. Put quotes round any cell with a comma in it.`,
    );
  }
  return true;
}

function isLoneName({ columns }: Table, { cells }: Row): boolean {
  const name = cells[columns.findIndex(({ field }) => field === 'name')];
  return name === cells.join('') && /^\p{L}+( \p{L}+)?$/u.test(name) && !SUMMARY.test(name);
}

function refusePassiveScores(entries: readonly Entry[]): void {
  const looksPassive = (entry: Entry) => /^[12]\d$/.test(entry.text('perception') ?? '');
  const cell = entries.length >= 3 && entries.every(looksPassive) && entries[0].cell('perception');
  if (cell)
    entries[0].refuse(cell, 'and 10 or more for everyone. Head it "Passive Perception", or write bonuses with a +.');
}

function characterOf(entry: Entry, scoresAreModifiers: boolean): CharacterInput {
  const health = hitPoints(entry);
  const identity = identityOf(entry, health.hp);
  const skills = recordOf(SKILLS, (skill) => entry.number(skill));
  const passive = entry.number('passivePerception');
  const counts = ['slots', 'ki', 'potions'].map((pool) => [pool, entry.ifReadable(pool, numberIn)] as const);
  return {
    ...identity,
    ...health,
    ac: entry.number('ac'),
    speed: speedOf(entry),
    attack: entry.ifReadable('attack', (text) => numberIn(text.replace(/^[\p{L}\s:]+(?=[+−-])/u, ''))),
    damage: entry.ifReadable('damage', (text) => DICE.exec(plain(text))?.[0]),
    range: entry.ifReadable('range', rangeIn) || undefined,
    attacks: entry.ifReadable('attacks', numberIn),
    spellModifier: entry.number('spellModifier'),
    abilities: recordOf(ABILITIES, (ability) => scoreOf(entry, ability, scoresAreModifiers)),
    saves: recordOf(SAVES, (save) => entry.number(`${save}Save`)),
    savesIncludeAura: /^(y|yes|true|x|1)$/i.test(entry.text('savesIncludeAura') ?? ''),
    skills: { ...skills, perception: skills.perception ?? (passive === undefined ? undefined : passive - 10) },
    proficiencies: entry.ifReadable('proficiencies', skillsIn),
    extraFeatures: featuresOf(entry, identity.species),
    resources: Object.fromEntries(counts.flatMap(([pool, count]) => (count === undefined ? [] : [[pool, count]]))),
    exhaustion: entry.findings.startingExhaustion(entry.number('exhaustion')),
    notModelled: entry.findings.notModelled(),
  };
}

/** Reads '44' or '31/44'. */
function hpIn(entry: Entry, field: string): { alone?: number; current?: number; most?: number } {
  const cell = entry.cell(field);
  if (!cell) return {};
  const pair = /^(-?\d+)\s*(?:\/|of)\s*(\d+)\D*$/.exec(plain(cell.text))?.slice(1).map(Number);
  if (!pair) {
    const fix = 'which is not 44 or 31/44. If the spreadsheet made a date of it, use two columns: HP and Max HP.';
    return { alone: numberIn(cell.text) ?? entry.refuse(cell, fix) };
  }
  const [current, most] = field === 'hpMaxFirst' ? pair.reverse() : pair;
  if (current > most) entry.refuse(cell, 'which has more current hit points than the maximum. Write current/maximum.');
  return { current, most };
}

function hitPoints(entry: Entry): CharacterInput {
  const [max, now] = [hpIn(entry, 'maxHp'), hpIn(entry, 'currentHp')];
  const either = hpIn(entry, entry.cell('hpMaxFirst') ? 'hpMaxFirst' : 'hp');
  const hp = max.alone ?? max.most ?? either.most ?? now.most ?? either.alone;
  // A plain "HP" beside a maximum is the current figure.
  const current = now.alone ?? now.current ?? either.current ?? max.current ?? either.alone;
  if (current !== undefined && hp !== undefined && current > hp) entry.findings.note('hit points over the maximum');
  return { hp, currentHp: entry.findings.startingHp(current, hp) };
}

function speedOf(entry: Entry): number | undefined {
  const cell = entry.cell('speed');
  if (!cell) return undefined;
  const [walk, ...others] = plain(cell.text)
    .replace(/^walk(ing)?:?\s*/i, '')
    .split(/[,;/]?\s*(?=\b(?:fly|swim|climb|burrow))/i);
  if (others.some((other) => /^fly/i.test(other))) entry.findings.note('its flying speed');
  const speed = numberIn(walk) ?? entry.refuse(cell, 'which is not one speed. Write it like 30 ft.');
  const units = `${walk} ${cell.heading}`;
  if (/(\b|\d)(m|met(er|re)s?)\b/i.test(units)) return metresToFeet(speed);
  return /(\b|\d)(sq|squares?)\b/i.test(units) ? 5 * speed : speed;
}

/** The normal range, from '80' or '80/320'. 0 is melee. */
function rangeIn(text: string): number | undefined {
  const feet = /^(melee|touch|reach)/i.test(text) ? 0 : numberIn(text.split('/')[0]);
  return feet !== undefined && feet <= 10 ? 0 : feet;
}

function scoreOf(entry: Entry, ability: Ability, areModifiers: boolean): number | undefined {
  const written = entry.number(ability);
  const isSigned = /^[+-]/.test(plain(entry.text(ability) ?? ''));
  const isModifier =
    written !== undefined && (areModifiers || written === 0 || (isSigned && written <= HIGHEST_MODIFIER));
  if (written !== undefined && !isModifier) return written;
  const modifier = written ?? entry.number(`${ability}Modifier`);
  return modifier === undefined ? undefined : Math.max(1, 10 + 2 * modifier);
}

function skillsIn(text: string) {
  const letters = slug(text).replaceAll('-', '');
  const skills = SKILLS.filter((skill) => letters.includes(skill.toLowerCase()));
  return skills.length > 0 ? skills : undefined;
}

function featuresOf(entry: Entry, species = ''): string[] {
  const { findings } = entry;
  for (const { heading, text } of entry.cells('features')) {
    for (const name of text.split(/[,;|/\n]/).map((name) => name.trim())) {
      const isHalflingTrait = /^lucky?$/i.test(name) && isHalfling(species) && !/^feats?$/i.test(heading);
      findings.trait(isHalflingTrait ? 'halfling-luck' : name);
    }
  }
  return [...findings.features];
}

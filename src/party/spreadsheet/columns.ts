import { ABILITIES, SAVES, SKILLS } from '../../dnd/character.js';
import { ABILITY_NAMES, slug } from '../import/names.js';

const both = (ability: keyof typeof ABILITY_NAMES) => `(${ability}|${ABILITY_NAMES[ability]})`;
const HP = '(hp|hitpoints?|health)';
const BONUS = '(bonus|mod|modifier)';

/** The headings of each field, in lower case and without spaces. Where a table has several, the earliest here wins. */
const HEADINGS: Readonly<Record<string, string[]>> = {
  name: ['(character|char|pc|hero|partymember)s?name', 'character|char|pc|hero|adventurer|partymember', 'name'],
  player: ['player(s?name)?|playedby'],
  class: ['(character|char)?class(es)?((and)?(levels?|lvl|subclass))?|(level|lvl)(and)?class'],
  speciesAndClass: ['(race|species)(and)?class|class(and)?(race|species)'],
  level: ['(character|char|total|pc)?(level|lvl|lv|lev)'],
  species: ['species|race|ancestry|lineage'],
  maxHp: [`(max|maximum|total)${HP}|${HP}(max|maximum|total)`],
  hp: [`${HP}|${HP}(current|cur|curr)max|(current|cur|curr)max${HP}`],
  hpMaxFirst: [`${HP}max(current|cur|curr)|max(current|cur|curr)${HP}`],
  currentHp: [`(current|cur|curr|remaining)${HP}|${HP}(current|cur|curr|now|left|remaining)`],
  ac: ['ac|armou?rclass', 'armou?r'],
  speed: ['(walk|walking|base|movement|move)?speed|spd', 'walk|movement|move'],
  attack: [`(attack|atk|hit|tohit|weapon)${BONUS}|tohit|ab`, 'attack|atk', `spellattack${BONUS}?`],
  damage: ['(weapon|attack)?(damage|dmg)(dice|roll)?'],
  range: ['(weapon|attack)?range'],
  attacks: ['(numberof|noof|num)?attacks(perround|perturn)?'],
  spellModifier: [`spell(casting)?(ability)?(mod|modifier)`],
  ...Object.fromEntries(ABILITIES.map((id) => [id, [`(${both(id)}${id === 'int' ? '|intel' : ''})(score)?`]])),
  ...Object.fromEntries(ABILITIES.map((id) => [`${id}Modifier`, [both(id) + BONUS]])),
  ...Object.fromEntries(
    SAVES.map((id) => [
      `${id}Save`,
      [`${both(id)}(save|sv|st|savingthrow)${BONUS}?|(saves?|savingthrows?)${both(id)}`],
    ]),
  ),
  ...Object.fromEntries(SKILLS.map((skill) => [skill, [`(skills?)?${skill.toLowerCase()}(skill|check|${BONUS})?`]])),
  passivePerception: ['pp|passive(perception|perc|wisdom|wis)?|passperc(eption)?|perceptionpassive'],
  savesIncludeAura: ['savesincludeaura'],
  proficiencies: ['(skill)?proficiencies|skills'],
  features: ['(class|special)?(features?|feats?|traits?|spells?|abilities)|special|attributes|featuresandtraits'],
  slots: ['(spell)?slots'],
  ki: ['(ki|focus)(points)?'],
  potions: ['(healing)?potions?|potions?ofhealing'],
  exhaustion: ['exhaustion(levels?)?'],
  // These cannot matter, so they are not even listed as left out.
  ignored: [
    `id|no|number|row|index|unnamed\\d*|alignment|background|xp|exp|experience|gold|gp|languages?|gender|age|pronouns|email|passive(insight|investigation)|prof(iciency)?${BONUS}?|(int|wis|cha)[a-z]*save|sav[a-z]*(int|wis|cha)[a-z]*`,
  ],
};

const PATTERNS = Object.entries(HEADINGS).flatMap(([field, headings]) =>
  headings.map((heading, rank) => ({ field, rank, pattern: new RegExp(`^(${heading})$`) })),
);

export interface Meaning {
  readonly field: string;
  /** The lowest wins. */
  readonly rank: number;
}

/** What a heading means. An aside counts if it can, as in 'HP (max)', and is passed over if not, as in 'Speed (ft)'. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > 60) return undefined;
  const spellings = [heading, heading.replace(/[([].*/, '')].map((text) => slug(text).replaceAll('-', ''));
  return spellings.flatMap((spelling) => PATTERNS.filter(({ pattern }) => pattern.test(spelling))).at(0);
}

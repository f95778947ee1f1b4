import { recordOf, sum } from '../base/objects.js';
import { plus } from '../dice/expression.js';
import {
  ABILITIES,
  type Ability,
  type ClassLevels,
  modifier,
  proficiencyBonus,
  SKILL_ABILITY,
  type Skill,
} from '../dnd/character.js';
import { type ClassPreset, presetOf } from './classes.js';

export type Scores = Readonly<Record<Ability, number>>;

/** The standard array, with 1 more on each of the best three for species or background. */
const STARTING_SCORES = [16, 15, 14, 12, 10, 8];
const IMPROVEMENTS = [4, 8, 12, 16, 19];
const TOP_SCORE = 20;
/** Slots of all levels, by caster level. */
const SLOTS = [0, 2, 3, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22];
const SPECIES_SPEEDS: readonly [RegExp, number][] = [
  [/halfling|dwarf|gnome/i, 25],
  [/wood.?elf|elf\W+wood/i, 35],
];

const reached = (level: number, steps: readonly number[] = []) => steps.filter((step) => level >= step).length;

/** The names in `gains` that a class of this level has. */
const gained = (level: number, gains: Readonly<Partial<Record<string, number>>> = {}) =>
  Object.entries(gains).flatMap(([name, from = 1]) => (level >= from ? [name] : []));

/** How many times a cantrip rolls its dice. */
export const cantripTier = (level: number): number => 1 + reached(level, [5, 11, 17]);

/** How many attacks with a weapon an Attack action makes. Extra Attack from two classes does not add up. */
export const weaponAttacks = (classes: readonly ClassLevels[]): number =>
  1 + Math.max(0, ...classes.map(({ name, level }) => reached(level, presetOf(name).extraAttacks)));

/** Slots of every level, as one pool. */
export function spellSlots(classes: readonly ClassLevels[]): number {
  const levels = (kind: string) =>
    classes.filter(({ name }) => presetOf(name).casting?.slots === kind).map(({ level }) => level);
  const [full, half] = [levels('full'), levels('half').filter((level) => level >= 2)];
  // A half caster rounds up by itself, and down beside another caster.
  const round = full.length + half.length > 1 ? Math.floor : Math.ceil;
  return SLOTS[sum(full) + round(sum(half) / 2)] + reached(sum(levels('pact')), [1, 2, 11, 17]);
}

/** What an ordinary character of some classes has. Each number follows from the scores that it is handed. */
export class Preset {
  private readonly classes: readonly (ClassLevels & ClassPreset)[];
  /** The class with the most levels sets scores and gear. */
  private readonly main: ClassPreset;

  constructor(
    classes: readonly ClassLevels[],
    private readonly level: number,
    private readonly species = '',
  ) {
    this.classes = classes.map((taken) => ({ ...presetOf(taken.name), ...taken }));
    this.main = this.classes.toSorted((a, b) => b.level - a.level).at(0) ?? { ...presetOf(''), armour: undefined };
  }

  scores(): Scores {
    const scores = recordOf(ABILITIES, () => 10);
    if (this.classes.length === 0) return scores;
    const improvements = this.classes.map(({ level, extraImprovements = [] }) =>
      reached(level, [...IMPROVEMENTS, ...extraImprovements]),
    );
    let points = 2 * sum(improvements);
    this.main.priorities.forEach((ability, rank) => {
      const raise = Math.min(points, TOP_SCORE - STARTING_SCORES[rank]);
      scores[ability] = STARTING_SCORES[rank] + raise;
      points -= raise;
    });
    return scores;
  }

  hp(scores: Scores): number {
    const dice = this.classes.flatMap(({ level, hitDie }) => Array<number>(level).fill(hitDie));
    return sum(dice.map((die, index) => Math.max(1, (index === 0 ? die : die / 2 + 1) + modifier(scores.con))));
  }

  ac(scores: Scores): number {
    const { armour, shield, unarmoured } = this.main;
    const dex = modifier(scores.dex);
    const worn = {
      none: 10 + dex + (unarmoured ? Math.max(0, modifier(scores[unarmoured])) : 0),
      light: 11 + reached(this.level, [3]) + dex,
      medium: 14 + reached(this.level, [7]) + Math.min(2, dex),
      heavy: 16 + reached(this.level, [4, 8]),
    };
    return worn[armour ?? 'none'] + (shield ? 2 : 0);
  }

  speed(): number {
    const base = SPECIES_SPEEDS.find(([pattern]) => pattern.test(this.species))?.[1] ?? 30;
    const gains = this.classes.flatMap(({ level, speed = {} }) =>
      Object.entries(speed).map(([from, feet]) => (level >= Number(from) ? feet : 0)),
    );
    return base + sum(gains);
  }

  weapon(scores: Scores): { attack: number; damage: string; range?: number } {
    const { die, ability, range, cantrip } = this.main.weapon;
    // With no class to say how it fights, it uses whichever suits it.
    const bonus = modifier(this.classes.length === 0 ? Math.max(scores.str, scores.dex) : scores[ability]);
    const damage = cantrip ? `${cantripTier(this.level)}d${die}` : `1d${die}${plus(bonus)}`;
    return { attack: bonus + proficiencyBonus(this.level), damage, range };
  }

  attacks(): number {
    return this.main.weapon.cantrip ? 1 : weaponAttacks(this.classes);
  }

  spellModifier(scores: Scores): number {
    const modifiers = this.classes.flatMap(({ casting }) => (casting ? [modifier(scores[casting.ability])] : []));
    return modifiers.length > 0 ? Math.max(...modifiers) : 0;
  }

  save(ability: Ability, scores: Scores): number {
    const diamondSoul = this.levelsIn('monk') >= 14;
    const proficient = diamondSoul || this.classes.at(0)?.saves.includes(ability);
    return modifier(scores[ability]) + (proficient ? proficiencyBonus(this.level) : 0);
  }

  proficiencies(): Skill[] {
    return [...new Set(this.classes.flatMap(({ skills }) => skills))];
  }

  skill(skill: Skill, scores: Scores, proficiencies: readonly Skill[], features: readonly string[]): number {
    const expert = this.classes.some(({ level, expertise }) => gained(level, expertise).includes(skill));
    const untrained = features.includes('jack-of-all-trades') ? 0.5 : 0;
    const times = proficiencies.includes(skill) ? (expert ? 2 : 1) : untrained;
    return modifier(scores[SKILL_ABILITY[skill]]) + Math.floor(times * proficiencyBonus(this.level));
  }

  features(): string[] {
    const ofSpecies = /halfling/i.test(this.species) ? ['halfling-luck'] : [];
    return [...this.classes.flatMap(({ level, features }) => gained(level, features)), ...ofSpecies];
  }

  resources(): Record<string, number> {
    const monk = this.levelsIn('monk');
    const pools = { slots: spellSlots(this.classes), ki: monk >= 2 ? monk : 0 };
    return Object.fromEntries(Object.entries(pools).filter(([, count]) => count > 0));
  }

  private levelsIn(className: string): number {
    return this.classes.find(({ name }) => name === className)?.level ?? 0;
  }
}

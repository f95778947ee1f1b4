export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ['str', 'dex', 'con'] as const;
export type Save = (typeof SAVES)[number];

export const SKILL_ABILITY = {
  animalHandling: 'wis',
  athletics: 'str',
  acrobatics: 'dex',
  perception: 'wis',
  stealth: 'dex',
} as const;
export type Skill = keyof typeof SKILL_ABILITY;
export const SKILLS = Object.keys(SKILL_ABILITY) as Skill[];

export interface ClassLevels {
  /** In lower case: 'fighter'. */
  readonly name: string;
  readonly level: number;
}

/** A character sheet with every number filled in. Plain data, so it crosses threads and goes into results. */
export interface Character {
  readonly name: string;
  readonly level: number;
  readonly class: readonly ClassLevels[];
  readonly species?: string;
  /** The maximum. */
  readonly hp: number;
  /** At the start, from 1 to `hp`. */
  readonly currentHp: number;
  readonly ac: number;
  readonly speed: number;
  /** The bonus of the best weapon or cantrip. */
  readonly attack: number;
  /** The dice of one hit, such as '1d8+3'. */
  readonly damage: string;
  /** In feet. A character without it fights in melee. */
  readonly range?: number;
  /** How many attacks its Attack action makes. */
  readonly attacks: number;
  readonly spellModifier: number;
  readonly abilities: Readonly<Record<Ability, number>>;
  /** Total bonuses. */
  readonly saves: Readonly<Record<Save, number>>;
  /** Whether `saves` already count the character's own aura, which is then not added again. */
  readonly savesIncludeAura: boolean;
  /** Total bonuses. */
  readonly skills: Readonly<Record<Skill, number>>;
  readonly proficiencies: readonly Skill[];
  readonly features: readonly string[];
  /** What is left at the start: `slots`, `ki`, `potions`, and the uses of a feature under its own name. */
  readonly resources: Readonly<Record<string, number>>;
  /** At the start, from 0 to 5. */
  readonly exhaustion: number;
}

export const modifier = (score: number): number => Math.floor((score - 10) / 2);

export const proficiencyBonus = (level: number): number => Math.floor((level + 7) / 4);

/** Its levels in one class. A feature listed without its class goes by the whole level. */
export const levelsIn = (character: Character, className: string): number =>
  character.class.find(({ name }) => name === className)?.level ?? character.level;

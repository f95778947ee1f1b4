import type { Ability, Skill } from '../dnd/character.js';

/** The class level at which each is gained. */
type Gains<Name extends string> = Readonly<Partial<Record<Name, number>>>;

/** An ordinary member of a class, by the 2014 rules, with no magic items. */
export interface ClassPreset {
  readonly hitDie: number;
  /** The best first. */
  readonly priorities: readonly Ability[];
  readonly saves: readonly Ability[];
  readonly skills: readonly Skill[];
  readonly expertise?: Gains<Skill>;
  readonly armour?: 'light' | 'medium' | 'heavy';
  readonly shield?: boolean;
  /** The ability that Unarmored Defense adds. */
  readonly unarmoured?: Ability;
  /** A cantrip's dice grow with level, and add no modifier. */
  readonly weapon: {
    readonly die: number;
    readonly ability: Ability;
    readonly range?: number;
    readonly cantrip?: true;
  };
  readonly extraAttacks?: readonly number[];
  /** Ability score improvements beyond those of every class. */
  readonly extraImprovements?: readonly number[];
  /** Feet gained, by class level. */
  readonly speed?: Readonly<Record<number, number>>;
  readonly casting?: { readonly ability: Ability; readonly slots: 'full' | 'half' | 'pact' };
  readonly features: Gains<string>;
}

/** In the order in which they join the standard party. */
const PRESETS: Readonly<Record<string, ClassPreset>> = {
  fighter: {
    hitDie: 10,
    priorities: ['str', 'dex', 'con', 'wis', 'cha', 'int'],
    saves: ['str', 'con'],
    skills: ['athletics', 'animalHandling'],
    armour: 'heavy',
    shield: true,
    weapon: { die: 8, ability: 'str' },
    extraAttacks: [5, 11, 20],
    extraImprovements: [6, 14],
    features: { 'second-wind': 1 },
  },
  wizard: {
    hitDie: 6,
    priorities: ['int', 'dex', 'con', 'wis', 'cha', 'str'],
    saves: ['int', 'wis'],
    skills: [],
    weapon: { die: 10, ability: 'int', range: 120, cantrip: true },
    casting: { ability: 'int', slots: 'full' },
    features: { 'find-familiar': 1, 'expeditious-retreat': 1, longstrider: 1 },
  },
  cleric: {
    hitDie: 8,
    priorities: ['wis', 'con', 'str', 'dex', 'cha', 'int'],
    saves: ['wis', 'cha'],
    skills: [],
    armour: 'medium',
    shield: true,
    weapon: { die: 6, ability: 'str' },
    casting: { ability: 'wis', slots: 'full' },
    features: { bless: 1, guidance: 1, 'healing-word': 1, 'cure-wounds': 1 },
  },
  rogue: {
    hitDie: 8,
    priorities: ['dex', 'wis', 'con', 'int', 'cha', 'str'],
    saves: ['dex', 'int'],
    skills: ['stealth', 'acrobatics', 'perception'],
    expertise: { stealth: 1, perception: 6 },
    armour: 'light',
    weapon: { die: 6, ability: 'dex', range: 80 },
    extraImprovements: [10],
    features: { 'cunning-action': 2, evasion: 7, 'reliable-talent': 11 },
  },
  ranger: {
    hitDie: 10,
    priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
    saves: ['str', 'dex'],
    skills: ['animalHandling', 'perception', 'stealth'],
    armour: 'light',
    weapon: { die: 8, ability: 'dex', range: 150 },
    extraAttacks: [5],
    casting: { ability: 'wis', slots: 'half' },
    features: { longstrider: 2, 'speak-with-animals': 2, 'cure-wounds': 3, 'lands-stride': 8 },
  },
  paladin: {
    hitDie: 10,
    priorities: ['str', 'cha', 'con', 'wis', 'dex', 'int'],
    saves: ['wis', 'cha'],
    skills: ['athletics'],
    armour: 'heavy',
    shield: true,
    weapon: { die: 8, ability: 'str' },
    extraAttacks: [5],
    casting: { ability: 'cha', slots: 'half' },
    features: { bless: 2, 'cure-wounds': 2, 'aura-of-protection': 6 },
  },
  bard: {
    hitDie: 8,
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    saves: ['dex', 'cha'],
    skills: ['acrobatics', 'perception'],
    expertise: { acrobatics: 3, perception: 10 },
    armour: 'light',
    weapon: { die: 8, ability: 'dex' },
    casting: { ability: 'cha', slots: 'full' },
    features: { 'bardic-inspiration': 1, 'healing-word': 1, 'jack-of-all-trades': 2, longstrider: 2 },
  },
  barbarian: {
    hitDie: 12,
    priorities: ['str', 'con', 'dex', 'wis', 'cha', 'int'],
    saves: ['str', 'con'],
    skills: ['athletics', 'perception'],
    unarmoured: 'con',
    weapon: { die: 12, ability: 'str' },
    extraAttacks: [5],
    speed: { 5: 10 },
    features: { rage: 1, 'danger-sense': 2 },
  },
  druid: {
    hitDie: 8,
    priorities: ['wis', 'con', 'dex', 'int', 'cha', 'str'],
    saves: ['int', 'wis'],
    skills: ['animalHandling', 'perception'],
    armour: 'light',
    shield: true,
    weapon: { die: 8, ability: 'wis', range: 30, cantrip: true },
    casting: { ability: 'wis', slots: 'full' },
    features: { guidance: 1, 'healing-word': 1, 'speak-with-animals': 1, longstrider: 1, 'lands-stride': 6 },
  },
  monk: {
    hitDie: 8,
    priorities: ['dex', 'wis', 'con', 'str', 'int', 'cha'],
    saves: ['str', 'dex'],
    skills: ['acrobatics', 'stealth'],
    unarmoured: 'wis',
    weapon: { die: 8, ability: 'dex' },
    extraAttacks: [5],
    speed: { 2: 10, 6: 5, 10: 5, 14: 5, 18: 5 },
    features: { 'step-of-the-wind': 2, evasion: 7 },
  },
  sorcerer: {
    hitDie: 6,
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    saves: ['con', 'cha'],
    skills: [],
    weapon: { die: 10, ability: 'cha', range: 120, cantrip: true },
    casting: { ability: 'cha', slots: 'full' },
    features: { 'expeditious-retreat': 1 },
  },
  warlock: {
    hitDie: 8,
    priorities: ['cha', 'dex', 'con', 'wis', 'int', 'str'],
    saves: ['wis', 'cha'],
    skills: [],
    armour: 'light',
    weapon: { die: 10, ability: 'cha', range: 120, cantrip: true },
    casting: { ability: 'cha', slots: 'pact' },
    features: { 'expeditious-retreat': 1 },
  },
};

/** Stands in for a class that has no preset. */
const ADVENTURER: ClassPreset = {
  hitDie: 8,
  priorities: ['dex', 'str', 'con', 'wis', 'int', 'cha'],
  saves: [],
  skills: [],
  armour: 'light',
  weapon: { die: 6, ability: 'dex' },
  features: {},
};

export const CLASS_NAMES = Object.keys(PRESETS);

export const presetOf = (className: string): ClassPreset =>
  CLASS_NAMES.includes(className) ? PRESETS[className] : ADVENTURER;

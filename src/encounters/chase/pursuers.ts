import { recordOf, sum } from '../../base/objects.js';
import { plus } from '../../dice/expression.js';
import { ABILITIES, type Character, proficiencyBonus } from '../../dnd/character.js';
import { completeCharacter } from '../../party/complete.js';
import { CREATURES, type StatBlock } from './creatures.js';
import type { ChaseRules, PursuerRules } from './settings.js';

/** Pursuers that share their numbers. */
export interface Pack {
  readonly count: number;
  readonly character: Character;
  readonly reach: boolean;
}

/**
 * Pursuers all pick on the weakest PC, and a larger party has more stragglers, so the larger the pack, the weaker each
 * member must be. These were fitted so that a standard party that Dashes while fresh escapes about 3 times in 5.
 */
const BY_PARTY_SIZE = [
  { upTo: 1, moveBonus: 5, damage: 4.5 },
  { upTo: 2, moveBonus: 3, damage: 1.25 },
  { upTo: 4, moveBonus: 2, damage: 1.05 },
  { upTo: 6, moveBonus: 1, damage: 0.95 },
  { upTo: 8, moveBonus: 0, damage: 0.9 },
  { upTo: 10, moveBonus: -1, damage: 0.8 },
  { upTo: Number.POSITIVE_INFINITY, moveBonus: -3, damage: 0.75 },
];

/** The default pursuer, by the party's mean level and its size. */
export function scaledPursuer(party: readonly Character[]): StatBlock {
  const level = Math.round(sum(party.map((pc) => pc.level)) / party.length);
  const proficiency = proficiencyBonus(level);
  const [{ moveBonus, damage }] = BY_PARTY_SIZE.filter(({ upTo }) => party.length <= upTo);
  return {
    name: 'Pursuer',
    hp: 6 + 5 * level,
    ac: 10 + proficiency,
    speed: 30,
    initiative: 1,
    moveBonus: moveBonus + Math.floor(level / 8),
    con: 0,
    attack: 1 + proficiency,
    damage: diceAveraging(damage * (0.4 + 1.1 * level + 0.015 * level * level)),
  };
}

function diceAveraging(mean: number): string {
  if (mean < 1.25) return '1';
  if (mean < 3.5) return `1d${mean < 1.75 ? 2 : mean < 2.25 ? 3 : mean < 3 ? 4 : 6}`;
  const dice = Math.max(1, Math.floor(mean / 4.5));
  return `${dice}d6${plus(Math.round(mean - 3.5 * dice))}`.replaceAll(' ', '');
}

export function packsOf({ pursuers }: ChaseRules, party: readonly Character[]): Pack[] {
  const entries = pursuers ?? [{ count: party.length }];
  return entries.filter(({ count }) => count > 0).map((entry) => packOf(entry, party));
}

function packOf(entry: PursuerRules, party: readonly Character[]): Pack {
  const { count, creature, character } = entry;
  const block: StatBlock = creature ? CREATURES[creature] : scaledPursuer(party);
  const base = character ? completeCharacter(character, 'character').character : withNumbers(BLANK, block);
  return { count, character: withNumbers(base, entry), reach: entry.reach ?? block.reach ?? false };
}

const BLANK: Character = {
  name: '',
  level: 1,
  class: [],
  hp: 1,
  currentHp: 1,
  ac: 10,
  speed: 30,
  attack: 0,
  damage: '1',
  attacks: 1,
  spellModifier: 0,
  abilities: recordOf(ABILITIES, () => 10),
  saves: { str: 0, dex: 0, con: 0 },
  savesIncludeAura: false,
  skills: { animalHandling: 0, athletics: 0, acrobatics: 0, perception: 0, stealth: 0 },
  proficiencies: [],
  features: [],
  resources: {},
  exhaustion: 0,
};

/** `base` with whichever of a pursuer's numbers are given. Its Move bonus serves for Strength and Dexterity saves too. */
function withNumbers(base: Character, numbers: Partial<StatBlock>): Character {
  const { hp, initiative, moveBonus, con } = numbers;
  const score = (bonus: number | undefined, otherwise: number) => (bonus === undefined ? otherwise : 10 + 2 * bonus);
  const { abilities, saves, skills } = base;
  return {
    ...base,
    name: numbers.name ?? base.name,
    hp: hp ?? base.hp,
    currentHp: hp ?? base.currentHp,
    ac: numbers.ac ?? base.ac,
    speed: numbers.speed ?? base.speed,
    attack: numbers.attack ?? base.attack,
    damage: numbers.damage ?? base.damage,
    attacks: numbers.attacks ?? base.attacks,
    range: numbers.range ?? (numbers.reach ? undefined : base.range),
    abilities: { ...abilities, dex: score(initiative, abilities.dex), con: score(con, abilities.con) },
    saves: { str: moveBonus ?? saves.str, dex: moveBonus ?? saves.dex, con: con ?? saves.con },
    skills: { ...skills, athletics: moveBonus ?? skills.athletics, acrobatics: moveBonus ?? skills.acrobatics },
  };
}

/** Each pursuer, numbered if a PC or another pursuer has its name: Wolf 1, Wolf 2. */
export function pursuersOf(rules: ChaseRules, party: readonly Character[]): Omit<Pack, 'count'>[] {
  const all = packsOf(rules, party).flatMap((pack) => Array<Pack>(pack.count).fill(pack));
  const names = [...party, ...all.map(({ character }) => character)].map(({ name }) => name);
  const taken = new Set(names);
  return all.map(({ character, reach }) => {
    const shared = names.indexOf(character.name) !== names.lastIndexOf(character.name);
    let { name } = character;
    for (let number = 1; shared && taken.has(name); number++) name = `${character.name} ${number}`;
    taken.add(name);
    return { character: { ...character, name }, reach };
  });
}

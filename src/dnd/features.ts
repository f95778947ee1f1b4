import { plus } from '../dice/expression.js';
import { type Character, levelsIn, modifier, proficiencyBonus } from './character.js';
import type { Feature } from './feature.js';

const TOUCH = 5;

/** How many of `levels` the character has reached in a class. */
const reached = (holder: Character, className: string, levels: number[]) =>
  levels.filter((level) => levelsIn(holder, className) >= level).length;

const charismaBonus = (holder: Character) => Math.max(1, modifier(holder.abilities.cha));

/** The features that ship with Outrun, by the 2014 rules. */
export const FEATURES: readonly Feature[] = [
  {
    name: 'evasion',
    summary: "Halves the damage of a crossing's fight.",
    always: { traits: ['halves-fight-damage'] },
  },
  {
    name: 'danger-sense',
    summary: 'Advantage on Dexterity saves.',
    always: {
      test(test) {
        if (test.kind === 'save' && test.ability === 'dex') test.advantage = true;
      },
    },
  },
  {
    name: 'halfling-luck',
    summary: 'Rerolls one natural 1 on a d20 test, once.',
    always: {
      test(test) {
        test.rerollsOnes = true;
      },
    },
  },
  {
    name: 'jack-of-all-trades',
    summary: 'Half proficiency on initiative. Skill totals already have it.',
    always: {
      test(test, bard) {
        if (test.skill === 'initiative') test.bonus += Math.floor(proficiencyBonus(bard.level) / 2);
      },
    },
  },
  {
    name: 'reliable-talent',
    summary: 'On a skill with proficiency, a d20 under 10 counts as 10.',
    always: {
      test(test, rogue) {
        if (rogue.proficiencies.some((skill) => skill === test.skill)) test.floor = 10;
      },
    },
  },
  {
    name: 'aura-of-protection',
    summary: "A conscious paladin and allies within 10 ft add the paladin's Charisma modifier, at least 1, to saves.",
    aura: { range: 10, saveBonus: charismaBonus },
  },
  {
    name: 'lands-stride',
    summary: 'Ignores difficult terrain.',
    always: { traits: ['ignores-difficult-terrain'] },
  },
  {
    name: 'find-familiar',
    summary: 'The party has an owl.',
    always: { traits: ['has-owl'] },
  },
  {
    name: 'rage',
    summary:
      "Advantage on Strength checks and saves, and half weapon and trampling damage. A crossing's fight gives the halving free.",
    always: { traits: ['halves-fight-damage'] },
    // Rages have no limit at level 20, and no encounter outlasts 99 of them.
    uses: (holder) => (reached(holder, 'barbarian', [20]) ? 99 : 2 + reached(holder, 'barbarian', [3, 6, 12, 17])),
    use: {
      takes: 'bonus-action',
      rounds: 10,
      needsFighting: true,
      effect: {
        traits: ['halves-weapon-damage'],
        test(test) {
          if (test.ability === 'str') test.advantage = true;
        },
      },
    },
  },
  {
    name: 'cunning-action',
    summary: 'Dash as a bonus action.',
    use: { takes: 'bonus-action', dash: true },
  },
  {
    name: 'step-of-the-wind',
    summary: 'Dash as a bonus action, for 1 ki.',
    spends: 'ki',
    use: { takes: 'bonus-action', dash: true },
  },
  {
    name: 'expeditious-retreat',
    summary: 'Dash as a bonus action, now and while concentrating.',
    spends: 'slots',
    use: { takes: 'bonus-action', dash: true, concentration: true, effect: {} },
  },
  {
    name: 'longstrider',
    summary: '10 ft more speed on foot, for the encounter.',
    spends: 'slots',
    use: { takes: 'action', range: TOUCH, effect: { speed: 10 } },
  },
  {
    name: 'bless',
    summary: 'Three creatures add 1d4 to attacks and saves, for 10 rounds.',
    spends: 'slots',
    use: {
      takes: 'action',
      range: 30,
      targets: 3,
      rounds: 10,
      concentration: true,
      effect: {
        test(test) {
          if (test.kind !== 'check') test.addDie(4);
        },
      },
    },
  },
  {
    name: 'guidance',
    summary: 'Adds 1d4 to one ability check within 10 rounds.',
    use: {
      takes: 'action',
      range: TOUCH,
      rounds: 10,
      concentration: true,
      effect: {
        once: true,
        test(test) {
          if (test.kind === 'check') test.addDie(4);
        },
      },
    },
  },
  {
    name: 'bardic-inspiration',
    summary: 'An ally adds a die to one d20 test that it would fail.',
    uses: charismaBonus,
    use: {
      takes: 'bonus-action',
      range: 60,
      alliesOnly: true,
      effect: {
        once: true,
        test: (test, _ally, bard) => test.addDieOnFailure(6 + 2 * reached(bard, 'bard', [5, 10, 15])),
      },
    },
  },
  {
    name: 'lucky',
    summary: 'Three times, rolls another d20 after a failure and keeps the better.',
    uses: () => 3,
    inReserve: { test: (test) => test.rerollOnFailure() },
  },
  {
    name: 'speak-with-animals',
    summary: 'Advantage on calming a herd. It does not help riding.',
    spends: 'slots',
    use: { takes: 'action', effect: { traits: ['speaks-with-animals'] } },
  },
  {
    name: 'healing-word',
    summary: 'Heals 1d4 + spell modifier, within 60 ft.',
    spends: 'slots',
    use: { takes: 'bonus-action', range: 60, heals: (caster) => `1d4${plus(caster.spellModifier)}` },
  },
  {
    name: 'cure-wounds',
    summary: 'Heals 1d8 + spell modifier, by touch.',
    spends: 'slots',
    use: { takes: 'action', range: TOUCH, heals: (caster) => `1d8${plus(caster.spellModifier)}` },
  },
  {
    name: 'second-wind',
    summary: 'Once, heals its user 1d10 + fighter level.',
    uses: () => 1,
    use: { takes: 'bonus-action', heals: (fighter) => `1d10${plus(levelsIn(fighter, 'fighter'))}` },
  },
  {
    name: 'potion-of-healing',
    summary: 'Heals 2d4 + 2, by touch.',
    spends: 'potions',
    use: { takes: 'action', range: TOUCH, heals: () => '2d4 + 2' },
  },
];

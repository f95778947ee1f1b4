import { describe, expect, it } from 'vitest';
import { FEATURES } from '../../src/dnd/features.js';
import { completeCharacter } from '../../src/party/complete.js';
import { standardParty } from '../../src/party/standard.js';

const complete = (input) => completeCharacter(input, 'party[0]').character;
const LEVELS = Array.from({ length: 20 }, (_, index) => index + 1);

describe('a class and a level', () => {
  it('make a whole character', () => {
    expect(complete({ class: 'rogue', level: 7 })).toMatchObject({
      name: 'Rogue',
      hp: 8 + 6 * 5 + 7 * 2,
      ac: 12 + 4,
      attack: 7,
      damage: '1d6 + 4',
      range: 80,
      saves: { str: -1, dex: 7, con: 2 },
      skills: { stealth: 10, perception: 8, acrobatics: 7, athletics: -1 },
      features: ['cunning-action', 'evasion'],
    });
  });

  it.each([
    ['monk', 1, 30],
    ['monk', 6, 45],
    ['monk', 18, 60],
    ['barbarian', 4, 30],
    ['barbarian', 5, 40],
  ])('give a %s of level %i a speed of %i', (name, level, speed) => {
    expect(complete({ class: name, level }).speed).toBe(speed);
  });

  it.each([
    ['Wizard 5', { slots: 9 }],
    ['Paladin 1', {}],
    ['Paladin 5', { slots: 6 }],
    ['Paladin 5 / Sorcerer 1', { slots: 6 }],
    ['Warlock 11', { slots: 3 }],
    ['Monk 4', { ki: 4 }],
  ])('give %s its resources', (text, resources) => {
    expect(complete({ class: text }).resources).toEqual(resources);
  });

  it.each([
    'Fighter 3 / Rogue 2',
    'fighter 3, rogue 2',
    'Fighter3/Rogue2',
    'Fighter 3 Rogue 2',
    'Fighter (Champion) 3 + Rogue (2)',
  ])('read %s as two classes, with the saves of the first', (text) => {
    expect(complete({ class: text })).toMatchObject({
      level: 5,
      class: [
        { name: 'fighter', level: 3 },
        { name: 'rogue', level: 2 },
      ],
      hp: 10 + 2 * 6 + 2 * 5 + 5 * 2,
      saves: { str: 6, dex: 2 },
      features: ['second-wind', 'cunning-action'],
    });
  });
});

describe('what is given', () => {
  it('overrides the preset, and the rest follows from it', () => {
    const { character, fromPreset } = completeCharacter(
      { class: 'Monk 2', abilities: { dex: 8 }, saves: { str: 9 } },
      '',
    );
    expect(character).toMatchObject({ ac: 11, attack: 1, saves: { str: 9, dex: 1 }, skills: { stealth: 1 } });
    expect(fromPreset).toEqual(expect.arrayContaining(['hp', 'saves.dex', 'abilities.con', 'resources.ki']));
    expect(fromPreset).not.toContain('saves.str');
  });

  it('replaces features with `features`, and adds with `extraFeatures`', () => {
    const rogue = { class: 'Rogue 2', species: 'Stout Halfling' };
    expect(complete({ ...rogue, features: [] }).features).toEqual([]);
    expect(complete({ ...rogue, extraFeatures: ['lucky'] }).features).toEqual([
      'cunning-action',
      'halfling-luck',
      'lucky',
    ]);
  });

  it('is all that a character with no class has', () => {
    expect(complete({ hp: 30, level: 9 })).toMatchObject({ features: [], resources: {}, proficiencies: [] });
  });

  it('can carry potions by count or by feature', () => {
    expect(complete({ hp: 9, resources: { potions: 2 } }).features).toEqual(['potion-of-healing']);
    expect(complete({ hp: 9, features: ['potion-of-healing'] }).resources).toEqual({ potions: 1 });
  });

  it('may be a class with no preset', () => {
    expect(completeCharacter({ class: 'Artificer 3' }, '').notModelled).toEqual(['the artificer class']);
  });

  it.each([
    [{ class: 'figther', level: 3 }, /party\[0\]\.class: .*Did you mean "fighter"/],
    [{ class: 'fighter' }, /level: is missing/],
    [{ class: 'Fighter / Rogue', level: 5 }, /level of at least 1 for each class/],
    [{ class: 'Fighter-Rogue', level: 5 }, /level of at least 1 for each class/],
    [{ class: 'Fighter 3', level: 5 }, /add up to 3/],
    [{ class: 'Fighter 15 / Rogue 6' }, /the most is 20/],
    [{ name: 'Ann' }, /hp: is missing/],
    [{ hp: 9, currentHp: 10 }, /currentHp: must be at most hp/],
    [{ hp: 9, skills: { stealh: 1 } }, /Did you mean "stealth"/],
    [{ hp: 9, damage: 'lots' }, /damage: .*not a dice expression/],
  ])('is refused as %j', (input, message) => {
    expect(() => complete(input)).toThrow(message);
  });
});

describe('the standard party', () => {
  it('starts fighter, wizard, cleric, rogue, and has an owl', () => {
    const party = standardParty(4, 1);
    expect(party.map(({ name }) => name)).toEqual(['Fighter', 'Wizard', 'Cleric', 'Rogue']);
    expect(party[1].features).toContain('find-familiar');
  });

  it('has only known features, and completes to itself', () => {
    const known = FEATURES.map(({ name }) => name);
    for (const character of LEVELS.flatMap((level) => standardParty(12, level))) {
      expect(known).toEqual(expect.arrayContaining([...character.features]));
      expect(complete(JSON.parse(JSON.stringify(character)))).toEqual(character);
    }
  });

  it('never gets worse with a level', () => {
    for (const level of LEVELS.slice(1)) {
      const before = standardParty(12, level - 1);
      standardParty(12, level).forEach((pc, index) => {
        for (const key of ['hp', 'ac', 'attack', 'speed']) expect(pc[key]).toBeGreaterThanOrEqual(before[index][key]);
      });
    }
  });

  it('has at most twelve members', () => {
    expect(() => standardParty(13, 1)).toThrow('party.size: must be at most 12');
  });
});

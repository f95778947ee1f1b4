import { describe, expect, it } from 'vitest';
import { beyondCharacter, beyondClass, gear, read, rule } from './sheets.js';

const sheet = (parts = {}) => read(beyondCharacter(parts)).character;
const shield = gear('Shield', { armorTypeId: 4, armorClass: 2 });
const plate = gear('Plate', { armorTypeId: 3, armorClass: 18, strengthRequirement: 15 });

describe('a D&D Beyond character', () => {
  it('reads the same in any wrapper', () => {
    const bare = beyondCharacter({ removedHitPoints: 4 });
    expect(read(bare).character).toMatchObject({ name: 'Maren', level: 5, hp: 44, currentHp: 40, ac: 12, speed: 30 });
    expect(read({ success: true, data: bare })).toEqual(read(bare));
    expect(read({ character: bare })).toEqual(read(bare));
  });

  it('adds up its scores', () => {
    const belt = gear(
      'Belt',
      { canAttune: true, grantedModifiers: [rule('set', 'constitution-score', 19)] },
      { isAttuned: true },
    );
    const race = [rule('bonus', 'strength-score', 6), rule('bonus', 'dexterity-score', 1)];
    const edits = { bonusStats: [{ id: 2, value: 1 }], overrideStats: [{ id: 4, value: 3 }] };
    expect(sheet({ modifiers: { race }, inventory: [belt], ...edits }).abilities).toMatchObject({
      str: 20,
      dex: 16,
      con: 19,
      int: 3,
    });
  });

  it("drops a species' increases for a 2024 background's", () => {
    const modifiers = { race: [rule('bonus', 'strength-score', 2)], feat: [rule('bonus', 'wisdom-score', 2)] };
    const feats = [
      { definition: { name: 'Sage Ability Score Improvements', categories: [{ tagName: '__INITIAL_ASI' }] } },
    ];
    expect(sheet({ modifiers, feats }).abilities).toMatchObject({ str: 16, wis: 14 });
  });

  it('takes saves from its first class, and features only as far as its levels go', () => {
    const classes = [
      beyondClass(
        'Rogue',
        2,
        [
          [1, 'Proficiencies', 1],
          [2, 'Cunning Action', 2],
          [3, 'Evasion', 7],
        ],
        { isStartingClass: false },
      ),
      beyondClass('Sorcerer', 3, [
        [4, 'Proficiencies', 1],
        [5, 'Draconic Resilience', 1],
      ]),
    ];
    const modifiers = {
      class: [
        rule('proficiency', 'dexterity-saving-throws', 0, { componentId: 1, availableToMulticlass: false }),
        rule('proficiency', 'constitution-saving-throws', 0, { componentId: 4, availableToMulticlass: false }),
        rule('bonus', 'hit-points-per-level', 1, { componentId: 5 }),
      ],
      feat: [rule('bonus', 'hit-points-per-level', 2)],
    };
    expect(sheet({ classes, modifiers })).toMatchObject({
      hp: 44 + 3 + 10,
      saves: { dex: 2, con: 5 },
      features: ['cunning-action'],
    });
  });

  it('gives a monk its defence and speed only without armour or shield', () => {
    const classes = [beyondClass('Monk', 5, [[1, 'Unarmored Defense', 1]])];
    const modifiers = {
      class: [
        rule('set', 'unarmored-armor-class', 0, { statId: 5, componentId: 1 }),
        rule('bonus', 'unarmored-movement', 10),
      ],
    };
    expect(sheet({ classes, modifiers })).toMatchObject({ ac: 13, speed: 40 });
    expect(sheet({ classes, modifiers, inventory: [shield] })).toMatchObject({ ac: 14, speed: 30 });
  });

  it('loses Fast Movement in heavy armour, and 10 ft more if too weak for it', () => {
    const modifiers = { class: [rule('bonus', 'speed', 10, { restriction: 'not in heavy armor' })] };
    expect(sheet({ modifiers }).speed).toBe(40);
    expect(sheet({ modifiers, inventory: [plate] })).toMatchObject({ ac: 18, speed: 30 });
    expect(sheet({ inventory: [plate], overrideStats: [{ id: 1, value: 14 }] }).speed).toBe(20);
  });

  it('adds a shield to a hand-set base AC', () => {
    expect(sheet({ inventory: [shield], characterValues: [{ typeId: 4, value: 15 }] }).ac).toBe(17);
  });

  it('counts only the items in use', () => {
    const cloak = (more) =>
      gear('Cloak', { canAttune: true, grantedModifiers: [rule('bonus', 'armor-class', 1)] }, more);
    const inventory = [
      cloak({ isAttuned: true }),
      cloak({ isAttuned: false }),
      cloak({ isAttuned: true, equipped: false }),
    ];
    expect(sheet({ inventory, modifiers: { item: [rule('bonus', 'armor-class', 5)] } }).ac).toBe(13);
  });

  it('works out skills and saves, with hand edits', () => {
    const modifiers = {
      class: [
        rule('half-proficiency', 'ability-checks'),
        rule('expertise', 'stealth'),
        rule('bonus', 'saving-throws', 0, { statId: 6 }),
      ],
      feat: [rule('bonus', 'athletics', 5, { restriction: 'to climb' })],
    };
    const characterValues = [
      { typeId: 26, valueId: '14', value: 3 },
      { typeId: 24, valueId: 3, value: 2 },
      { typeId: 1, value: 21 },
    ];
    expect(sheet({ modifiers, characterValues })).toMatchObject({
      ac: 21,
      skills: { stealth: 8, athletics: 4, perception: 4, acrobatics: 5 },
      proficiencies: ['perception', 'stealth'],
      saves: { dex: 5 },
      savesIncludeAura: true,
    });
  });

  it('attacks with its best weapon or cantrip', () => {
    const damage = { diceCount: 1, diceValue: 8 };
    const bow = gear('Longbow +1', {
      type: 'Longbow',
      attackType: 2,
      categoryId: 2,
      range: 150,
      damage,
      grantedModifiers: [rule('bonus', 'magic', 1)],
    });
    const modifiers = {
      class: [
        rule('proficiency', 'longbow'),
        rule('bonus', 'ranged-weapon-attacks', 2),
        rule('set', 'extra-attacks', 1),
      ],
    };
    const definition = {
      name: 'Ray of Frost',
      level: 0,
      requiresAttackRoll: true,
      attackType: 2,
      range: { rangeValue: 60 },
      modifiers: [{ type: 'damage', die: damage }],
    };
    const spells = { race: [{ spellCastingAbilityId: 6, definition }] };
    expect(sheet({ inventory: [bow], modifiers, spells })).toMatchObject({
      attack: 8,
      damage: '1d8 + 3',
      range: 150,
      attacks: 2,
    });
    expect(sheet({ inventory: [bow], spells })).toMatchObject({ attack: 6, damage: '2d8', range: 60, attacks: 1 });
  });

  it('starts with what it has left', () => {
    const { character, notModelled } = read(
      beyondCharacter({
        classes: [beyondClass('Bard', 5, [[1, 'Bardic Inspiration', 1]])],
        race: { fullName: 'Lightfoot Halfling', racialTraits: [{ definition: { name: 'Lucky' } }] },
        feats: [{ definition: { name: 'Mounted Combatant' } }],
        classSpells: [{ spells: [{ definition: { name: 'Healing Word' } }, { definition: { name: 'Misty Step' } }] }],
        spellSlots: [{ used: 2 }, { used: 1 }],
        actions: {
          class: [{ name: 'Bardic Inspiration', limitedUse: { maxUses: 0, statModifierUsesId: 6, numberUsed: 1 } }],
        },
        inventory: [gear('Potion of Healing', {}, { quantity: 2 })],
        conditions: [{ id: 4, level: 2 }],
      }),
    );
    expect(character.features).toEqual(['halfling-luck', 'bardic-inspiration', 'healing-word', 'potion-of-healing']);
    expect(character).toMatchObject({ resources: { slots: 6, 'bardic-inspiration': 2, potions: 2 }, exhaustion: 2 });
    expect(notModelled).toEqual(['Mounted Combatant', 'Misty Step']);
  });
});

import { describe, expect, it } from 'vitest';
import { evaluate } from '../../src/party/foundry/formula.js';
import { effect, foundryActor, foundryClass, item, read } from './sheets.js';

const sheet = (parts = {}) => read(foundryActor(parts)).character;
const armour = (kind, value, system = {}) =>
  item('equipment', kind, {
    type: { value: kind },
    armor: { value, dex: kind === 'medium' ? 2 : null },
    equipped: true,
    ...system,
  });
const weapon = (name, kind, denomination, system = {}, attack = {}) =>
  item('weapon', name, {
    type: { value: kind, baseItem: name },
    proficient: null,
    damage: { base: { number: 1, denomination } },
    activities: { a: { type: 'attack', attack } },
    ...system,
  });
const ring = (system) =>
  item(
    'equipment',
    'Ring',
    { type: { value: 'ring' }, equipped: true, attunement: 'required', ...system },
    {
      effects: [effect('Ring', [['system.attributes.ac.bonus', 2, '+1']])],
    },
  );

describe('a Foundry actor', () => {
  it('gets its totals from its inputs', () => {
    expect(sheet()).toMatchObject({
      name: 'Maren',
      level: 5,
      hp: 10 + 6 + 3 + 6 + 6 + 5 * 2,
      currentHp: 20,
      ac: 12,
      saves: { str: 6, dex: 2, con: 2 },
      skills: { athletics: 9, stealth: 5, perception: 1 },
      proficiencies: ['athletics', 'stealth'],
    });
  });

  it('reads the layout of before Foundry 10', () => {
    const { system } = foundryActor({
      attributes: { hp: { value: 0, max: 31 }, ac: { value: 17 }, movement: null, speed: { value: '25 ft' } },
    });
    const bow = {
      weaponType: 'martialR',
      actionType: 'rwak',
      proficient: true,
      attackBonus: '+1',
      range: { value: 150 },
      damage: { parts: [['1d8 + @mod', 'piercing']] },
    };
    const items = [
      { type: 'class', name: 'Ranger', data: { levels: 5 } },
      {
        type: 'weapon',
        name: 'Longbow',
        data: bow,
        effects: [effect('Copied', [['data.abilities.dex.value', 2, '2']])],
      },
    ];
    const effects = [effect('Copied', [['data.abilities.dex.value', 2, '2']])];
    const { character, notModelled } = read({ name: 'Old', type: 'character', data: system, items, effects });
    expect(character).toMatchObject({
      hp: 31,
      currentHp: 1,
      ac: 17,
      speed: 25,
      attack: 7,
      damage: '1d8 + 3',
      range: 150,
      attacks: 2,
    });
    expect(notModelled).toEqual(['being at 0 HP (it starts with 1)']);
  });

  it.each([
    [{ calc: 'default' }, [armour('medium', 14), armour('shield', 2)], 18],
    [{ calc: 'default' }, [armour('heavy', 18, { armor: { value: 18, magicalBonus: 1 } })], 19],
    [{ calc: 'default' }, [armour('heavy', 18, { equipped: false })], 12],
    [{ calc: 'default' }, [ring({ attuned: true })], 13],
    [{ calc: 'default' }, [ring({ attuned: false })], 12],
    [{ calc: 'flat', flat: 15 }, [armour('shield', 2)], 15],
    [{ calc: 'natural', flat: 15 }, [armour('shield', 2)], 17],
    [{ calc: 'unarmoredBarb' }, [], 14],
    [{ calc: 'custom', formula: '@attributes.ac.armor + @abilities.cha.mod' }, [armour('light', 12)], 15],
  ])('works out AC by %j, case %#', (ac, items, expected) => {
    expect(sheet({ attributes: { ac }, items }).ac).toBe(expected);
  });

  it("takes its species' speed, in metres too", () => {
    const items = [item('race', 'Halfling', { movement: { walk: 7.5, units: 'm' } })];
    expect(sheet({ attributes: { movement: {} }, items })).toMatchObject({ speed: 25, features: ['halfling-luck'] });
  });

  it('applies effects in order, but not conditions or disabled ones', () => {
    const scale = {
      type: 'ScaleValue',
      title: 'Unarmored Movement',
      configuration: { scale: { 2: { value: 10 }, 6: { value: 15 } } },
    };
    const walk = 'system.attributes.movement.walk';
    const effects = [
      effect('Monk', [[walk, 2, '@scale.monk.unarmored-movement']]),
      effect('Boots', [[walk, 1, '2']]),
      effect('Off', [[walk, 5, '5']], { disabled: true }),
      effect('Held', [[walk, 3, '0']], { statuses: ['grappled'] }),
      effect('Belt', [['system.abilities.str.value', 4, '21']]),
    ];
    const classes = [foundryClass('Monk', 5, { advancement: { a: scale } })];
    expect(sheet({ classes, effects })).toMatchObject({ speed: 70, abilities: { str: 21 }, saves: { str: 8 } });
  });

  it("counts its own aura once, and an ally's not at all", () => {
    const aura = effect('Aura of Protection', [['system.bonuses.abilities.save', 2, '@abilities.cha.mod']]);
    const feat = (effects) => [item('feat', 'Aura of Protection', {}, { effects })];
    expect(sheet({ items: feat([aura]), effects: [aura] })).toMatchObject({
      saves: { dex: 5 },
      savesIncludeAura: true,
    });
    expect(sheet({ items: feat([]) })).toMatchObject({ saves: { dex: 2 }, savesIncludeAura: false });
    expect(sheet({ effects: [aura] }).saves.dex).toBe(2);
  });

  it.each([
    [
      weapon('rapier', 'martialM', 8, { properties: ['fin'], magicalBonus: 1 }),
      { attack: 7, damage: '1d8 + 4', attacks: 2 },
    ],
    [weapon('maul', 'martialM', 12), { attack: 3, damage: '1d12 + 3' }],
    [weapon('sling', 'simpleR', 4, { range: { value: 30 } }), { attack: 5, damage: '1d4 + 2', range: 30 }],
    [weapon('club', 'simpleM', 4, {}, { flat: true, bonus: '9' }), { attack: 9 }],
  ])('attacks with a weapon, case %#', (held, expected) => {
    expect(sheet({ items: [held] })).toMatchObject(expected);
  });

  it('attacks with a cantrip that has grown with its level', () => {
    const activities = { a: { type: 'attack', damage: { parts: [{ number: 1, denomination: 10 }] } } };
    const items = [
      item('spell', 'Fire Bolt', { level: 0, range: { value: 120 }, activities }),
      weapon('maul', 'martialM', 12),
    ];
    expect(sheet({ items, attributes: { spellcasting: 'cha' } })).toMatchObject({
      attack: 6,
      damage: '2d10',
      range: 120,
      attacks: 1,
      spellModifier: 3,
    });
  });

  it('has the features in the file, with what is left of them', () => {
    const items = [
      item('feat', 'Lucky', { type: { value: 'feat' }, uses: { max: '@prof', spent: 1 } }),
      item('feat', 'Kampfrausch', { uses: { max: '3', value: 1 } }),
      item('feat', 'Wind Walker'),
      item('spell', 'Mass Healing Word'),
      item('spell', 'Bless'),
      item('consumable', 'Potion of Healing', { quantity: 2 }),
    ];
    const spells = { spell1: { value: 2 }, pact: { value: 1 } };
    const { character, notModelled } = read(foundryActor({ items, system: { spells }, attributes: { exhaustion: 2 } }));
    expect(character.features).toEqual(['lucky', 'rage', 'bless', 'potion-of-healing']);
    expect(character).toMatchObject({ resources: { lucky: 2, rage: 1, slots: 3, potions: 2 }, exhaustion: 2 });
    expect(notModelled).toEqual(['Wind Walker', 'Mass Healing Word']);
  });

  it("tells a halfling's Lucky from the feat", () => {
    expect(sheet({ items: [item('feat', 'Lucky', { type: { value: 'race' } })] }).features).toEqual(['halfling-luck']);
  });

  it.each([
    ['The owlbear makes two attacks: one with its beak and one with its claws.', 2],
    ['It makes one Bite attack and two Claw attacks.', 3],
    ['The captain makes three melee attacks, one with a dagger. Or it makes two ranged attacks.', 3],
    ['<p>It makes one [[/item .a1]]{Bite} attack and two @UUID[Item.b2]{Claw} attacks.</p>', 3],
    ['It makes two Spear attacks or three Bow attacks.', 2],
  ])('may be a monster: %s', (value, attacks) => {
    const items = [weapon('claw', 'natural', 8), item('feat', 'Multiattack', { description: { value } })];
    const attributes = { hp: { value: 59, max: 59 }, ac: { calc: 'natural', flat: 13 } };
    const monster = sheet({ type: 'npc', classes: [], items, attributes, system: { details: { cr: 21 } } });
    expect(monster).toMatchObject({
      class: [],
      hp: 59,
      ac: 13,
      attack: 10,
      damage: '1d8 + 3',
      attacks,
      saves: { str: 10 },
    });
  });
});

describe('a formula', () => {
  const lookup = (path) => (path === 'prof' ? { dice: [], bonus: 3 } : undefined);

  it.each([
    ['', [], 0],
    ['+1 + +2', [], 3],
    ['2 + 3 * @prof', [], 11],
    ['max(1, floor(@prof / 2))', [], 1],
    ['@prof-1', [], 2],
    ['2d6r<3[fire] - d4', [6, 6, -4], 0],
    ['(@prof)d8 + 1', [8, 8, 8], 1],
  ])('%j is worked out', (formula, dice, bonus) => {
    expect(evaluate(formula, lookup)).toEqual({ dice, bonus });
  });

  it.each(['process.exit(1)', 'constructor(1)', '@unknown', '1 / 0', '9999999d6', '(1', '1 > 0 ? 2 : 3'])(
    '%j is not',
    (formula) => {
      expect(evaluate(formula, lookup)).toBeUndefined();
    },
  );
});

import { readPartyFile } from '../../src/party/read.js';

export const read = (data: unknown, fileName = 'pc.json') => readPartyFile(fileName, JSON.stringify(data))[0];

const scores = { str: 16, dex: 14, con: 14, int: 8, wis: 12, cha: 16 };

export const item = (type: string, name: string, system = {}, more = {}) => ({
  _id: name,
  type,
  name,
  system,
  ...more,
});

export const effect = (name: string, changes: [string, number, string][], more = {}) => ({
  name,
  transfer: true,
  changes: changes.map(([key, mode, value]) => ({ key, mode, value })),
  ...more,
});

export const foundryClass = (name: string, levels: number, system = {}) =>
  item('class', name, {
    identifier: name.toLowerCase(),
    levels,
    hd: { denomination: 'd10' },
    advancement: [{ type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 3, 4: 'avg', 5: 'avg' } }],
    ...system,
  });

/** A Foundry actor with Str 16, Dex 14, Con 14, Int 8, Wis 12 and Cha 16, and by default 5 levels of fighter. */
export function foundryActor({
  items = [],
  classes = [foundryClass('Fighter', 5)],
  attributes = {},
  system = {},
  ...more
}: Record<string, unknown> = {}) {
  return {
    name: 'Maren',
    type: 'character',
    _stats: { systemVersion: '4.3.0' },
    system: {
      abilities: Object.fromEntries(
        Object.entries(scores).map(([id, value]) => [id, { value, proficient: Number(id === 'str') }]),
      ),
      attributes: { hp: { value: 20, max: null }, ac: { calc: 'default' }, movement: { walk: 30 }, ...attributes },
      skills: { ath: { value: 2, ability: 'str' }, ste: { value: 1, ability: 'dex' } },
      traits: { weaponProf: { value: ['sim', 'rapier'] } },
      ...system,
    },
    items: [...classes, ...items],
    ...more,
  };
}

export const rule = (type: string, subType: string, value?: number, more = {}) => ({ type, subType, value, ...more });

export const beyondClass = (name: string, level: number, features: [number, string, number][] = [], more = {}) => ({
  id: level,
  level,
  isStartingClass: true,
  definition: { name },
  classFeatures: features.map(([id, name, requiredLevel]) => ({ definition: { id, name, requiredLevel } })),
  ...more,
});

export const gear = (name: string, definition = {}, more = {}) => ({
  id: 7,
  equipped: true,
  definition: { name, ...definition },
  ...more,
});

/** A D&D Beyond character with the same scores, and by default 5 levels of fighter. */
export const beyondCharacter = (more = {}) => ({
  name: 'Maren',
  stats: Object.values(scores).map((value, index) => ({ id: index + 1, value })),
  baseHitPoints: 34,
  race: { fullName: 'Human', weightSpeeds: { normal: { walk: 30 } } },
  classes: [beyondClass('Fighter', 5)],
  modifiers: {},
  ...more,
});

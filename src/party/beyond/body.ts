import { sum } from '../../base/objects.js';
import { modifier } from '../../dnd/character.js';
import type { Json } from '../import/json.js';
import type { Sheet } from './sheet.js';

const [LIGHT, MEDIUM, HEAVY, SHIELD] = [1, 2, 3, 4];
const WALKING = 1;

const kindOf = (armour: Json) => armour.number('armorTypeId') ?? 0;

function equipped(sheet: Sheet): Json[] {
  return sheet.json
    .list('inventory')
    .filter((item) => item.is('equipped'))
    .map((item) => item.at('definition'));
}

function worn(sheet: Sheet): { suits: Json[]; shield?: Json } {
  const items = equipped(sheet);
  return {
    suits: items.filter((item) => [LIGHT, MEDIUM, HEAVY].includes(kindOf(item))),
    shield: items.find((item) => kindOf(item) === SHIELD),
  };
}

export function maximumHp(sheet: Sheet): number {
  const { json, level } = sheet;
  const perLevel = sheet.find('bonus', 'hit-points-per-level').map(({ value, from }) => value * (from?.level ?? level));
  const rolled = (json.number('baseHitPoints') ?? 0) + level * modifier(sheet.scores.con);
  return (
    json.number('overrideHitPoints') || Math.max(level, rolled + sum(perLevel) + (json.number('bonusHitPoints') ?? 0))
  );
}

export function armourClass(sheet: Sheet): number {
  const { suits, shield } = worn(sheet);
  const inSuits = suits.map((suit) => armoured(sheet, suit));
  const base = suits.length > 0 ? inSuits.reduce((a, b) => Math.max(a, b)) : unarmoured(sheet, shield !== undefined);
  const inHand = equipped(sheet).filter((item) => item.number('attackType') === 1).length;
  const dualWielding = inHand >= 2 && !shield ? sheet.bonus('dual-wield-armor-class') : 0;
  const bonuses = (shield?.number('armorClass') ?? 0) + sheet.bonus('armor-class') + dualWielding;
  return sheet.edit('acOverride') ?? (sheet.edit('acBase') ?? base) + bonuses + (sheet.edit('acBonus') ?? 0);
}

function armoured(sheet: Sheet, suit: Json): number {
  const dex = modifier(sheet.scores.dex);
  const cap = Math.max(2, sheet.highest('ac-max-dex-armored-modifier'));
  const added = kindOf(suit) === HEAVY ? 0 : kindOf(suit) === MEDIUM ? Math.min(cap, dex) : dex;
  return (suit.number('armorClass') ?? 10) + added + sheet.bonus('armored-armor-class');
}

function unarmoured(sheet: Sheet, hasShield: boolean): number {
  const dex = sheet.has('ignore', 'unarmored-dex-ac-bonus') ? 0 : modifier(sheet.scores.dex);
  const defence = sheet
    .find('set', 'unarmored-armor-class')
    .filter(({ from }) => !(hasShield && from?.name === 'monk'))
    .reduce((best, found) => Math.max(best, sheet.worth(found)), 0);
  const bracers = hasShield ? 0 : sheet.bonus('unarmored-armor-class');
  return Math.max(10 + dex + defence, sheet.highest('minimum-base-armor')) + bracers;
}

export function walkingSpeed(sheet: Sheet): number {
  const { json } = sheet;
  const custom = json.list('customSpeeds').find((speed) => speed.number('movementId') === WALKING);
  const { suits, shield } = worn(sheet);
  const heavy = suits.find((suit) => kindOf(suit) === HEAVY);

  const base = Math.max(
    json.number('race.weightSpeeds.normal.walk') ?? 30,
    sheet.highest('innate-speed-walking', 'speed-walking'),
  );
  const fastMovement = sheet.modifiers.filter(
    ({ type, subType, restriction }) =>
      type === 'bonus' && subType === 'speed' && !heavy && /heavy armor/i.test(restriction),
  );
  const unarmouredMovement = suits.length === 0 && !shield ? sheet.bonus('unarmored-movement') : 0;
  const isTooHeavy =
    (heavy?.number('strengthRequirement') ?? 0) > sheet.scores.str &&
    !sheet.has('ignore', 'heavy-armor-speed-reduction');
  const bonuses = sheet.bonus('speed', 'speed-walking') + sheet.total(fastMovement) + unarmouredMovement;
  return custom?.number('distance') ?? Math.max(0, base + bonuses - (isTooHeavy ? 10 : 0));
}

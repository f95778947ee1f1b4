import { LIMITS } from '../../base/limits.js';
import { sum } from '../../base/objects.js';
import { type Ability, modifier } from '../../dnd/character.js';
import type { Json } from '../import/json.js';
import { slug } from '../import/names.js';
import type { Attack } from '../import/sheet.js';
import { cantripTier } from '../preset.js';
import { hasAttunement, type Sheet, type TakenClass } from './sheet.js';

const RANGED = 2;
const CATEGORIES = ['', 'simple-weapons', 'martial-weapons', 'firearms'];

export interface KnownSpell {
  readonly spell: Json;
  /** The class whose list it is on. */
  readonly from?: TakenClass;
}

export function spellsOf({ json, classes }: Sheet): KnownSpell[] {
  const ofClasses = json.list('classSpells').flatMap((list) => {
    const from = classes.find((taken) => taken.json.text('id') === list.text('characterClassId'));
    return list.list('spells').map((spell) => ({ spell, from }));
  });
  return [...ofClasses, ...json.list('spells').flatMap((group) => group.toList().map((spell) => ({ spell })))];
}

const castingAbilityId = ({ json }: TakenClass) =>
  json.number('definition.spellCastingAbilityId', 'subclassDefinition.spellCastingAbilityId');

/** That of the best of its casting classes, or 0. */
export function spellModifier(sheet: Sheet): number {
  const modifiers = sheet.classes
    .filter(castingAbilityId)
    .map((taken) => sheet.abilityModifier(castingAbilityId(taken)));
  return modifiers.sort((a, b) => b - a).at(0) ?? 0;
}

/** Every attack of its weapons, equipped or not, and of its cantrips. */
export function attacksOf(sheet: Sheet): Attack[] {
  const isAttackCantrip = ({ spell }: KnownSpell) =>
    spell.number('definition.level') === 0 &&
    spell.is('definition.requiresAttackRoll') &&
    !spell.is('definition.asPartOfWeaponAttack');
  return [
    ...sheet.json.list('inventory').flatMap((item) => weaponAttack(sheet, item) ?? []),
    ...spellsOf(sheet)
      .filter(isAttackCantrip)
      .map((known) => cantripAttack(sheet, known)),
  ];
}

function diceOf(die: Json | undefined, times = 1): number[] {
  const count = Math.floor(times * (die?.number('diceCount') ?? 0));
  const sides = die?.number('diceValue');
  return sides && count > 0 && count <= LIMITS.diceCount ? Array<number>(count).fill(sides) : [];
}

function weaponAttack(sheet: Sheet, item: Json): Attack | undefined {
  // A magic staff is no weapon itself, but behaves as one.
  const weapon = [item.at('definition'), item.at('definition.weaponBehaviors.0')].find((kind) => kind.is('attackType'));
  if (!weapon) return undefined;
  const id = item.number('id') ?? 0;
  const reach = weapon.number('attackType') === RANGED ? 'ranged' : 'melee';
  const properties = weapon.list('properties').map((property) => property.text('name'));
  const martialArts = weapon.is('isMonkWeapon') ? sheet.classFeature('Martial Arts') : undefined;

  const abilities: Ability[] = [reach === 'ranged' ? 'dex' : 'str'];
  if (properties.includes('Finesse') || martialArts) abilities.push('str', 'dex');
  if (sheet.edit('boundWeapon', id) && sheet.classFeature('Hex Warrior')) abilities.push('cha');
  if (item.is('definition.magic') && sheet.classFeature('Battle Ready')) abilities.push('int');
  const granted = hasAttunement(item) ? item.list('definition.grantedModifiers') : [];
  const magic = granted.filter((entry) => entry.text('type') === 'bonus' && entry.text('subType') === 'magic');
  const plus =
    Math.max(...abilities.map((ability) => modifier(sheet.scores[ability]))) +
    sum(magic.map((entry) => entry.number('value') ?? 0));

  const isProficient = sheet.has(
    'proficiency',
    CATEGORIES[weapon.number('categoryId') ?? 0],
    slug(weapon.text('type')),
  );
  const kinds = ['weapon-attacks', `${reach}-attacks`, `${reach}-weapon-attacks`];
  const toHit =
    plus + (isProficient ? sheet.proficiency : 0) + sheet.bonus(...kinds) + (sheet.edit('toHitBonus', id) ?? 0);
  if (reach === 'melee' && !properties.includes('Two-Handed')) kinds.push('one-handed-melee-attacks');
  const [dice] = [diceOf(weapon.at('damage')), diceOf(martialArts?.at('levelScale.dice'))].sort(
    (a, b) => sum(b) - sum(a),
  );
  return {
    bonus: sheet.edit('toHitOverride', id) ?? toHit,
    damage: { dice, bonus: plus + damageBonus(sheet, kinds) + (sheet.edit('damageBonus', id) ?? 0) },
    range: reach === 'ranged' ? weapon.number('range') : undefined,
    count: 1 + sheet.highest('extra-attacks'),
  };
}

const damageBonus = (sheet: Sheet, kinds: string[]) => sheet.total(sheet.find('damage', ...kinds));

function cantripAttack(sheet: Sheet, { spell, from }: KnownSpell): Attack {
  const definition = spell.at('definition');
  const name = slug(definition.text('name'));
  const abilityId = spell.number('spellCastingAbilityId') ?? (from && castingAbilityId(from));
  const mod = abilityId ? sheet.abilityModifier(abilityId) : spellModifier(sheet);
  const tier = cantripTier(sheet.level);
  const hasBeams = name === 'eldritch-blast';
  const die = definition.list('modifiers').find((entry) => entry.text('type') === 'damage');
  return {
    bonus: mod + sheet.proficiency + sheet.bonus('spell-attacks', `${from?.name}-spell-attacks`),
    damage: { dice: diceOf(die?.at('die'), hasBeams ? 1 : tier), bonus: sheet.total(sheet.find(name, 'bonus-damage')) },
    range: definition.number('attackType') === RANGED ? definition.number('range.rangeValue') : undefined,
    count: hasBeams ? tier : 1,
  };
}

import { sum } from '../../base/objects.js';
import type { DiceExpression } from '../../dice/expression.js';
import type { Json } from '../import/json.js';
import { bareSlug } from '../import/names.js';
import { type Attack, added, flat, metresToFeet } from '../import/sheet.js';
import { cantripTier, weaponAttacks } from '../preset.js';
import type { Actor } from './actor.js';
import { type Item, magicalBonus } from './effects.js';

/** An attack as either layout stores it: on the item up to dnd5e 3, and in an activity from 4. */
interface Stored {
  readonly ranged: boolean;
  readonly spell: boolean;
  /** Those that it may use. It takes the best. */
  readonly abilities: string[];
  readonly bonus: string;
  /** Whether `bonus` is the whole of it. */
  readonly flat: boolean;
  readonly damage: string[];
  readonly range: Json;
}

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const weaponType = ({ system }: Item) => system.text('type.value', 'weaponType');
const isCalled = (item: Item, name: string) => item.names.some((known) => bareSlug(known) === name);

const hasProperty = ({ system }: Item, property: string) =>
  system.is(`properties.${property}`) || system.list('properties').some(({ raw }) => raw === property);

/** Every attack of an actor's weapons and cantrips, and of a monster's own actions. */
export function attacksOf(actor: Actor): Attack[] {
  const canAttack = ({ type, system }: Item) =>
    type === 'weapon' || (type === 'spell' && system.number('level') === 0) || (type === 'feat' && actor.isNpc);
  const count = attacksInAnAction(actor);
  return actor.items.filter(canAttack).flatMap((item) => {
    const stored = item.system.has('activities') ? inActivities(actor, item) : onItem(actor, item);
    return stored.map((attack) => totalled(actor, item, attack, count));
  });
}

function attacksInAnAction(actor: Actor): number {
  const feats = actor.itemsOfType('feat');
  const multiattack = feats.find((item) => isCalled(item, 'multiattack'));
  if (!multiattack) {
    return Math.max(weaponAttacks(actor.classes), feats.some((item) => isCalled(item, 'extra-attack')) ? 2 : 1);
  }
  // Links to items have full stops and colons in them.
  const prose = multiattack.system
    .text('description.value')
    .slice(0, 2000)
    .replace(/\[[^\]]*\]|<[^>]*>/g, '');
  const [, sentence = ''] = /\bmakes ([^.:]*)/i.exec(prose) ?? [];
  // "Three attacks, one with its bite..." gives its total first. "One Bite attack and two Claw attacks" does not.
  const counts = sentence
    .split(/\bor\b|\b(?<=attacks)\s*[,—–-]/)[0]
    .split(/\W+/)
    .map((word) => COUNTS.indexOf(word) + 1);
  const total = sum(counts);
  if (total === 0) actor.findings.note('the details of Multiattack (it makes 2 attacks)');
  return total || 2;
}

function abilitiesFor(actor: Actor, item: Item, chosen: string, ranged: boolean, spell: boolean): string[] {
  if (chosen && chosen !== 'spellcasting') return [chosen];
  if (chosen || item.type === 'spell' || spell) {
    const source = item.system.text('sourceClass', 'sourceItem').replace('class:', '');
    return [item.system.text('ability') || actor.castingAbility(source)];
  }
  const type = weaponType(item);
  if (hasProperty(item, 'fin') || (type === 'natural' && item.system.has('activities'))) return ['str', 'dex'];
  return [type.endsWith('R') || (ranged && !type.endsWith('M')) ? 'dex' : 'str'];
}

function onItem(actor: Actor, item: Item): Stored[] {
  const { system } = item;
  const kind = system.text('actionType');
  if (!/^[mr][ws]ak$/.test(kind)) return [];
  const [ranged, spell] = [kind[0] === 'r', kind[1] === 's'];
  const abilities = abilitiesFor(actor, item, system.text('ability'), ranged, spell);
  const damage = system.list('damage.parts').map((part) => part.text('0'));
  const bonus = system.text('attack.bonus', 'attackBonus');
  return [{ ranged, spell, abilities, bonus, flat: system.is('attack.flat'), damage, range: system.at('range') }];
}

function inActivities(actor: Actor, item: Item): Stored[] {
  const { system } = item;
  const isAttack = (activity: Json) =>
    activity.has('type') ? activity.text('type') === 'attack' : activity.has('attack');
  return system
    .list('activities')
    .filter(isAttack)
    .map((activity) => {
      const range = activity.is('range.override') ? activity.at('range') : system.at('range');
      const type = weaponType(item);
      const reachesFar = type.endsWith('R') || (!type.endsWith('M') && feetOf(range) > 15);
      const ranged = activity.has('attack.type.value') ? activity.text('attack.type.value') === 'ranged' : reachesFar;
      const spell = (activity.text('attack.type.classification') || item.type) === 'spell';
      const base = activity.at('damage.includeBase').raw === false ? '' : formulaOf(system.at('damage.base'));
      // A weapon adds the modifier to its own dice without being told to.
      const withModifier = base.includes('@mod') || !/d\d|@scale/.test(base) ? base : `${base} + @mod`;
      return {
        ranged,
        spell,
        abilities: abilitiesFor(actor, item, activity.text('attack.ability'), ranged, spell),
        bonus: activity.text('attack.bonus'),
        flat: activity.is('attack.flat'),
        damage: [withModifier, ...activity.list('damage.parts').map(formulaOf)].filter(Boolean),
        range,
      };
    });
}

function formulaOf(part: Json): string {
  if (part.is('custom.enabled')) return part.text('custom.formula');
  const dice = part.number('denomination') ? `${part.number('number') ?? 1}d${part.text('denomination')}` : '';
  return [dice, part.text('bonus')].filter(Boolean).join(' + ');
}

function feetOf(range: Json): number {
  const distance = range.number('value') ?? 0;
  return range.text('units') === 'm' ? metresToFeet(distance) : distance;
}

function proficiencyWith(actor: Actor, item: Item): number {
  const stated = item.system.at('proficient').raw;
  if (item.type !== 'weapon') return 1;
  if (typeof stated === 'boolean' || typeof stated === 'number') return Number(stated);
  const known = actor.list('traits.weaponProf.value');
  const kinds = [weaponType(item).slice(0, 3), item.system.text('type.baseItem', 'baseItem')];
  return Number(actor.isNpc || weaponType(item) === 'natural' || kinds.some((kind) => known.includes(kind)));
}

function totalled(actor: Actor, item: Item, stored: Stored, weaponCount: number): Attack {
  const bonuses = `bonuses.${stored.ranged ? 'r' : 'm'}${stored.spell ? 's' : 'w'}ak`;
  const mod = Math.max(...stored.abilities.map((ability) => actor.modifier(ability)));
  const magic = magicalBonus(item, 'magicalBonus');
  const skill = Math.floor(proficiencyWith(actor, item) * actor.proficiency);
  const derived = stored.flat ? 0 : mod + skill + magic + actor.number(`${bonuses}.attack`);

  const casterLevel = actor.system.number('attributes.spell.level', 'details.spellLevel') || actor.level;
  const tier = item.type === 'spell' ? cantripTier(casterLevel) : 1;
  const hasBeams = isCalled(item, 'eldritch-blast');
  const grown = ({ dice, bonus }: DiceExpression) => ({
    dice: Array(hasBeams ? 1 : tier)
      .fill(dice)
      .flat(),
    bonus,
  });
  const parts = stored.damage.map((formula) => grown(actor.evaluate(formula, mod)));
  return {
    bonus: derived + actor.evaluate(stored.bonus, mod).bonus,
    damage: parts.length > 0 ? added(...parts, flat(magic), actor.roll(`${bonuses}.damage`)) : flat(0),
    range: (stored.ranged && feetOf(stored.range)) || undefined,
    count: item.type !== 'spell' ? weaponCount : hasBeams ? tier : 1,
  };
}

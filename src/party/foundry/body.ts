import { sum } from '../../base/objects.js';
import { metresToFeet } from '../import/sheet.js';
import type { Actor } from './actor.js';
import { type Item, magicalBonus } from './effects.js';

/** Ways to work out AC with no armour: a base, and the abilities added to it. */
const UNARMOURED = new Map<string, [base: number, ...abilities: string[]]>([
  ['mage', [13, 'dex']],
  ['draconic', [13, 'dex']],
  ['unarmoredMonk', [10, 'dex', 'wis']],
  ['unarmoredBarb', [10, 'dex', 'con']],
  ['unarmoredBard', [10, 'dex', 'cha']],
]);

/** Undefined if the file has neither a maximum nor the rolls that make one. */
export function maximumHp(actor: Actor): number | undefined {
  const stored = actor.system.number('attributes.hp.max');
  if (stored) return actor.number('attributes.hp.max');
  const rolls = actor.classes.flatMap(({ item: { system }, level }) => {
    const die = Number(system.text('hd.denomination', 'hitDice').slice(1));
    const choices = system.list('advancement').find((entry) => entry.text('type') === 'HitPoints');
    return (choices?.list('value') ?? []).slice(0, level).map((choice) => {
      const roll = choice.toText();
      return roll === 'max' ? die : roll === 'avg' ? die / 2 + 1 : Number(roll);
    });
  });
  if (rolls.length === 0) return undefined;
  const rolled = sum(rolls.map((roll) => Math.max(1, roll + actor.modifier('con'))));
  const bonuses =
    actor.level * actor.number('attributes.hp.bonuses.level') + actor.number('attributes.hp.bonuses.overall');
  return actor.number('attributes.hp.max', rolled + bonuses);
}

const armourKind = ({ system }: Item) => system.text('type.value', 'armor.type');
const armourValue = (item: Item) => (item.system.number('armor.value') ?? 0) + magicalBonus(item, 'armor.magicalBonus');

export function armourClass(actor: Actor): number {
  const method = actor.text('attributes.ac.calc');
  if (!method && actor.system.has('attributes.ac.value')) return actor.number('attributes.ac.value');
  if (method === 'flat') return actor.number('attributes.ac.flat');
  const worn = actor.itemsOfType('equipment').filter(({ system }) => system.is('equipped'));
  const shield = worn.find((item) => armourKind(item) === 'shield');
  const armour = worn.find((item) => ['light', 'medium', 'heavy', 'natural'].includes(armourKind(item)));
  const total =
    baseAc(actor, method, armour) + (shield ? armourValue(shield) : 0) + actor.number('attributes.ac.bonus');
  return actor.number('attributes.ac.value', Math.max(total, actor.number('attributes.ac.min')));
}

function baseAc(actor: Actor, method: string, armour?: Item): number {
  if (method === 'natural') return actor.number('attributes.ac.flat');
  const [base, ...abilities] = UNARMOURED.get(method) ?? [];
  if (base) return base + sum(abilities.map((ability) => actor.modifier(ability)));

  const worn = armour ? armourValue(armour) : 10;
  const cap = armour?.system.number('armor.dex') ?? Number.POSITIVE_INFINITY;
  const dex = armour && armourKind(armour) === 'heavy' ? 0 : Math.min(cap, actor.modifier('dex'));
  if (method !== 'custom') return worn + dex;
  const formula = actor
    .text('attributes.ac.formula')
    .replace(/@attributes\.ac\.(armor|base)/g, String(worn))
    .replace(/@attributes\.ac\.dex/g, String(dex));
  return Math.floor(actor.evaluate(formula).bonus) || worn + dex;
}

/** In feet. Undefined if neither the actor nor its species has one. */
export function walkingSpeed(actor: Actor): number | undefined {
  const own = actor.system.at('attributes.movement');
  const ofSpecies = actor.itemsOfType('race').at(0)?.system.at('movement');
  const movement = [own, ofSpecies].find((source) => source?.has('walk'));
  // The oldest exports have only a line of text.
  const written = Number.parseFloat(actor.system.text('attributes.speed.value')) || undefined;
  const stored = movement ? actor.evaluate(movement.text('walk')).bonus : written;

  const walk = actor.roll('attributes.movement.walk', stored ?? 0).bonus;
  if (stored === undefined && walk === 0) return undefined;
  const speed = walk + actor.roll('attributes.movement.bonus').bonus;
  // With no unit of its own, only a number too small for feet is in its species' metres.
  const units = movement?.text('units') || (walk < 20 && ofSpecies?.text('units'));
  return units === 'm' ? metresToFeet(speed) : speed;
}

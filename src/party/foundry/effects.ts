import type { Json } from '../import/json.js';
import { featureNamed, slug } from '../import/names.js';
import type { Findings } from '../import/sheet.js';

/** In the order of Foundry's numbers for them, which is also the order in which they apply. */
const MODES = ['custom', 'multiply', 'add', 'downgrade', 'upgrade', 'override'];

/** One change that an active effect makes. */
export interface Change {
  /** The name of its effect. */
  readonly source: string;
  /** The id of the item that the effect came from. */
  readonly itemId?: string;
  /** A path under `system`, or one that starts with `flags`. */
  readonly key: string;
  readonly mode: string;
  readonly value: string;
  readonly priority: number;
}

/** A thing on a sheet: a class, a feat, a spell, a weapon. */
export interface Item {
  readonly id: string;
  readonly type: string;
  readonly name: string;
  /** Its name, then any that it had before translation or renaming. */
  readonly names: string[];
  readonly system: Json;
  readonly effects: Json[];
}

export function itemOf(item: Json): Item {
  const system = item.at('system', 'data');
  const name = item.text('name');
  const names = [name, item.text('flags.babele.originalName'), system.text('identifier')].filter(Boolean);
  return { id: item.text('_id'), type: item.text('type'), name, names, system, effects: item.list('effects') };
}

function lacksAttunement({ system }: Item): boolean {
  const need = system.text('attunement');
  return need === '1' || (need === 'required' && !system.is('attuned'));
}

export const isInUse = (item: Item): boolean => item.system.at('equipped').raw !== false && !lacksAttunement(item);

/** They belong to the fight in which the file was saved. Exhaustion is read from its own field. */
const CONDITION =
  /^(blinded|charmed|dead|deafened|dodging|exhaust|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|surprised|unconscious)/;

const nameOf = (effect: Json) => effect.text('name', 'label');
const isEnchantment = (effect: Json) => effect.text('type', 'flags.dnd5e.type') === 'enchantment';

function changesOf(effect: Json, itemId?: string): Change[] {
  if (effect.is('disabled')) return [];
  return effect.list('changes', 'system.changes').map((change) => {
    const mode = change.text('type') || (MODES[change.number('mode') ?? 2] ?? 'custom');
    return {
      source: nameOf(effect),
      itemId,
      key: change.text('key').replace(/^(system|data)\./, ''),
      mode,
      value: change.at('value').raw === true ? 'true' : change.text('value'),
      priority: change.number('priority') ?? 10 * MODES.indexOf(mode),
    };
  });
}

/** From dnd5e 3.0 an item's effects apply from the item. Before, they were copied to the actor. */
function effectsStayOnItems(actor: Json, items: readonly Item[]): boolean {
  const gear = items.filter(({ type }) => type === 'weapon' || type === 'equipment');
  if (gear.length > 0) return gear.some(({ system }) => system.has('type'));
  return Number.parseInt(actor.text('_stats.systemVersion', 'flags.exportSource.systemVersion'), 10) >= 3;
}

/** The changes in force on an actor, in the order in which they apply. */
export function changesInForce(actor: Json, items: readonly Item[], findings: Findings): Change[] {
  const unused = new Set(items.filter((item) => !isInUse(item)).map(({ id }) => id));
  const own = actor
    .list('effects')
    .map((effect) => ({ effect, itemId: effect.text('origin').split('Item.')[1] }))
    .filter(({ itemId }) => !unused.has(itemId));
  const onItems = (effectsStayOnItems(actor, items) ? items.filter(isInUse) : [])
    .flatMap(({ effects, id }) => effects.map((effect) => ({ effect, itemId: id })))
    .filter(({ effect }) => effect.is('transfer') && !isEnchantment(effect));

  const changes = [...own, ...onItems].flatMap(({ effect, itemId }) => {
    const labels = [nameOf(effect), ...effect.list('statuses').map((status) => status.toText())].map(slug);
    const condition = labels.map((label) => CONDITION.exec(label)?.[0]).find(Boolean);
    if (condition && condition !== 'exhaust' && !effect.is('disabled')) findings.note(`being ${condition}`);
    return condition ? [] : changesOf(effect, itemId);
  });
  return withOwnAuraOnce(changes, items).sort((a, b) => a.priority - b.priority);
}

export const isAura = ({ source }: Change): boolean => featureNamed(source) === 'aura-of-protection';

/** Modules copy a paladin's aura to everyone near, the paladin too. The simulation adds it by distance itself. */
function withOwnAuraOnce(changes: readonly Change[], items: readonly Item[]): Change[] {
  const isPaladin = items.some(({ names }) => names.map(featureNamed).includes('aura-of-protection'));
  const copies = changes.filter(isAura);
  const own = copies.filter(
    ({ key }, index) => isPaladin && copies.findLastIndex((copy) => copy.key === key) === index,
  );
  return [...changes.filter((change) => !isAura(change)), ...own];
}

/** An item's magical plus, from the item itself or from an enchantment put on it. */
export function magicalBonus(item: Item, path: string): number {
  if (lacksAttunement(item)) return 0;
  const applied = item.effects
    .filter((effect) => isEnchantment(effect) && effect.has('origin'))
    .flatMap((effect) => changesOf(effect));
  const enchanted = applied.filter(({ key }) => key === path).map(({ value }) => Number(value) || 0);
  return enchanted.reduce((best, bonus) => Math.max(best, bonus), item.system.number(path) ?? 0);
}

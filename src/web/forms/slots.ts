import { valueAt } from '../../base/objects.js';
import { alternatives, type JsonSchema } from '../../encounters/describe-settings.js';
import type { Marks } from '../../encounters/settings.js';
import type { Path } from '../state/rules.js';

/** A place in the rules, with the schema of what goes there. */
export interface Slot {
  readonly node: JsonSchema & Marks;
  readonly path: Path;
}

export const slotsIn = ({ node, path }: Slot): Slot[] =>
  Object.entries(node.properties ?? {}).map(([key, child]) => ({ node: child as JsonSchema, path: [...path, key] }));

export const leavesOf = (slot: Slot): Slot[] => (slot.node.properties ? slotsIn(slot).flatMap(leavesOf) : [slot]);

export const nameOf = ({ path }: Slot): string => path[path.length - 1];

/** The schema of a list's items. */
export const itemsOf = (node: JsonSchema) =>
  alternatives(node).find(({ items }) => items)?.items as JsonSchema | undefined;

const kindsOfItem = (node: JsonSchema) => alternatives(itemsOf(node) ?? {}).filter(({ properties }) => properties);

export const isListOfGroups = (node: JsonSchema): boolean => kindsOfItem(node).length > 0;

/** The slot of one item of a list. Of several kinds, it is the one whose constants the item has. */
export function itemSlot({ node, path }: Slot, index: number, item: unknown): Slot {
  const slots = kindsOfItem(node).map((kind) => ({ node: kind, path: [...path, String(index)] }));
  const agrees = (field: Slot) => field.node.const === undefined || field.node.const === valueAt(item, [nameOf(field)]);
  return slots.find((slot) => slotsIn(slot).every(agrees)) ?? slots[0];
}

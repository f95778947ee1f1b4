import type { ComponentType } from 'preact';
import type { Commit } from '../controls/field.js';

export type Item = Readonly<Record<string, unknown>>;
export type Save = Commit<readonly Item[] | undefined>;

export interface OwnFieldProps {
  label: string;
  items: readonly Item[];
  index: number;
  commit: Commit<unknown>;
}

/** What a list's form needs to know that the schema of its items does not say. */
export interface ListForm {
  title(item: Item, index: number): string;
  hint?(item: Item): string;
  /** The buttons that add an item, by label. */
  readonly additions: Readonly<Record<string, (items: readonly Item[]) => Item>>;
  readonly Importer?: ComponentType<{ add(items: readonly Item[]): void }>;
  /** The settings that are shown at once. The rest are folded under `more`. */
  readonly first: readonly string[];
  readonly more: string;
  readonly hidden?: readonly string[];
  readonly labels?: Readonly<Record<string, string>>;
  readonly fields?: Readonly<Record<string, ComponentType<OwnFieldProps>>>;
  readonly ordered?: boolean;
  /** Settings of which an item may have one only. Giving one clears the others. */
  readonly oneOf?: readonly (readonly string[])[];
  /** Makes the other changes without which the rules would refuse an edit. */
  follow?(items: readonly Item[], edit: { index: number; key: string; before: unknown }): readonly Item[];
  /** What stands in for the settings that an item leaves out. */
  implied?(item: Item): Item;
  /** What stands in for the list, if it is left out. */
  unlessGiven?(): readonly Item[];
}

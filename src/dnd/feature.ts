import type { Character } from './character.js';
import type { D20Test } from './d20.js';

/** What an encounter may ask of a creature. A homebrew encounter may use words of its own. */
export type Trait =
  | 'halves-fight-damage'
  | 'halves-weapon-damage'
  | 'ignores-difficult-terrain'
  | 'has-owl'
  | 'speaks-with-animals'
  | (string & {});

/** A d20 test as a feature sees it: change its numbers, or add dice. */
export interface TestInProgress extends Omit<D20Test, 'addedDice' | 'rescues'> {
  /** Adds a die to the total. */
  addDie(sides: number): void;
  /** Adds a die after a failure that it could turn. */
  addDieOnFailure(sides: number): void;
  /** Rolls another d20 after a failure, and keeps the better. */
  rerollOnFailure(): void;
}

/** How a creature differs while a feature is on it. */
export interface Effect {
  /** Changes a d20 test of `bearer`, on whom the effect lies. `holder` is the one who has the feature. */
  readonly test?: (test: TestInProgress, bearer: Character, holder: Character) => void;
  /** Whether it is used up by the first die that it adds or rerolls. */
  readonly once?: boolean;
  /** Feet of speed on foot. */
  readonly speed?: number;
  readonly traits?: readonly Trait[];
}

/** What happens when a strategy chooses to use a feature. */
export interface Activation {
  readonly takes: 'action' | 'bonus-action';
  /** In feet, with 5 for touch. Without it, the feature works on its user alone. */
  readonly range?: number;
  /** How many creatures it may be used on: 1 unless given. */
  readonly targets?: number;
  readonly alliesOnly?: boolean;
  /** The dice of the hit points that it restores. */
  readonly heals?: (user: Character) => string;
  /** The user Dashes. While its `effect` lasts, it may be used again at no cost. */
  readonly dash?: boolean;
  readonly effect?: Effect;
  /** How long the effect lasts: the whole encounter unless given. */
  readonly rounds?: number;
  readonly concentration?: boolean;
  /** The effect lapses after a round with no attack made and no damage taken. */
  readonly needsFighting?: boolean;
}

export interface Feature {
  readonly name: string;
  readonly summary: string;
  /** On its holder for the whole encounter. */
  readonly always?: Effect;
  /** A bonus to the saves of those within `range` feet, while its holder is conscious. Auras don't stack. */
  readonly aura?: { readonly range: number; readonly saveBonus: (holder: Character) => number };
  /** On its holder while it has uses left, if the strategy has `luck`. Each die that it adds or rerolls is one use. */
  readonly inReserve?: Effect;
  readonly use?: Activation;
  /** The shared resource that a use costs one of: 'slots', 'ki' or 'potions'. */
  readonly spends?: string;
  /** How many uses it has, if they are its own. A character's `resources` may give fewer, under the feature's name. */
  readonly uses?: (holder: Character) => number;
}

/** A class feature, feat, spell or item. List it under `features` in a config, and by name on a character. */
export const defineFeature = (feature: Feature): Feature => feature;

/** The resource that a use of `feature` costs, if any. */
export const resourceOf = (feature: Feature): string | undefined =>
  feature.spends ?? (feature.uses ? feature.name : undefined);

/** The same activation with every field present. V8 reads objects of one shape several times as fast as of many. */
export function inFull(use: Activation): Activation {
  const { takes, range, targets, alliesOnly, heals, dash, effect, rounds, concentration, needsFighting } = use;
  return { takes, range, targets, alliesOnly, heals, dash, effect, rounds, concentration, needsFighting };
}

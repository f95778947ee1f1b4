import crossingStrategies from '../strategies/crossing/index.js';
import { FEATURES } from './dnd/features.js';
import { crossing } from './encounters/crossing/index.js';
import type { Catalogue } from './study/catalogue.js';

/** The encounters, strategies and features that ship with Outrun. */
export const builtins: Catalogue = {
  encounters: [crossing],
  strategies: [...crossingStrategies],
  features: FEATURES,
};

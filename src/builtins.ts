import chaseStrategies from '../strategies/chase/index.js';
import crossingStrategies from '../strategies/crossing/index.js';
import stampedeStrategies from '../strategies/stampede/index.js';
import { FEATURES } from './dnd/features.js';
import { chase } from './encounters/chase/index.js';
import { crossing } from './encounters/crossing/index.js';
import { stampede } from './encounters/stampede/index.js';
import type { Catalogue } from './study/catalogue.js';

/** The encounters, strategies and features that ship with Outrun. */
export const builtins: Catalogue = {
  encounters: [crossing, chase, stampede],
  strategies: [...crossingStrategies, ...chaseStrategies, ...stampedeStrategies],
  features: FEATURES,
};

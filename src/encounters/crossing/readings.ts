import { LIMITS } from '../../base/limits.js';
import type { Reading } from '../encounter.js';
import type { CrossingRules } from './settings.js';

export const crossingReadings: Record<string, Reading<CrossingRules>> = {
  'map-turned': {
    question: 'Which way does the map lie?',
    reading: 'The party crosses it the long way: width and length swap.',
    rules: ({ map }) => ({ map: { width: map.length, length: map.width } }),
  },
  'fewer-battles': {
    question: 'How many battles are there?',
    reading: 'Two rows of three.',
    rules: { battles: { rows: 2, columns: 3 } },
  },
  'more-battles': {
    question: 'How many battles are there?',
    reading: 'Three rows of four.',
    rules: { battles: { rows: 3, columns: 4 } },
  },
  'thrown-by-total': {
    question: 'When is a rider thrown?',
    reading: 'On a total of 2 or less when mounted, and 10 or less at a gallop.',
    rules: ({ mounted, gallop }) => ({
      mounted: { thrownMargin: mounted.dc - 2 },
      gallop: { thrownMargin: gallop.dc - 10 },
    }),
  },
  'tie-breaks-free': {
    question: 'Must Break Free exceed its DC?',
    reading: 'Meeting it is enough.',
    rules: ({ engulfed }) => ({ engulfed: { breakFreeDc: engulfed.breakFreeDc - 1 } }),
  },
  'pack-horse-bolts': {
    question: "How is a pack horse's check made at a gallop?",
    reading: 'At disadvantage.',
    rules: { gallop: { packDisadvantage: true } },
  },
  'all-battles-hear': {
    question: 'Which battles hear a gallop?',
    reading: 'All of them.',
    rules: { gallop: { noiseRange: LIMITS.feet } },
  },
  'sees-centres': {
    question: 'What can the party see?',
    reading: 'Only battles whose centres are within its vision.',
    rules: { sees: 'centres' },
  },
  'quiet-for-a-round': {
    question: 'How long is an engulfment quiet?',
    reading: 'For its first round only.',
    rules: { engulfed: { staysQuiet: false } },
    strategy: 'stealth-then-cut-through',
  },
  'cut-in-a-row': {
    question: 'Must the successes that cut through come in a row?',
    reading: 'Yes.',
    rules: { engulfed: { cutInARow: true } },
    strategy: 'gallop-and-cut-through',
  },
  'breaking-out-is-free': {
    question: 'Does a fight cost Pursuit when not cutting through?',
    reading: 'No.',
    rules: { engulfed: { breakingOutCosts: false } },
  },
  'reins-dropped': {
    question: 'May the reins be dropped with nobody to hold them?',
    reading: 'Yes: everyone but the holders of pack horses attacks freely.',
    rules: { engulfed: { freeNeedsHolder: false } },
  },
  'reins-critical-four': {
    question: 'What is a natural 20 worth with the reins in hand?',
    reading: '+4, as when free.',
    rules: { engulfed: { reins: { criticalFactor: 4 } } },
  },
  'pursuit-below-zero': {
    question: 'May Pursuit go below 0?',
    reading: 'Yes.',
    rules: { pursuit: { floor: -10_000 } },
  },
  'bonus-kept': {
    question: 'Is the Break Free bonus kept between rounds?',
    reading: 'Yes, until the party leaves that battle.',
    rules: { engulfed: { keepsBonus: true } },
  },
};

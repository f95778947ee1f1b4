import { defineEncounter, type Setup } from '../encounter.js';
import { crossingHabits } from './habits.js';
import { crossingReadings } from './readings.js';
import { Crossing } from './round.js';
import { type CrossingRules, crossingFaults, crossingSettings } from './settings.js';
import { crossingFrame, crossingSheet } from './sheet.js';
import type { CrossingDecisions } from './view.js';

export const crossing = defineEncounter({
  name: 'crossing',
  title: 'Crossing a battlefield',
  summary: 'The party rides north through drifting battles, and must get off the map before its pursuers catch up.',
  brief: [
    'Each round the party picks a pace. Stealth is safe and slow. Riding calls for Animal Handling from everyone: each failure slows the group, and a bad one throws the rider. A gallop is the only pace that can gain on the pursuers, but its noise draws nearby battles closer.',
    'A party that touches a battle is engulfed. Everyone saves against the melee, some attack while others hold the horses, and the group rolls to Break Free. It can slip out at the first success, or fight on through the middle and leave the battle in the way of its pursuers.',
    'Slow rounds and fights raise Pursuit. The party escapes at the northern edge, and is caught if Pursuit fills first.',
  ],
  settings: crossingSettings,
  faults: crossingFaults,
  known: (rules) => ({ ...rules, battles: { ...rules.battles, positions: undefined } }),
  outcomes: { escaped: 'Escaped', stalled: 'Stalled', caught: 'Caught', fallen: 'All down' },
  decisions: ['move', 'fight'],
  damageSources: { falls: 'Thrown from the saddle', melee: 'Engulfed in battle' },
  measures: { peakPursuit: 'Peak Pursuit' },
  options: {
    stealth: 'Stealth',
    mounted: 'Mounted pace',
    gallop: 'Gallop',
    owl: 'The owl',
    scout: 'The scout',
    'break-out': 'Breaking out',
    'cut-through': 'Cutting through',
    dodge: 'Dodging',
    reins: 'Attacking, reins in hand',
    free: 'Attacking freely',
  },
  places: { engulfed: 'Where parties are engulfed', caught: 'Where parties are caught' },
  readings: crossingReadings,
  typical: 'steer-around',
  habits: crossingHabits,
  frame: crossingFrame,
  sheet: crossingSheet,
  compile(setup: Setup<CrossingRules, CrossingDecisions>) {
    const game = new Crossing(setup);
    return game.playThrough.bind(game);
  },
});

import { defineEncounter, type Setup } from '../encounter.js';
import { chaseFaults } from './faults.js';
import { chaseHabits } from './habits.js';
import { chaseReadings } from './readings.js';
import { Chase } from './run.js';
import { type ChaseRules, chaseSettings } from './settings.js';
import { chaseFrame, chaseSheet } from './sheet.js';
import type { ChaseDecisions } from './view.js';

export const chase = defineEncounter({
  name: 'chase',
  title: 'A chase to an objective',
  summary: 'The party runs a route of foot races and skill challenges, with pursuers behind it.',
  brief: [
    'A chase area is a race on a track of five sections, from Front to Long Range. On each turn a runner meets any obstruction, takes an action, and makes a Move check, which can gain it a section or lose one. Dashing gives advantage, but only a few Dashes are free of exhaustion.',
    'Pursuers attack whoever is in reach. A runner who drops to 0 HP or falls behind Long Range is out for good. The party escapes if every PC reaches the end of the route, or if no pursuer is left.',
    'A challenge area takes several successful skill checks before three failures. Failing it lets the pursuers start closer, and the party is caught when they have no closer to come. These rules build on chase rules by MrJohz.',
  ],
  settings: chaseSettings,
  faults: chaseFaults,
  outcomes: { escaped: 'Escaped', split: 'Some escaped', stalled: 'Stalled', caught: 'Caught' },
  decisions: [],
  damageSources: { melee: 'Melee attacks', ranged: 'Ranged attacks', obstructions: 'Obstructions' },
  measures: {
    farthestBack: 'Most sections behind Front',
    exhaustion: 'Worst exhaustion',
    failedChallenges: 'Failed challenges',
  },
  options: {
    dash: 'Dashing',
    push: 'Dashing past the free Dashes',
    dodge: 'Dodging',
    attack: 'Attacking',
    help: 'Helping',
    grapple: 'Grappling',
    shove: 'Shoving',
  },
  readings: chaseReadings,
  typical: 'dash-while-fresh',
  habits: chaseHabits,
  frame: chaseFrame,
  sheet: chaseSheet,
  compile(setup: Setup<ChaseRules, ChaseDecisions>) {
    const game = new Chase(setup);
    return game.playThrough.bind(game);
  },
});

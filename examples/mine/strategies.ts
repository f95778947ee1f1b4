import { defineStrategy } from 'outrun-sim/kit';
import { mine } from './mine.js';

const runWhenItGroans = defineStrategy(mine, {
  name: 'run-when-it-groans',
  summary: 'Walk until the timbers groan, then sprint.',
  pace: (view) => (view.groaning ? 'sprint' : 'walk'),
});

const alwaysSprint = defineStrategy(mine, {
  name: 'always-sprint',
  summary: 'Sprint every round, whoever gets hurt.',
  pace: () => 'sprint',
});

const sprintWhileFit = defineStrategy(mine, {
  name: 'sprint-while-fit',
  summary: 'Sprint while everyone can take a hit, and whenever the timbers groan.',
  params: { leastHp: { default: 18, min: 0, max: 40, step: 2, description: 'Walks if any PC has fewer hit points.' } },
  pace: ({ groaning, pcs }, { params }) =>
    groaning || pcs.every(({ hp }) => hp >= params.leastHp) ? 'sprint' : 'walk',
});

export const strategies = [runWhenItGroans, alwaysSprint, sprintWhileFit];

import { defineEncounter, type Setup } from '../encounter.js';
import { stampedeHabits } from './habits.js';
import { stampedeReadings } from './readings.js';
import { Stampede } from './round.js';
import { type StampedeRules, stampedeSettings } from './settings.js';
import { stampedeFrame, stampedeSheet } from './sheet.js';
import type { StampedeDecisions } from './view.js';

export const stampede = defineEncounter({
  name: 'stampede',
  title: 'A stampede',
  summary: 'A herd bears down on the party along one path, and the party must stay ahead of it or stop it.',
  brief: [
    'The herd is a little slower than a Dashing PC, and runs for a set number of rounds. Each round opens with a complication: dust, rough ground, a hole or a barrier costs distance, falling rocks hurt, and a straight stretch offers a sprint at the risk of exhaustion.',
    'A PC who starts its turn behind the front of the herd is trampled, until it runs clear, is pulled clear, or the herd has passed. Instead of Dashing, a PC can try to calm the herd with a streak of Animal Handling checks, attack it, or help an ally.',
    'The party escapes if nobody is ever trampled. Otherwise it is overrun, though it may well survive.',
  ],
  settings: stampedeSettings,
  outcomes: { escaped: 'Escaped', overrun: 'Overrun', fallen: 'All down' },
  decisions: ['routine'],
  damageSources: { trampling: 'Trampled', hazards: 'Hazards on the path' },
  measures: { finalLead: 'Lead of the hindmost PC at the end, in feet' },
  options: {
    dash: 'Dashing',
    sprint: 'Sprinting',
    calm: 'Calming the herd',
    attack: 'Attacking the herd',
    help: 'Helping a check',
    pull: 'Pulling an ally clear',
    'pay-on-slope': 'Paying exhaustion on the slope',
  },
  incidents: { calmed: 'The herd was calmed', killed: 'The herd was killed' },
  readings: stampedeReadings,
  typical: 'always-dash',
  habits: stampedeHabits,
  frame: stampedeFrame,
  sheet: stampedeSheet,
  compile(setup: Setup<StampedeRules, StampedeDecisions>) {
    const game = new Stampede(setup);
    return game.playThrough.bind(game);
  },
});

import type { Reading } from '../encounter.js';
import type { ChaseRules } from './settings.js';

export const chaseReadings: Record<string, Reading<ChaseRules>> = {
  'caught-on-contact': {
    question: 'When is a PC caught?',
    reading: "When a pursuer ends its turn in that PC's section.",
    rules: { caughtOnContact: true },
  },
  'leader-pulls-away': {
    question: 'What if a leader surges from Front?',
    reading: 'Everyone else drops back a section.',
    rules: { leaderPullsAway: true },
  },
  'own-successes': {
    question: 'Whose successes from Front count?',
    reading: 'Each PC needs its own.',
    rules: { pooledSuccesses: false },
  },
  'failed-challenge-catches': {
    question: 'What follows a failed challenge?',
    reading: 'The party is caught at once.',
    rules: { challenge: { onFailure: 'caught' } },
  },
  'failed-challenge-repeats': {
    question: 'What follows a failed challenge?',
    reading: 'The party tries again, with the pursuers closer.',
    rules: { challenge: { onFailure: 'try-again' } },
  },
  'best-pc-rolls': {
    question: 'Who rolls in a challenge?',
    reading: 'The best PC, with Help.',
    rules: { challenge: { rolledBy: 'best' } },
  },
  'dashes-refresh': {
    question: 'Do free Dashes come back between areas?',
    reading: 'Yes, for everyone.',
    rules: { dashesRefresh: true },
  },
  'exhaustion-2024': {
    question: "Which edition's exhaustion applies?",
    reading: 'That of 2024.',
    rules: { exhaustion: '2024' },
    strategy: 'always-dash',
  },
};

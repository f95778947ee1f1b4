import type { Reading } from '../encounter.js';
import type { StampedeRules } from './settings.js';

export const stampedeReadings: Record<string, Reading<StampedeRules>> = {
  'open-path': {
    question: 'Can a PC leave the path?',
    reading: 'Yes: it is safe once it has moved 60 ft sideways.',
    rules: { aside: { allowed: true } },
    strategy: 'step-aside',
  },
  'limited-dashes': {
    question: 'Is Dashing limited?',
    reading: 'Yes, as in a chase: after 3 + Constitution Dashes, each risks exhaustion.',
    rules: { dashes: { limited: true } },
  },
  'hazard-on-the-die': {
    question: "How are the hazard's bands read?",
    reading: 'On the natural die.',
    rules: { hazard: { readOn: 'die' } },
  },
  'calm-nearby': {
    question: 'From how far can the herd be calmed?',
    reading: 'Only within 60 ft.',
    rules: { calm: { nearOnly: true } },
    strategy: 'everyone-calms',
  },
  'shared-streak': {
    question: 'Whose successes calm the herd?',
    reading: "Everyone's: the party shares one streak.",
    rules: { calm: { sharedStreak: true } },
    strategy: 'everyone-calms',
  },
  'barrier-costs-action': {
    question: 'What does failing at a barrier cost?',
    reading: 'The action only.',
    rules: { barrierCosts: 'action' },
  },
  'exhaustion-2024': {
    question: "Which edition's exhaustion applies?",
    reading: 'The 2024 rules.',
    rules: { exhaustion: '2024' },
    strategy: 'dash-and-sprint',
  },
};

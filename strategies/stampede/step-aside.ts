import { defineStrategy, stampede } from 'outrun-sim/kit';
import { runForIt } from './always-dash.js';

export default defineStrategy(stampede, {
  name: 'step-aside',
  summary: 'Everyone Dashes off the path if the rules allow it, and along it if not.',
  action: runForIt,
  move: ({ rules }) => (rules.aside.allowed ? 'aside' : Number.POSITIVE_INFINITY),
});

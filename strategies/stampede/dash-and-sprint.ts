import { defineStrategy, stampede } from 'outrun-sim/kit';
import { runForIt } from './always-dash.js';

export default defineStrategy(stampede, {
  name: 'dash-and-sprint',
  summary: 'Everyone Dashes every round, and sprints whenever the path allows.',
  action: runForIt,
  sprint: () => true,
});

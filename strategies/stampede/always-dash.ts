import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'always-dash',
  summary: 'Everyone Dashes every round, and nobody sprints.',
  routine: () => 'dash',
});

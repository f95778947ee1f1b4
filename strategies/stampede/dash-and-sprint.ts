import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'dash-and-sprint',
  summary: 'Everyone Dashes every round, and sprints whenever the path allows.',
  routine: () => 'dash',
  sprint: () => true,
});

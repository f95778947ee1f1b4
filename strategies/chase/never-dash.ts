import { chase, defineStrategy } from 'outrun-sim/kit';

export default defineStrategy(chase, {
  name: 'never-dash',
  summary: 'Run, and take no action.',
  routine: () => 'none',
});

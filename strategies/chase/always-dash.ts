import { chase, defineStrategy } from 'outrun-sim/kit';

export default defineStrategy(chase, {
  name: 'always-dash',
  summary: 'Dash on every turn, however tired.',
  routine: () => 'dash',
});

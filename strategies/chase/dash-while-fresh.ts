import { chase, defineStrategy } from 'outrun-sim/kit';

export default defineStrategy(chase, {
  name: 'dash-while-fresh',
  summary: 'Dash until the free Dashes are gone, and then just run.',
  routine: () => 'dash-while-fresh',
});

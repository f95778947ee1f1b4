import { type ChaseAction, type ChaseView, chase, defineStrategy } from 'outrun-sim/kit';

export const dashIfFresh = ({ pc }: ChaseView): ChaseAction => (pc.freeDashes > 0 ? 'dash' : 'none');

export default defineStrategy(chase, {
  name: 'dash-while-fresh',
  summary: 'Dash until the free Dashes are gone, and then just run.',
  turn: dashIfFresh,
});

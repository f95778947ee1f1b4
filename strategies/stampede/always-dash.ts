import { defineStrategy, type StampedeAction, type StampedeView, stampede } from 'outrun-sim/kit';

export const runForIt = ({ me }: StampedeView): StampedeAction => (me.stuck ? 'get-free' : 'dash');

export default defineStrategy(stampede, {
  name: 'always-dash',
  summary: 'Everyone Dashes every round, and nobody sprints.',
  action: runForIt,
});

import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'step-aside',
  summary: 'Everyone Dashes off the path if the rules allow it, and along it if not.',
  routine: () => 'dash',
  move: ({ rules }) => (rules.aside.allowed ? 'aside' : undefined),
});

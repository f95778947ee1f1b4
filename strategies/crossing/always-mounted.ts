import { breakOut, crossing, defineStrategy, mounted, NORTH } from 'outrun-sim/kit';

export default defineStrategy(crossing, {
  name: 'always-mounted',
  summary: 'Ride north every round, and break out of any battle.',
  move: () => mounted(NORTH),
  fight: () => breakOut(NORTH),
});

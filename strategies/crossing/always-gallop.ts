import { breakOut, crossing, defineStrategy, gallop, NORTH } from 'outrun-sim/kit';

export default defineStrategy(crossing, {
  name: 'always-gallop',
  summary: 'Gallop north every round, and break out of any battle.',
  move: () => gallop(NORTH),
  fight: () => breakOut(NORTH),
});

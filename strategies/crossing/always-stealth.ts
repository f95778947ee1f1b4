import { breakOut, crossing, defineStrategy, NORTH, stealth } from 'outrun-sim/kit';

export default defineStrategy(crossing, {
  name: 'always-stealth',
  summary: 'Creep north every round, and break out of any battle.',
  move: () => stealth(NORTH),
  fight: () => breakOut(NORTH),
});

import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'everyone-calms',
  summary: 'Everyone tries to calm the herd every round, while moving away from it.',
  routine: () => 'calm',
});

import { type Character, defineStrategy, stampede } from 'outrun-sim/kit';

/** The index of the PC with the best Animal Handling, and among equals the fastest. */
function bestHandler(party: readonly Character[]): number {
  const [best] = party.toSorted((a, b) => b.skills.animalHandling - a.skills.animalHandling || b.speed - a.speed);
  return party.indexOf(best);
}

export default defineStrategy(stampede, {
  name: 'best-handler-calms',
  summary: 'The best animal handler tries to calm the herd every round, while the rest Dash.',
  notes: ({ party }) => bestHandler(party),
  routine: ({ me }, { notes: handler }) => (me.index === handler ? 'calm' : 'dash'),
});

import { breakOut, type CrossingView, crossing, cutThrough, defineStrategy, gallop, NORTH } from 'outrun-sim/kit';

export function cutThroughIfAhead({ battle, y }: CrossingView) {
  return battle.y > y ? cutThrough() : breakOut(NORTH);
}

export default defineStrategy(crossing, {
  name: 'gallop-and-cut-through',
  summary: 'Gallop north, and cut through any battle that lies ahead.',
  move: () => gallop(NORTH),
  fight: cutThroughIfAhead,
});

import { crossing, defineStrategy, gallop, NORTH, stealth } from 'outrun-sim/kit';
import { cutThroughIfAhead } from './gallop-and-cut-through.js';

export default defineStrategy(crossing, {
  name: 'stealth-then-cut-through',
  summary: 'Gallop north, but creep the last few feet into a battle, and cut through it while it is quiet.',
  params: {
    creepWithin: { default: 25, min: 0, max: 60, step: 5, description: 'Creeps when a zone is nearer than this.' },
    stopShort: { default: 20, min: 0, max: 60, step: 5, description: 'Ends a gallop this far from a zone.' },
  },
  move(view, { params }) {
    const gap = view.gap(NORTH);
    return gap < params.creepWithin ? stealth(NORTH) : gallop(NORTH, Math.max(0, gap - params.stopShort));
  },
  fight: cutThroughIfAhead,
});

import { defineStrategy, stampede } from 'outrun-sim/kit';

export default defineStrategy(stampede, {
  name: 'rescue-the-fallen',
  summary: 'Dash, but pull clear any ally who is stuck or under the herd, and hang back for one who is stuck or down.',
  routine: () => 'dash',
  action(view) {
    const ally = view.pullable;
    return ally && { pull: ally.index };
  },
  move(view) {
    const { me, hindmost, rules } = view;
    if (hindmost === me || (hindmost.conscious && !hindmost.stuck)) return undefined;
    // It stays within reach of the ally only if that spot will still be ahead of the herd on its next turn.
    const toEdgeOfReach = hindmost.position + me.speed - me.position;
    return me.lead + toEdgeOfReach >= rules.herdSpeed ? toEdgeOfReach : undefined;
  },
});

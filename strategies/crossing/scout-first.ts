import {
  breakOut,
  type CrossingView,
  crossing,
  defineStrategy,
  gallop,
  type Heading,
  NORTH,
  type Point,
  scout,
  sendOwl,
  towards,
} from 'outrun-sim/kit';
import { oddsFor } from './fieldcraft/odds.js';
import { Router } from './fieldcraft/route.js';
import { Steering, WARINESS } from './fieldcraft/steering.js';

interface Memory {
  scouted: boolean;
  /** The waypoints still to come, the next one last. */
  route: Point[];
}

/** The heading to the first waypoint that is more than `stride` feet further north. */
function followRoute(view: CrossingView, memory: Memory, router: Router, stride: number): Heading {
  const { x, y } = view;
  if (view.distanceLeft <= stride) return NORTH;
  const { route } = memory;
  while (route.length > 0 && route[route.length - 1].y <= y + stride) route.pop();
  if (route.length === 0) memory.route = router.plan(view);
  return towards({ x, y }, memory.route[memory.route.length - 1]);
}

export default defineStrategy(crossing, {
  name: 'scout-first',
  summary: 'Send the owl, or else a scout, then gallop along a route planned through what it saw.',
  remembers: true,
  params: {
    wariness: WARINESS,
    drift: { default: 1, min: 0, max: 3, step: 0.5, description: 'The room left for drift, in standard deviations.' },
  },
  notes({ rules, party, params }) {
    const pace = oddsFor(party, rules).gallop;
    const router = new Router(rules, pace, params.wariness, params.drift);
    return { router, steering: new Steering(rules, pace), stride: pace.stride };
  },
  memory: (): Memory => ({ scouted: false, route: [] }),
  move(view, { memory, notes: { router, steering, stride }, params }) {
    if (!memory.scouted) {
      memory.scouted = true;
      return view.hasOwl ? sendOwl() : scout(NORTH);
    }
    return gallop(steering.best(view, view.inSight, followRoute(view, memory, router, stride), params.wariness));
  },
  fight: () => breakOut(NORTH),
});

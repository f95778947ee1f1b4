import type { CrossingRules, CrossingView, Point } from 'outrun-sim/kit';
import type { PaceOdds } from './odds.js';

/** A route is searched on a grid that fans out ahead of the party: this many legs, each to one of these lanes. */
const LEGS = 7;
const LANES = 9;
const MIDDLE = (LANES - 1) / 2;
/** A leg's width over its depth, when it changes lane. */
const SLANT = 0.7;
const DETOUR = Math.sqrt(1 + SLANT * SLANT) - 1;
/** The cost from each point of the grid to its far end, leg by leg. Every search overwrites it. */
const COSTS = new Float64Array(LEGS * LANES);

/** Plans routes through the battles that the party has had news of. */
export class Router {
  private readonly depth: number;
  private readonly laneWidth: number;
  /** How far a battle may be expected to stray is the root of this times the rounds gone by. */
  private readonly driftSquared: number;
  private readonly reach: number;

  constructor(
    private readonly rules: CrossingRules,
    private readonly pace: PaceOdds,
    /** How many legs of riding it is worth to miss a battle. */
    private readonly wariness: number,
    driftAllowed: number,
  ) {
    const { radius, driftDie, driftStep } = rules.battles;
    this.depth = Math.max(radius, pace.stride, 1);
    this.laneWidth = SLANT * this.depth;
    this.driftSquared = (driftAllowed * driftAllowed * driftStep * driftStep * (driftDie + 1) * (2 * driftDie + 1)) / 6;
    this.reach = radius + pace.pull;
  }

  /** The waypoints of the cheapest route, the furthest first. */
  plan(view: CrossingView): Point[] {
    const { x, y, distanceLeft } = view;
    const legs = Math.min(LEGS, Math.ceil(distanceLeft / this.depth));
    this.markDangers(view, legs);
    for (let leg = legs - 2; leg >= 0; leg--) {
      for (let lane = 0; lane < LANES; lane++) {
        const next = this.bestLane(leg + 1, lane);
        COSTS[leg * LANES + lane] += COSTS[(leg + 1) * LANES + next] + (next === lane ? 0 : DETOUR);
      }
    }
    const route: Point[] = [];
    for (let leg = 0, lane = MIDDLE; leg < legs; leg++) {
      lane = this.bestLane(leg, lane);
      route.push({ x: x + (lane - MIDDLE) * this.laneWidth, y: y + (leg + 1) * this.depth });
    }
    return route.reverse();
  }

  /** A battle's danger spreads wider and thinner, the older the news will be when the party gets there. */
  private markDangers({ x, y, round, known }: CrossingView, legs: number): void {
    const { depth, laneWidth, reach } = this;
    for (let lane = 0; lane < LANES; lane++) {
      const east = x + (lane - MIDDLE) * laneWidth;
      const cost = east < 0 || east > this.rules.map.width ? Number.POSITIVE_INFINITY : 0;
      for (let leg = 0; leg < legs; leg++) COSTS[leg * LANES + lane] = cost;
    }
    for (let i = 0; i < known.length; i++) {
      const battle = known[i];
      const age = round - battle.round + Math.max(0, battle.y - y) / this.pace.stride;
      const wide = reach + Math.sqrt(this.driftSquared * age);
      const peak = (this.wariness * reach) / wide;
      const last = Math.min(legs - 1, (battle.y + wide - y) / depth - 1);
      for (let leg = Math.max(0, Math.ceil((battle.y - wide - y) / depth) - 1); leg <= last; leg++) {
        markLeg(leg, (x - battle.x) / wide, (y + (leg + 1) * depth - battle.y) / wide, laneWidth / wide, peak);
      }
    }
  }

  /** The lane to take on `leg`, coming from `lane`. */
  private bestLane(leg: number, lane: number): number {
    const at = leg * LANES + lane;
    const west = lane > 0 ? COSTS[at - 1] : Number.POSITIVE_INFINITY;
    const east = lane < LANES - 1 ? COSTS[at + 1] : Number.POSITIVE_INFINITY;
    if (COSTS[at] <= Math.min(west, east) + DETOUR) return lane;
    return west < east ? lane - 1 : lane + 1;
  }
}

/** Adds one battle's danger to a leg. Distances are from its centre to the middle lane, in units of its danger's radius. */
function markLeg(leg: number, east: number, north: number, laneWidth: number, peak: number): void {
  const first = Math.max(0, (MIDDLE + 1 - (1 + east) / laneWidth) | 0);
  const last = Math.min(LANES - 1, (MIDDLE + (1 - east) / laneWidth) | 0);
  for (let lane = first; lane <= last; lane++) {
    const aside = east + (lane - MIDDLE) * laneWidth;
    const inside = 1 - aside * aside - north * north;
    COSTS[leg * LANES + lane] += inside * peak * +(inside > 0);
  }
}

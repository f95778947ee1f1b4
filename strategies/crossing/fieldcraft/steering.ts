import { type CrossingRules, type CrossingView, type Heading, heading, NORTH, type Point } from 'outrun-sim/kit';
import type { PaceOdds } from './odds.js';

/** From north round to nearly east and west, the straightest first. */
const FAN = [NORTH, ...[0.3, 0.65, 1.2, 2.5].flatMap((east) => [heading(east, 1), heading(-east, 1)])];
const FAN_X = Float64Array.from(FAN, ({ x }) => x);
const FAN_Y = Float64Array.from(FAN, ({ y }) => y);

/** A battle that a move leaves dead ahead must still be got round, which is this share of running into it. */
const BLOCKING = 0.6;

export const WARINESS = {
  default: 2,
  min: 0,
  max: 4,
  step: 0.5,
  description: 'The rounds of riding that it is worth losing to miss a battle.',
};

/** Picks headings for one pace, weighing the ground gained against the chance to be engulfed. */
export class Steering {
  private readonly stride: number;
  private readonly far: number;
  private readonly radius: number;
  /** A battle centred further than this from where the party stops cannot reach it in this round. */
  private readonly safeSquared: number;
  private readonly perSquareFoot: number;
  private readonly perWideSquared: number;

  constructor(
    private readonly rules: CrossingRules,
    { stride, spread, pull }: PaceOdds,
  ) {
    const { radius, driftDie, driftStep } = rules.battles;
    // About a third of a drift, and of the doubt in the allowance, lies along the line between party and battle.
    const slop = 1 + (driftDie * driftStep + spread) / 3;
    const [safe, doomed] = [radius + pull + slop, Math.max(0, radius + pull - slop)];
    this.stride = stride;
    this.far = stride + spread;
    this.radius = radius;
    this.safeSquared = safe * safe;
    this.perSquareFoot = 1 / (safe * safe - doomed * doomed);
    this.perWideSquared = 1 / ((radius + pull + 1) * (radius + pull + 1));
  }

  /** The heading that gains most toward `aim`, if being engulfed is as bad as losing `strides` rounds of riding. */
  best(view: CrossingView, battles: readonly Point[], aim: Heading, strides: number): Heading {
    const { x, y } = view;
    const { x: aimX, y: aimY } = aim;
    let best = 0;
    let most = Number.NEGATIVE_INFINITY;
    for (let way = 0; way < FAN.length; way++) {
      const gain = FAN_X[way] * aimX + FAN_Y[way] * aimY;
      if (gain <= most) continue;
      const endX = x + FAN_X[way] * this.stride;
      if (way > 0 && (endX < 0 || endX > this.rules.map.width)) continue;
      const score = gain - strides * this.risk(x, y, FAN_X[way], FAN_Y[way], battles);
      if (score > most) {
        most = score;
        best = way;
      }
    }
    return FAN[best];
  }

  /** Roughly the chance that a move from (x, y) along a unit vector ends with the party engulfed, then or soon after. */
  risk(x: number, y: number, wayX: number, wayY: number, battles: readonly Point[]): number {
    const { stride, radius } = this;
    const toEdge = (this.rules.map.length - y) / wayY;
    let risk = 0;
    for (let i = 0; i < battles.length; i++) {
      const east = battles[i].x - x;
      const north = battles[i].y - y;
      const along = east * wayX + north * wayY;
      const aside = east * wayY - north * wayX;
      const asideSquared = aside * aside;
      const stopSquared = (along - stride) * (along - stride) + asideSquared;
      let threat = toEdge < stride ? 0 : (this.safeSquared - stopSquared) * this.perSquareFoot;
      if (along > 0 && asideSquared < radius * radius) {
        const gap = along - Math.sqrt(radius * radius - asideSquared);
        if (gap < toEdge) {
          const blocked = gap < this.far ? 1 : BLOCKING * (1 - asideSquared * this.perWideSquared);
          if (blocked > threat) threat = blocked;
        }
      }
      if (threat > 0) risk += (1 - risk) * Math.min(threat, 1);
    }
    return risk;
  }
}

import type { CrossingRules, CrossingView } from 'outrun-sim/kit';
import type { FightOdds, Odds, PaceOdds } from './odds.js';

/** Of the battles on a straight line across the map, the share that a party which steers still meets. */
const MET = 0.75;
/** The variance of a PC's damage, over its mean. Damage comes in a few large lumps. */
const LUMPINESS = 7;

/** Roughly the chance that a quantity with this mean and variance is above 0. Its tails are long, as our doubts are. */
function chanceAbove0(mean: number, variance: number): number {
  const stretched = mean * (variance + 0.1 * mean * mean);
  return 0.5 + (0.5 * stretched) / Math.sqrt(stretched * stretched + 1.5 * variance * variance * variance);
}

/** Where the party stands, read from its view once for each decision. Hit points are those of the conscious. */
export function standingOf({ distanceLeft, pursuit, totalHp, conscious }: CrossingView, leastHp: number) {
  return { left: distanceLeft, pursuit, leastHp, meanHp: totalHp / conscious };
}

export type Standing = ReturnType<typeof standingOf>;

/** Judges where a course of action would leave the party, if it then galloped for the edge. */
export class Outlook {
  /** What running into a battle costs: the rounds to break out, and one more to get clear of it. */
  private readonly mishap: { readonly pursuit: number; readonly variance: number; readonly damage: number };
  /** These three are for each foot still to go. */
  private readonly pursuitRate: number;
  private readonly varianceRate: number;
  private readonly damageRate: number;
  private readonly lastLeg: number;
  /** Pursuit is in whole points, so the line between free and caught lies half a point short. */
  private readonly limit: number;
  private readonly floor: number;
  private readonly fightCost: number;

  constructor(
    { battles, map, engulfed, pursuit }: CrossingRules,
    { gallop, loud }: Odds,
    private readonly caution: number,
  ) {
    const count = battles.rows * battles.columns;
    const mishaps = (MET * count * 2 * battles.radius) / (map.width * map.length);
    const rounds = 1 / loud.breakFree;
    const cost = engulfed.pursuit;
    this.mishap = {
      pursuit: (rounds + 1) * cost,
      variance: rounds * cost * (rounds * cost),
      damage: rounds * loud.damage,
    };
    this.pursuitRate = Math.max(0, gallop.pursuit / gallop.stride + mishaps * this.mishap.pursuit);
    this.varianceRate = gallop.pursuitVariance / gallop.stride + mishaps * this.mishap.variance;
    this.damageRate = gallop.damage / gallop.stride + mishaps * this.mishap.damage;
    this.lastLeg = gallop.stride / 2;
    this.limit = pursuit.caughtAt - 0.5;
    this.floor = pursuit.floor;
    this.fightCost = cost;
  }

  /** The worth of a round's ride that makes `northward` of each foot count, with a `risk` of being engulfed. */
  ofRide(now: Standing, pace: PaceOdds, northward: number, risk: number): number {
    const { mishap } = this;
    const feet = pace.stride * northward;
    const pursuit = pace.pursuit + risk * mishap.pursuit;
    const surelyCaught = pace.pursuitVariance < 1e-9 && now.pursuit + pace.pursuit > this.limit && feet < now.left;
    if (surelyCaught) return Number.NEGATIVE_INFINITY;
    return this.after(
      now,
      feet,
      pursuit,
      pace.pursuitVariance + risk * mishap.variance,
      pace.damage + risk * mishap.damage,
    );
  }

  /** The worth of fighting until `successes` more, to gain `feet` and a `reward`, at a further cost in `pursuit`. */
  ofFight(
    now: Standing,
    { breakFree, damage }: FightOdds,
    successes: number,
    feet: number,
    reward: number,
    pursuit: number,
  ): number {
    const { fightCost, caution } = this;
    const rounds = successes / breakFree;
    const variance = (fightCost * fightCost * rounds * (1 - breakFree)) / breakFree;
    const peak = pursuit + (rounds - 1) * fightCost;
    // A fight's length has a long tail but a near median, and the party can still give up a cut that goes badly.
    const inTime = chanceAbove0(this.limit - now.pursuit - peak, 0.01 + variance / 3);
    const harm = rounds * damage;
    // Only a fight kills, and only one that goes on for two rounds after a PC drops.
    const deadly = 2 * (1 - breakFree) * (1 - breakFree) * chanceAbove0(harm - now.leastHp, 1 + LUMPINESS * harm);
    return (
      inTime * (this.after(now, feet, peak + fightCost - reward, variance, harm) + caution) - caution * (1 + deadly)
    );
  }

  /** The chance to escape, less `caution` times that of a PC's dropping, after gaining `feet` at these costs. */
  private after(now: Standing, feet: number, pursuit: number, variance: number, damage: number): number {
    const left = Math.max(0, now.left - feet);
    // The round in which the party gets off the map costs no Pursuit.
    const paidFor = Math.max(0, left - this.lastLeg);
    const slack = this.limit - Math.max(now.pursuit + pursuit, this.floor) - paidFor * this.pursuitRate;
    const uncaught = left === 0 ? 1 : chanceAbove0(slack, 0.01 + variance + left * this.varianceRate);
    const toCome = damage + left * this.damageRate;
    const doubt = 1 + LUMPINESS * toCome;
    const stillRiding = chanceAbove0(now.meanHp - toCome, doubt / 3);
    return uncaught * stillRiding - this.caution * chanceAbove0(toCome - now.leastHp, doubt);
  }
}

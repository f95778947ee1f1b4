import {
  breakOut,
  type Character,
  type CrossingRules,
  type CrossingView,
  cutThrough,
  gallop,
  type Move,
  mounted,
  NORTH,
  type Plan,
  type Sighting,
  stealth,
  towards,
} from 'outrun-sim/kit';
import { type Odds, oddsFor } from './odds.js';
import { Outlook, type Standing, standingOf } from './outlook.js';
import type { Shelter } from './shelter.js';
import { Steering } from './steering.js';

/** Cutting through a battle that lies further to the side than this, for each foot north, gains too little ground. */
const WIDEST_CUT = 3;

/** The veteran's play with a given number of PCs conscious: it takes whichever course has the best outlook. */
export class Tactics {
  private readonly odds: Odds;
  private readonly outlook: Outlook;
  private readonly galloping: Steering;
  private readonly riding: Steering;
  private readonly rim: number;
  /** A zone this near is crept into, if the battle's drift helps. */
  private readonly creepWithin: number;

  constructor(
    private readonly rules: CrossingRules,
    party: readonly Character[],
    conscious: number,
    private readonly shelter: Shelter,
    private readonly params: Readonly<Record<'caution' | 'wariness', number>>,
  ) {
    this.odds = oddsFor(party, rules, conscious);
    this.outlook = new Outlook(rules, this.odds, params.caution);
    this.galloping = new Steering(rules, this.odds.gallop);
    this.riding = new Steering(rules, this.odds.mounted);
    this.rim = rules.battles.radius + rules.engulfed.rim;
    this.creepWithin = rules.stealth.speed + rules.battles.driftStep;
  }

  move(view: CrossingView): Move {
    const { odds, outlook } = this;
    const { x, y, inSight } = view;
    const now = standingOf(view, view.leastHp);
    let bySneaking = Number.NEGATIVE_INFINITY;
    let target: Sighting | undefined;
    for (let i = 0; i < inSight.length; i++) {
      const east = inSight[i].x - x;
      const north = inSight[i].y - y;
      if (WIDEST_CUT * north <= Math.abs(east) || !view.rewards(inSight[i])) continue;
      const worth = this.worthOfSneaking(now, east, north);
      if (worth <= bySneaking) continue;
      bySneaking = worth;
      target = inSight[i];
    }
    // If sneaking beats even a clear gallop north, there is no need to look for a way round.
    if (target !== undefined && bySneaking > outlook.ofRide(now, odds.gallop, 1, 0))
      return this.sneakUpOn(target, x, y);
    const way = this.galloping.best(view, inSight, NORTH, this.params.wariness);
    const byGallop = outlook.ofRide(now, odds.gallop, way.y, this.galloping.risk(x, y, way.x, way.y, inSight));
    const byRide = outlook.ofRide(now, odds.mounted, way.y, this.riding.risk(x, y, way.x, way.y, inSight));
    if (target !== undefined && bySneaking > Math.max(byGallop, byRide)) return this.sneakUpOn(target, x, y);
    return byGallop >= byRide ? gallop(way) : mounted(way);
  }

  fight(view: CrossingView): Plan {
    const { battle, leastHp } = view;
    const { outlook, rim } = this;
    const { exitMove, cutSuccesses, cutReward, pursuit } = this.rules.engulfed;
    const stances = this.shelter.stances(view, leastHp);
    const odds = view.quiet ? this.odds.quiet : this.odds.loud;
    const needed = Math.max(1, cutSuccesses - view.successes);
    const reward = view.rewards(battle) ? cutReward : 0;
    const east = battle.x - view.x;
    const north = battle.y - view.y;
    if (stances === undefined && north > 0 && this.isEasyCut(view, needed, reward)) return cutThrough();

    const now = standingOf(view, leastHp);
    const depth = Math.sqrt(east * east + north * north);
    const ahead = depth > 0 ? north / depth : 1;
    // A party that breaks out with the centre ahead has still to get round the battle, and loses a round doing it.
    const byBreaking = outlook.ofFight(now, odds, 1, exitMove - 2 * rim * Math.max(0, ahead), 0, pursuit);
    const byCutting = outlook.ofFight(now, odds, needed, north + rim * ahead, reward, 0);
    const deathSaves = view.dying > 0 ? (needed - 1) * this.params.caution : 0;
    return byCutting - deathSaves > byBreaking ? cutThrough(stances) : breakOut(NORTH, stances);
  }

  /** A quiet cut that pays for itself, with time for it to take twice as long as it should. */
  private isEasyCut({ quiet, dying, pursuit }: CrossingView, needed: number, reward: number): boolean {
    const cost = (needed * this.rules.engulfed.pursuit) / this.odds.quiet.breakFree;
    return quiet && dying === 0 && cost <= reward && pursuit + 2 * cost < this.rules.pursuit.caughtAt;
  }

  /** Of creeping into the battle centred at this offset, and cutting through it quietly. */
  private worthOfSneaking(now: Standing, east: number, north: number): number {
    const { stealth, engulfed, battles, mounted } = this.rules;
    const distance = Math.sqrt(east * east + north * north);
    const gap = distance - battles.radius;
    // From further than one creep, the battle's drift makes it take two about as often as not.
    const creeping = (gap <= stealth.speed ? 1 : 1.4) * stealth.pursuit;
    const toGetIn = (gap > this.creepWithin ? mounted.pursuit : 0) + creeping - engulfed.pursuit;
    const feet = north + (this.rim * north) / distance;
    return this.outlook.ofFight(now, this.odds.quiet, engulfed.cutSuccesses, feet, engulfed.cutReward, toGetIn);
  }

  /** Rides to half a creep from the zone, at a gallop only if it is beyond a quiet ride, and then creeps in. */
  private sneakUpOn(battle: Sighting, x: number, y: number): Move {
    const { odds, rules } = this;
    const way = towards({ x, y }, battle);
    const gap = (battle.x - x) * way.x + (battle.y - y) * way.y - rules.battles.radius;
    if (gap <= this.creepWithin) return stealth(way);
    const feet = gap - rules.stealth.speed / 2;
    if (feet <= Math.max(odds.mounted.stride + odds.mounted.spread, odds.gallop.pull)) return mounted(way, feet);
    return gallop(way, feet - odds.gallop.pull);
  }
}

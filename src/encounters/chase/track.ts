import { lesser } from '../../base/branchless.js';
import { LIMITS } from '../../base/limits.js';
import type { Runner } from './runner.js';
import { SECTIONS } from './settings.js';

/** Each side has a lane: the five sections, the one that is behind Long Range, and two to spare. */
const LANE_BITS = 3;
const LANE = 1 << LANE_BITS;
export const PC_LANE = 0;
export const PURSUER_LANE = LANE;
const SPOTS = 2 * LANE;
const OCCUPIED = 2 * SPOTS;
const IN_FRONT = (1 << PC_LANE) | (1 << PURSUER_LANE);
export const MASK_BITS = 5;
const WHOLE_MASK = (1 << MASK_BITS) - 1;

const INDEX_BITS = 8;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
/** The bit of a weakness above any runner's. */
const ABSENT = 29;

/** A bit for each section that is wanted. */
export const sectionMask = (wanted: readonly boolean[]): number =>
  wanted.reduce((mask, isWanted, section) => mask | (+isWanted << section), 0);

/** For each section and then each mask: the mask's nearest sections, of which there may be one on either side. */
const NEAREST = Int32Array.from({ length: SECTIONS.length << MASK_BITS }, (_, at) => {
  const away = SECTIONS.map((_, to) => ((at >> to) & 1 ? Math.abs(to - (at >> MASK_BITS)) : SECTIONS.length));
  return at & sectionMask(away.map((sections) => sections === Math.min(...away)));
});

const hindmostOf = (mask: number) => 31 - Math.clz32(mask);

/** Lower for the fewest hit points, and among equals for the first in the list. */
const weaknessOf = ({ creature }: Runner) => (creature.hp << INDEX_BITS) | creature.index;

/** With more runners than this, it pays to remember who is weakest in each spot. */
const FEW = 20;

/** Who is where. A spot is one section of one lane. */
export class Track {
  /** A bit for each spot that has been occupied in this trial. */
  private visited = 0;
  /** By spot: how many are there. Then, by spot, a weakness that none there is below, if it `remembers`. Then `occupied`. */
  private readonly spots = new Int32Array(OCCUPIED + 1);
  private readonly remembers: boolean;
  /** By seat and section: the spots that a runner attacks unasked. A pursuer attacks all that it reaches. */
  private readonly prey = new Int32Array((LIMITS.partySize + LIMITS.pursuers) * LANE);

  constructor(pursuers: readonly Runner[], everyone: number) {
    this.remembers = everyone > FEW;
    for (const pursuer of pursuers) {
      for (const [section] of SECTIONS.entries()) {
        this.prey[pursuer.seat * LANE + section] = (pursuer.reachFrom(section) & WHOLE_MASK) << PC_LANE;
      }
    }
  }

  /** A bit for each spot. Each turn waits for the last one's, which an array hands on sooner than a field. */
  private get occupied(): number {
    return this.spots[OCCUPIED];
  }

  private set occupied(bits: number) {
    this.spots[OCCUPIED] = bits;
  }

  get frontIsEmpty(): boolean {
    return (this.occupied & IN_FRONT) === 0;
  }

  /** The furthest behind Front that any PC has been. */
  get farthestBack(): number {
    return hindmostOf((this.visited & ((1 << LANE) - 1)) | 1);
  }

  /** Call it before anyone moves again: after each round, and after a move out of turn. */
  noteVisits(): void {
    this.visited |= this.occupied;
  }

  reset(): void {
    this.visited = 0;
  }

  /** Starts an area with so many PCs in Front, and so many pursuers in one section. */
  lineUp(pcs: number, pursuers: number, pursuerStart: number): void {
    const { spots } = this;
    for (let section = 0; section < SECTIONS.length; section++)
      spots[PC_LANE + section] = spots[PURSUER_LANE + section] = 0;
    if (this.remembers === true) spots.fill(0, SPOTS, OCCUPIED);
    spots[PC_LANE] = pcs;
    spots[PURSUER_LANE + pursuerStart] = pursuers;
    this.occupied = (+(pcs > 0) << PC_LANE) | (+(pursuers > 0) << (PURSUER_LANE + pursuerStart));
  }

  /** No Move check can be predicted, so this has no branch, even for staying put. */
  place(runner: Runner, section: number): void {
    const spot = runner.lane | section;
    this.occupied = this.without(runner) | (1 << spot);
    this.spots[spot] = (this.spots[spot] + 1) | 0;
    runner.section = section;
    this.noteWeakness(runner);
  }

  /** For a runner that has lost hit points. */
  noteWeakness(runner: Runner): void {
    if (this.remembers === false) return;
    const at = SPOTS | runner.lane | runner.section;
    this.spots[at] = lesser(this.spots[at], weaknessOf(runner));
  }

  remove(runner: Runner): void {
    this.noteVisits();
    this.occupied = this.without(runner);
  }

  /** Everyone gains a section. Front is empty. */
  moveUp(everyone: readonly Runner[]): void {
    const { spots } = this;
    this.noteVisits();
    for (let i = 0; i < everyone.length; i++) everyone[i].section -= +(everyone[i].out === false);
    for (let section = 0; section < SECTIONS.length; section++) {
      spots[PC_LANE + section] = spots[PC_LANE + section + 1];
      spots[PURSUER_LANE + section] = spots[PURSUER_LANE + section + 1];
    }
    if (this.remembers === true) spots.fill(0, SPOTS, OCCUPIED);
    this.occupied >>= 1;
  }

  hasPrey({ seat, section }: Runner): boolean {
    return (this.prey[(seat << LANE_BITS) | section] & this.occupied) !== 0;
  }

  /** The `sectionMask` of a runner's enemies. */
  enemiesOf({ lane }: Runner): number {
    return (this.occupied >> (lane ^ LANE)) & WHOLE_MASK;
  }

  /** The mask of the nearest sections in which `attacker` can reach an enemy: none, one, or one on either side. */
  nearestTo(attacker: Runner): number {
    return NEAREST[(attacker.section << MASK_BITS) | (attacker.reachFrom(attacker.section) & this.enemiesOf(attacker))];
  }

  /** Of the enemies that `attacker` can reach: the fewest sections away, then the fewest HP, then the first. */
  easiestTargetOf(attacker: Runner): Runner | undefined {
    const { enemies, lane } = attacker;
    const nearest = this.nearestTo(attacker);
    if (nearest === 0) return undefined;
    const behind = this.weakestOf(enemies, lane ^ LANE, hindmostOf(nearest));
    if ((nearest & (nearest - 1)) === 0) return behind;
    const ahead = this.weakestOf(enemies, lane ^ LANE, hindmostOf(nearest & -nearest));
    return weaknessOf(ahead) < weaknessOf(behind) ? ahead : behind;
  }

  /** Of the `runners` of one lane, in a section that some of them are in. */
  weakestOf(runners: readonly Runner[], lane: number, section: number): Runner {
    if (this.remembers === false) return runners[leastWeakness(runners, section) & INDEX_MASK];
    const at = SPOTS | lane | section;
    const least = this.spots[at];
    const runner = runners[least & INDEX_MASK];
    if (runner.section === section && weaknessOf(runner) === least && runner.out === false) return runner;
    this.spots[at] = leastWeakness(runners, section);
    return runners[this.spots[at] & INDEX_MASK];
  }

  /** Takes a runner out of its spot's count, and returns the spots that are then occupied. */
  private without({ lane, section }: Runner): number {
    const spot = lane | section;
    const left = (this.spots[spot] - 1) | 0;
    this.spots[spot] = left;
    return this.occupied ^ (+(left === 0) << spot);
  }
}

function leastWeakness(runners: readonly Runner[], section: number): number {
  let least = 1 << ABSENT;
  for (let i = 0; i < runners.length; i++) {
    const runner = runners[i];
    const isElsewhere = +(runner.section !== section) | +(runner.out === true);
    least = lesser(least, weaknessOf(runner) | (isElsewhere << ABSENT));
  }
  return least;
}

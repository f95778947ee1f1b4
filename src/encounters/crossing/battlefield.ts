import { lesser } from '../../base/branchless.js';
import { LIMITS } from '../../base/limits.js';
import type { Stream } from '../../dice/stream.js';
import type { Heading } from './moves.js';
import { type CrossingRules, sightRange } from './settings.js';

const NO_BATTLE = -1;

// A module's own constant arrays are the fastest memory that V8 has. Every battlefield shares these, which is safe
// because each trial lays them out anew and runs to its end without yielding. No other file may see them.
const X = new Float64Array(LIMITS.battles);
const Y = new Float64Array(LIMITS.battles);
const NEARBY = new Int32Array(LIMITS.battles + 1);
/** For each result of the 1d8 and the drift die, under the rules of `driftsOwner`. */
const DRIFT_X = new Float64Array(1024);
const DRIFT_Y = new Float64Array(1024);
let driftsOwner: CrossingRules | undefined;

/** More than rounding can add to a squared distance, as a share of it. */
const ROUNDING = 1e-6;

const DIAGONAL = Math.SQRT1_2;
const COMPASS_X = [0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL];
const COMPASS_Y = [1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL];

/** Where the party and the battles are. */
export class Battlefield {
  x = Number.NaN;
  y = Number.NaN;
  /** The battle that engulfs the party. */
  holder = NO_BATTLE;
  readonly battles: number;
  readonly width: number;
  readonly length: number;
  /** The battle that the last `firstZone` met. */
  private ahead = NO_BATTLE;
  /** How many of `NEARBY` are in use: the battles that the party could see, reach or be heard by in one round. */
  private nearby = 0;
  private readonly nearbySquared: number;
  private readonly radiusSquared: number;
  /** The x and y of each battle of a fixed map. */
  private readonly positions: Float64Array | undefined;
  private readonly drifts: number;
  private readonly driftBits: number;
  private readonly driftsADraw: number;

  constructor(
    private readonly rules: CrossingRules,
    private readonly world: Stream,
  ) {
    const { positions, rows, columns, radius, driftDie } = rules.battles;
    this.battles = positions?.length ?? rows * columns;
    this.width = rules.map.width;
    this.length = rules.map.length;
    this.positions = positions ? Float64Array.from(positions.flatMap(({ x, y }) => [x, y])) : undefined;
    this.radiusSquared = radius * radius;
    const { stealth, mounted, gallop } = rules;
    const furthest = Math.max(stealth.speed, mounted.speed, mounted.minSpeed, gallop.speed, gallop.minSpeed);
    this.nearbySquared = (Math.max(sightRange(rules), furthest + Math.max(radius, gallop.noiseRange)) + 1) ** 2;
    this.drifts = 8 * driftDie;
    this.driftBits = 32 - Math.clz32(8 * driftDie - 1);
    this.driftsADraw = Math.floor(32 / this.driftBits);
  }

  get engulfed(): boolean {
    return this.holder >= 0;
  }

  get across(): boolean {
    return this.y >= this.length;
  }

  centreX(battle: number): number {
    return X[battle];
  }

  centreY(battle: number): number {
    return Y[battle];
  }

  /** Puts the party at the start, and the battles at their positions or one at random in each cell. */
  layOut(): void {
    if (driftsOwner !== this.rules) this.listDrifts();
    this.x = this.width / 2;
    this.y = 0;
    if (this.positions === undefined) this.scatter();
    else this.place(this.positions);
  }

  private place(positions: Float64Array): void {
    for (let battle = 0; battle < this.battles; battle++) {
      X[battle] = positions[2 * battle];
      Y[battle] = positions[2 * battle + 1];
    }
  }

  private scatter(): void {
    const { rows, columns, clearStart } = this.rules.battles;
    const { world, battles } = this;
    const width = this.width / columns;
    const depth = (this.length - clearStart) / rows;
    for (let battle = 0, row = 0, column = 0; battle < battles; battle++) {
      X[battle] = (column + world.uniform()) * width;
      Y[battle] = clearStart + (row + world.uniform()) * depth;
      if (++column < columns) continue;
      column = 0;
      row++;
    }
  }

  /** Makes the nearest battle whose zone holds the party its holder, and notes the battles nearby for the next move. */
  survey(): void {
    const { x, y, battles, nearbySquared } = this;
    let least = this.radiusSquared;
    let nearest = NO_BATTLE;
    let nearby = 0;
    for (let battle = 0; battle < battles; battle++) {
      const east = X[battle] - x;
      const north = Y[battle] - y;
      const squared = east * east + north * north;
      NEARBY[nearby] = battle;
      nearby += +(squared <= nearbySquared);
      if (squared < least) {
        least = squared;
        nearest = battle;
      }
    }
    this.nearby = nearby;
    this.holder = nearest;
  }

  /** How far a free party could go before touching a zone in sight; Infinity if it sees none that way. */
  gapAlong(heading: Heading, sight: number): number {
    return this.firstZone(heading, sight, sight * sight);
  }

  /** The gap to the first zone that a way of `distance` touches, among battles in range, or else Infinity. */
  private firstZone(heading: Heading, distance: number, rangeSquared: number): number {
    const { x, y, nearby, radiusSquared } = this;
    const { x: headingX, y: headingY } = heading;
    const touchSquared = radiusSquared * (1 + ROUNDING);
    let gap = Number.POSITIVE_INFINITY;
    for (let i = 0; i < nearby; i++) {
      const battle = NEARBY[i];
      const east = X[battle] - x;
      const north = Y[battle] - y;
      const along = east * headingX + north * headingY;
      const squared = east * east + north * north;
      // Twice `along`, clamped to the way with no branch: where the way comes nearest to the centre.
      const twiceNearest = Math.abs(along) - Math.abs(along - distance) + distance;
      if (squared + twiceNearest * (twiceNearest / 4 - along) > touchSquared) continue;
      const halfChordSquared = radiusSquared - squared + along * along;
      if (!(halfChordSquared > 0 && along > 0 && squared <= rangeSquared)) continue;
      const entry = along - Math.sqrt(halfChordSquared);
      if (entry >= gap) continue;
      gap = Math.max(entry, 0);
      this.ahead = battle;
    }
    return gap;
  }

  /** Goes straight for `distance`, or to an edge, or to the first zone, which then holds it. Returns how far it went. */
  advance(heading: Heading, distance: number): number {
    let covered = this.isOnMap(this.x + heading.x * distance, this.y + heading.y * distance)
      ? distance
      : this.toEdge(heading);
    const gap = this.firstZone(heading, covered, Number.POSITIVE_INFINITY);
    if (gap <= covered) {
      covered = gap;
      this.holder = this.ahead;
    }
    this.moveTo(this.x + heading.x * covered, this.y + heading.y * covered);
    return covered;
  }

  /** Puts the party at a point, clamped to the western, eastern and southern edges. */
  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    if (!this.isOnMap(x, y)) this.clamp();
  }

  private isOnMap(x: number, y: number): boolean {
    return x >= 0 && x <= this.width && y >= 0;
  }

  private clamp(): void {
    this.x = Math.max(0, Math.min(this.x, this.width));
    this.y = Math.max(0, this.y);
  }

  private toEdge({ x, y }: Heading): number {
    const toSide = x === 0 ? Number.POSITIVE_INFINITY : ((x > 0 ? this.width : 0) - this.x) / x;
    return y < 0 ? Math.min(toSide, -this.y / y) : toSide;
  }

  /** The battles that hear a gallop move toward the party. */
  drawTowardNoise(): void {
    const { noiseRange, noisePull } = this.rules.gallop;
    const { x, y, nearby, holder } = this;
    for (let i = 0; i < nearby; i++) {
      const battle = NEARBY[i];
      const east = x - X[battle];
      const north = y - Y[battle];
      const squared = east * east + north * north;
      const hears = +(squared <= noiseRange * noiseRange) & +(battle !== holder);
      const share = hears * (squared > noisePull * noisePull ? noisePull / Math.sqrt(squared) : 1);
      X[battle] += east * share;
      Y[battle] += north * share;
    }
  }

  /** Every battle drifts. The holder's dice are rolled and ignored, so every strategy meets the same drift. */
  shift(): void {
    const held = this.holder & ~(this.holder >> 31);
    const heldX = X[held];
    const heldY = Y[held];
    for (let battle = 0; battle < this.battles; ) battle = this.driftFrom(battle, this.world.bits());
    if (this.holder < 0) return;
    X[held] = heldX;
    Y[held] = heldY;
  }

  /** One draw holds several battles' dice, up to any number too large for them. Returns the next battle to drift. */
  private driftFrom(first: number, draw: number): number {
    const { drifts, driftBits } = this;
    const mask = ((1 << driftBits) - 1) & 1023;
    const end = lesser(this.battles, (first + this.driftsADraw) | 0);
    let battle = first;
    for (let bits = draw; battle < end && (bits & mask) < drifts; bits >>= driftBits, battle++) {
      X[battle] += DRIFT_X[bits & mask];
      Y[battle] += DRIFT_Y[bits & mask];
    }
    return battle;
  }

  private listDrifts(): void {
    for (let drift = 0; drift < this.drifts; drift++) {
      const feet = ((drift >> 3) + 1) * this.rules.battles.driftStep;
      DRIFT_X[drift] = COMPASS_X[drift & 7] * feet;
      DRIFT_Y[drift] = COMPASS_Y[drift & 7] * feet;
    }
    driftsOwner = this.rules;
  }
}

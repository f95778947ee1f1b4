import { IllegalMove } from '../../base/errors.js';
import type { Battlefield } from './battlefield.js';
import type { Heading, Point } from './moves.js';
import { type CrossingRules, sightRange } from './settings.js';

/** Where a battle's centre was when the party last had news of it. */
export interface Sighting extends Point {
  /** The same for one battle throughout a trial. */
  readonly id: number;
  readonly round: number;
  /** False for the owl's rounded reports. */
  readonly exact: boolean;
}

/** What the party knows of the map. Nothing else of it reaches a strategy. */
export class Lookout {
  readonly range: number;
  /** By battle; a round of 0 is no news. */
  private readonly rounds: Int32Array;
  private readonly exact: Uint8Array;
  private readonly centres: Float64Array;

  constructor(
    private readonly rules: CrossingRules,
    private readonly field: Battlefield,
    private readonly clock: { readonly round: number },
    readonly remembers: boolean,
  ) {
    const battles = remembers ? field.battles : 0;
    this.range = sightRange(rules);
    this.rounds = new Int32Array(battles);
    this.exact = new Uint8Array(battles);
    this.centres = new Float64Array(2 * battles);
  }

  forget(): void {
    for (let battle = 0; battle < this.rounds.length; battle++) this.rounds[battle] = 0;
  }

  /** Notes what is in sight, each time that the party must choose. */
  look(): void {
    if (this.remembers === true) this.lookFrom(this.field.x, this.field.y);
  }

  scout(heading: Heading): void {
    const { range } = this.rules.scout;
    if (this.remembers === true) this.lookFrom(this.field.x + heading.x * range, this.field.y + heading.y * range);
  }

  hearFromOwl(): void {
    const { grain } = this.rules.owl;
    const rounded = (feet: number) => (grain > 0 ? Math.round(feet / grain) * grain : feet);
    for (let battle = 0; battle < this.rounds.length; battle++) {
      if (this.rounds[battle] === this.clock.round) continue;
      this.note(battle, rounded(this.field.centreX(battle)), rounded(this.field.centreY(battle)), false);
    }
  }

  sighting(id: number): Sighting {
    return { id, x: this.field.centreX(id), y: this.field.centreY(id), round: this.clock.round, exact: true };
  }

  inSight(): Sighting[] {
    const { field } = this;
    const seen: Sighting[] = [];
    for (let id = 0; id < field.battles; id++) if (this.isSeenFrom(field.x, field.y, id)) seen.push(this.sighting(id));
    return seen;
  }

  known(): Sighting[] {
    if (!this.remembers) throw new IllegalMove('`known` is kept only for a strategy with `remembers: true`.');
    const { rounds, centres, exact } = this;
    const known: Sighting[] = [];
    for (let id = 0; id < rounds.length; id++) {
      if (rounds[id] === 0) continue;
      known.push({ id, x: centres[2 * id], y: centres[2 * id + 1], round: rounds[id], exact: exact[id] === 1 });
    }
    return known;
  }

  private isSeenFrom(x: number, y: number, battle: number): boolean {
    const east = this.field.centreX(battle) - x;
    const north = this.field.centreY(battle) - y;
    return east * east + north * north <= this.range * this.range;
  }

  private lookFrom(x: number, y: number): void {
    const { field } = this;
    for (let battle = 0; battle < field.battles; battle++) {
      if (this.isSeenFrom(x, y, battle)) this.note(battle, field.centreX(battle), field.centreY(battle), true);
    }
  }

  private note(battle: number, x: number, y: number, exact: boolean): void {
    this.rounds[battle] = this.clock.round;
    this.exact[battle] = +exact;
    this.centres[2 * battle] = x;
    this.centres[2 * battle + 1] = y;
  }
}

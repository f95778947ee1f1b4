import type { Stream } from '../dice/stream.js';
import { BLANK_WHEEL, pocketAt, SPIN_BITS } from '../dice/wheel.js';
import type { Creature, OwnRoll } from './creature.js';
import type { Party } from './party.js';
import type { DamageSource } from './scene.js';

const COUNT_BITS = 9;
const COUNT_BIAS = 1 << (COUNT_BITS - 1);
/** Neither a situation nor a guise. */
const NEVER_SEEN = -(1 << 30);

// One draw gives three spins, which are kept under a 1 that marks where they run out.
const THREE_SPINS = (1 << (3 * SPIN_BITS)) - 1;
const NO_SPINS = 1;

/** The value of a roll in a lineup: a count from -256 to 255 for the group's total, and damage taken. */
export const countAndDamage = (count: number, damage = 0): number => (count + COUNT_BIAS) | (damage << COUNT_BITS);

/** A linked list, because V8 checks an array's kind, length and elements at each step. */
class Seat {
  next: Seat = this;
  isAttack = false;
  wheel = BLANK_WHEEL;

  constructor(
    public creature: Creature,
    public roll: OwnRoll,
  ) {}

  findWheel(): void {
    this.wheel = this.creature.form.wheels[this.roll.id];
  }
}

/** Rolls that several members of a party make in one step, with each one's wheel kept at hand. */
export class Lineup {
  readonly first: Seat;
  /** The first seat that is not in use. */
  end: Seat;
  /** What the seats' entries add to their counts, so that none is negative. */
  bias = 0;
  /** The party's, when the seats were filled and when their wheels were found. In another situation, fill it again. */
  situation = NEVER_SEEN;
  guise = NEVER_SEEN;

  constructor(private readonly party: Party) {
    this.first = this.end = new Seat(party.members[0], party.deathSave);
  }

  clear(): void {
    this.end = this.first;
    this.bias = 0;
    this.situation = this.party.situation;
    this.guise = NEVER_SEEN;
  }

  /** An attack keeps a rage going, and is lost if its maker drops first. */
  add(creature: Creature, roll: OwnRoll, isAttack = false): void {
    const seat = this.end;
    if (seat.creature !== creature) seat.creature = creature;
    if (seat.roll !== roll) seat.roll = roll;
    seat.isAttack = isAttack;
    if (seat.next === seat) seat.next = new Seat(creature, roll);
    this.end = seat.next;
    this.bias += COUNT_BIAS;
  }

  findWheels(): void {
    for (let seat = this.first; seat !== this.end; seat = seat.next) seat.findWheel();
    this.guise = this.party.guise;
  }
}

/** Rolls a party's lineups, for damage from one source. */
export class Roller {
  constructor(
    private readonly party: Party,
    private readonly dice: Stream,
    private readonly source: DamageSource,
  ) {}

  /** Makes every roll, deals each one's damage to its maker, and returns the sum of the counts. */
  roll(lineup: Lineup): number {
    return this.rollFrom(lineup, lineup.first, NO_SPINS, -lineup.bias | 0);
  }

  /** The loop has no call in it, which makes it quick. The first roll that does more than lower hit points ends it. */
  private rollFrom(lineup: Lineup, first: Seat, spinsLeft: number, countsSoFar: number): number {
    const { end } = lineup;
    if (lineup.guise !== this.party.guise) lineup.findWheels();
    let seat = first;
    let spins = spinsLeft | 0;
    let entries = countsSoFar | 0;
    let lost = 0;
    for (; seat !== end; seat = seat.next, spins >>= SPIN_BITS) {
      if (spins === NO_SPINS) spins = (this.dice.bits() & THREE_SPINS) | (THREE_SPINS + 1);
      const entry = pocketAt(seat.wheel, spins);
      // An unsettled pocket reads as more damage than anyone shrugs off.
      const damage = entry >>> COUNT_BITS;
      if (!seat.creature.shrugsOff(damage)) break;
      entries = (entries + entry) | 0;
      lost = (lost + damage) | 0;
    }
    this.source.lost += lost;
    const counts = (entries - (lost << COUNT_BITS)) | 0;
    return seat === end ? counts : this.settle(lineup, seat, spins, counts) | 0;
  }

  /** Finishes a seat's roll the long way, and goes on with the rest. */
  private settle(lineup: Lineup, seat: Seat, spins: number, counts: number): number {
    const { creature, roll, isAttack } = seat;
    let value = countAndDamage(0);
    if (isAttack === false || creature.conscious) {
      if (isAttack === true) creature.fights();
      value = creature.finishSpin(roll, 0, spins);
      creature.hurt(value >> COUNT_BITS, this.source);
      // Its table may only now have been built.
      seat.findWheel();
    }
    return this.rollFrom(lineup, seat.next, spins >> SPIN_BITS, counts + (value & ((1 << COUNT_BITS) - 1)));
  }
}

import type { Roll } from '../dice/roll.js';
import type { Stream } from '../dice/stream.js';
import { POCKETS, WHEEL_BITS } from '../dice/wheel.js';
import type { Creature, OwnRoll } from './creature.js';
import type { Party } from './party.js';
import type { DamageSource } from './scene.js';

const COUNT_BITS = 9;
const COUNT_MASK = (1 << COUNT_BITS) - 1;
const NO_SITUATION = -(1 << 30);
const THREE_SPINS = (1 << (3 * WHEEL_BITS)) - 1;

/** The value of a roll in a lineup: a count from -256 to 255 for the group's total, and damage taken. */
export const countAndDamage = (count: number, damage = 0): number => (count & COUNT_MASK) | (damage << COUNT_BITS);

const countIn = (value: number) => (value << (32 - COUNT_BITS)) >> (32 - COUNT_BITS);

/** A linked list, because V8 checks an array's kind, length and elements at each step. */
class Seat {
  next: Seat = this;
  isAttack = false;
  table: Roll;
  pockets: Int32Array;

  constructor(
    public creature: Creature,
    public roll: OwnRoll,
  ) {
    this.table = creature.table(roll);
    this.pockets = this.table.wheel;
  }

  findTable(): void {
    const table = this.creature.table(this.roll);
    if (table === this.table) return;
    this.table = table;
    this.pockets = table.wheel;
  }
}

/** Rolls that several members of a party make in one step, with each one's table kept at hand. */
export class Lineup {
  /** How many rolls there are. */
  private size = 0;
  /** Comes before the first seat. */
  private readonly head: Seat;
  private last: Seat;
  /** What is left of the last draw, under a 1 that marks where it runs out. */
  private spins = 1;
  /** What the last run of spins counted, and the entry that ended it, or -1. */
  private counted = 0;
  private spun = -1;
  /** The party's situation when it was filled, until it follows a change of form. */
  private situation = NO_SITUATION;

  constructor(
    private readonly party: Party,
    private readonly dice: Stream,
  ) {
    this.head = this.last = new Seat(party.members[0], party.deathSave);
  }

  /** Whether it must be cleared and filled again before it is rolled. */
  get stale(): boolean {
    return this.situation !== this.party.situation;
  }

  clear(): void {
    this.size = 0;
    this.last = this.head;
    this.situation = this.party.situation;
  }

  /** An attack keeps a rage going, and is lost if its maker drops first. */
  add(creature: Creature, roll: OwnRoll, isAttack = false): void {
    const { last } = this;
    if (last.next === last) last.next = new Seat(creature, roll);
    const seat = last.next;
    if (seat.creature !== creature) seat.creature = creature;
    if (seat.roll !== roll) seat.roll = roll;
    seat.isAttack = isAttack;
    seat.findTable();
    this.last = seat;
    this.size++;
  }

  /** Takes up the tables of the forms that its members now have. */
  private followForms(): void {
    for (let seat = this.head.next, left = this.size; left > 0; seat = seat.next, left--) seat.findTable();
    this.situation = NO_SITUATION;
  }

  /** Makes every roll, deals each one's damage to its maker, and returns the sum of the counts. */
  roll(source: DamageSource): number {
    let counts = 0;
    let seat = this.head;
    this.spins = 1;
    while (seat !== this.last) {
      seat = this.spinUntilEventful(seat, source);
      counts += this.counted;
      if (this.spun >= 0) counts += this.settle(seat, this.spun, source);
    }
    return counts;
  }

  /** Spins for the seats after `from`, and returns the last that it reached. With no call in it, the loop is quick. */
  private spinUntilEventful(from: Seat, source: DamageSource): Seat {
    const { dice, last } = this;
    let seat = from;
    let counts = 0;
    let lost = 0;
    let eventful = -1;
    let { spins } = this;
    do {
      if (spins === 1) spins = (dice.bits() & THREE_SPINS) | (THREE_SPINS + 1);
      seat = seat.next;
      const entry = seat.pockets[spins & (POCKETS - 1)];
      spins >>= WHEEL_BITS;
      // Flags lie above the damage, so an entry that spent something, or is undecided, is never shrugged off.
      if (!seat.creature.shrugsOff(entry >> COUNT_BITS)) {
        eventful = entry;
        break;
      }
      counts = (counts + countIn(entry)) | 0;
      lost = (lost + (entry >> COUNT_BITS)) | 0;
    } while (seat !== last);
    source.lost += lost;
    this.spins = spins;
    this.counted = counts;
    this.spun = eventful;
    return seat;
  }

  private settle({ creature, table, isAttack }: Seat, spun: number, source: DamageSource): number {
    const { formChanges } = this.party;
    if (isAttack === true) {
      if (!creature.conscious) return 0;
      creature.fights();
    }
    const value = creature.spendFlagged(this.dice.finishSpin(table, spun, creature.name));
    creature.hurt(value >> COUNT_BITS, source);
    if (this.party.formChanges !== formChanges) this.followForms();
    return countIn(value);
  }
}

import type { Roll } from '../dice/roll.js';
import type { Stream } from '../dice/stream.js';
import type { Creature, OwnRoll } from './creature.js';
import type { Party } from './party.js';
import type { DamageSource } from './scene.js';

const COUNT_BITS = 9;
const COUNT_MASK = (1 << COUNT_BITS) - 1;

/** The value of a roll in a lineup: a small count for the group's total, such as 1 for a failure, and damage taken. */
export const countAndDamage = (count: number, damage = 0): number => count | (damage << COUNT_BITS);

/** A linked list, because V8 checks an array's kind, length and elements at each step, and a list's links never. */
class Seat {
  next: Seat = this;

  constructor(
    public creature: Creature,
    public roll: OwnRoll,
    public table: Roll,
  ) {}
}

/** Rolls that several members of a party make in one step, with each one's table kept at hand. */
export class Lineup {
  /** How many rolls there are. */
  size = 0;
  /** Comes before the first seat. */
  private readonly head: Seat;
  private last: Seat;
  /** The party's `changes` when it was filled. */
  private filledAt = -1;

  constructor(
    private readonly party: Party,
    private readonly dice: Stream,
    /** Attacks keep a rage going. */
    private readonly ofAttacks = false,
  ) {
    const [first] = party.members;
    this.head = this.last = new Seat(first, party.deathSave, first.table(party.deathSave));
  }

  /** Whether anyone has dropped, woken or changed form since it was filled. */
  get stale(): boolean {
    return this.filledAt !== this.party.changes;
  }

  clear(): void {
    this.size = 0;
    this.last = this.head;
    this.filledAt = this.party.changes;
  }

  add(creature: Creature, roll: OwnRoll): void {
    const { last } = this;
    const table = creature.table(roll);
    if (last.next === last) last.next = new Seat(creature, roll, table);
    const seat = last.next;
    if (seat.table !== table) seat.table = table;
    if (seat.creature !== creature) seat.creature = creature;
    if (seat.roll !== roll) seat.roll = roll;
    this.last = seat;
    this.size++;
  }

  /** Makes every roll, deals each one's damage to its maker, and returns the sum of the counts. */
  roll(source: DamageSource): number {
    const { dice } = this;
    let counts = 0;
    let lost = 0;
    let seat = this.head;
    for (let left = this.size; left > 0; left--) {
      seat = seat.next;
      const { creature } = seat;
      const entry = dice.draw(seat.table, creature.name);
      // An entry's flags lie above its damage, so one that spent something is never shrugged off.
      const damage = entry >> COUNT_BITS;
      counts = (counts + (entry & COUNT_MASK)) | 0;
      if (creature.shrugsOff(damage)) lost = (lost + damage) | 0;
      else this.settle(seat, entry, left, source);
    }
    source.lost += lost;
    return counts;
  }

  private settle(seat: Seat, entry: number, left: number, source: DamageSource): void {
    const { creature } = seat;
    const { formChanges } = this.party;
    if (this.ofAttacks === true) creature.fights();
    creature.hurt(creature.spendFlagged(entry) >> COUNT_BITS, source);
    if (this.party.formChanges === formChanges) return;
    for (let later = seat.next, rest = left - 1; rest > 0; later = later.next, rest--) {
      later.table = later.creature.table(later.roll);
    }
  }
}

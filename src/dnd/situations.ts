import type { Party } from './party.js';

const MOST_SLOTS = 512;

/**
 * Room for something that depends on `Party.situation`. Several situations share each slot, so its user notes which
 * one a slot was filled for, and fills it again for another.
 */
export class Situations<Slot> {
  private readonly slots: (Slot | undefined)[];
  private readonly oneOff: number;

  constructor(
    private readonly party: Party,
    private readonly makeSlot: () => Slot,
  ) {
    this.oneOff = Math.min(MOST_SLOTS, 2 ** party.members.length);
    this.slots = new Array(this.oneOff + 1).fill(undefined);
  }

  get slot(): Slot {
    const { situation } = this.party;
    const index = situation < 0 ? this.oneOff : (situation ^ (situation >> 9)) & (MOST_SLOTS - 1);
    return this.slots[index] ?? this.fill(index);
  }

  private fill(index: number): Slot {
    const slot = this.makeSlot();
    this.slots[index] = slot;
    return slot;
  }
}

import { type Party, SLOTS } from './party.js';

/**
 * Room for something that depends on `Party.situation`. Several situations share each slot, so its user notes which
 * one a slot was filled for, and fills it again for another.
 */
export class Situations<Slot> {
  private readonly slots: (Slot | undefined)[];

  constructor(
    private readonly party: Party,
    private readonly makeSlot: () => Slot,
  ) {
    this.slots = new Array(Math.min(SLOTS, 2 ** party.members.length)).fill(undefined);
  }

  get slot(): Slot {
    const slot = this.slots[this.party.slot];
    return slot !== undefined ? slot : this.fill();
  }

  private fill(): Slot {
    const slot = this.makeSlot();
    this.slots[this.party.slot] = slot;
    return slot;
  }
}

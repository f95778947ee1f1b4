import type { Party } from './party.js';

const SLOTS = 128;

/**
 * Room for something that depends on `Party.situation`. Several situations share each slot, so its user notes which
 * one a slot was filled for, and fills it again for another.
 */
export class Situations<Slot> {
  private readonly slots = Array.from<Slot | undefined>({ length: SLOTS + 1 });

  constructor(
    private readonly party: Party,
    private readonly makeSlot: () => Slot,
  ) {}

  get slot(): Slot {
    const { situation } = this.party;
    const index = situation < 0 ? SLOTS : (situation ^ (situation >> 7)) & (SLOTS - 1);
    return this.slots[index] ?? this.fill(index);
  }

  private fill(index: number): Slot {
    const slot = this.makeSlot();
    this.slots[index] = slot;
    return slot;
  }
}

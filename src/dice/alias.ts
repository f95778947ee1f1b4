import type { Distribution } from './dice.js';

const WHOLE_SLOT = 2 ** 32 - 1;
const LEAST_BITS = -(2 ** 31);

/** Draws from any distribution in one step, by Vose's alias method. */
export class AliasTable {
  /** Four numbers a slot: a threshold, the entry from it up, the entry below it, and padding. */
  private readonly slots: Int32Array;

  constructor(readonly chances: Distribution) {
    this.slots = slotsFor(chances);
  }

  /** The entry that 32 random bits select. The low bits pick the slot, and the high ones the side. */
  pick(bits: number): number {
    const { slots } = this;
    const slot = bits & (slots.length - 4);
    return slots[slot | (1 + +(bits < slots[slot]))];
  }
}

/** There are a power of two of them. */
function slotsFor(chances: Distribution): Int32Array {
  let slots = 1;
  while (slots < chances.size) slots *= 2;
  const entries = [...chances.keys()];
  const shares = Array.from({ length: slots }, (_, slot) => (chances.get(entries[slot]) ?? 0) * slots);
  const short: number[] = [];
  const spare: number[] = [];
  for (let slot = 0; slot < slots; slot++) (shares[slot] < 1 ? short : spare).push(slot);

  const table = new Int32Array(slots * 4);
  const fill = (slot: number, share: number, other: number) => {
    table[slot * 4] = LEAST_BITS + Math.round(share * WHOLE_SLOT);
    table[slot * 4 + 1] = entries[other];
    table[slot * 4 + 2] = entries[slot] ?? entries[other];
  };
  while (short.length > 0 && spare.length > 0) {
    const [slot] = short.splice(-1);
    const donor = spare[spare.length - 1];
    fill(slot, shares[slot], donor);
    shares[donor] -= 1 - shares[slot];
    if (shares[donor] < 1) short.push(...spare.splice(-1));
  }
  for (const slot of [...short, ...spare]) fill(slot, 1, slot);
  return table;
}

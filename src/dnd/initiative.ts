const INDEX_BITS = 10;
const LAST_INDEX = 2 ** INDEX_BITS - 1;
/** Up to this many, an insertion sort beats the built-in one. */
const FEW = 24;

// Each total with its index below it, lowest first. Every order shares it, so read one before another is begun.
const RANKS = new Int32Array(LAST_INDEX + 1);

/** The order of turns. Combatants go by their indices in one list, and ties go to the earlier: so list the PCs first. */
export class TurnOrder {
  private entered = 0;

  clear(): void {
    this.entered = 0;
  }

  enter(index: number, initiative: number): void {
    RANKS[this.entered++] = (initiative << INDEX_BITS) | (LAST_INDEX - index);
  }

  sort(): void {
    const { entered } = this;
    const ranks = RANKS;
    if (entered > FEW) ranks.subarray(0, entered).sort();
    else for (let last = 1; last < entered; last++) insert(ranks, last);
  }

  /** The index of the combatant who takes the `turn`th turn, counted from 0. */
  at(turn: number): number {
    return LAST_INDEX - (RANKS[this.entered - 1 - turn] & LAST_INDEX);
  }
}

/** It has no branch on the totals, which no processor could predict. */
function insert(ranks: Int32Array, last: number): void {
  let rank = ranks[last];
  for (let place = 0; place < last; place++) {
    const held = ranks[place];
    const excess = (rank - held) | 0;
    const swap = excess & (excess >> 31);
    ranks[place] = (held + swap) | 0;
    rank = (rank - swap) | 0;
  }
  ranks[last] = rank;
}

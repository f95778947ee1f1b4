const INDEX_BITS = 10;
const LAST_INDEX = 2 ** INDEX_BITS - 1;
/** Up to this many, an insertion sort is quickest. */
const FEW = 24;

// Each total with its index below it, lowest first. Every order shares it, so read one before another is begun.
const RANKS = new Int32Array(LAST_INDEX + 1);
const UNSORTED = new Int32Array(LAST_INDEX + 1);

/** The order of turns. Combatants go by their indices in one list, and ties go to the earlier: so list the PCs first. */
export class TurnOrder {
  private entered = 0;

  clear(): void {
    this.entered = 0;
  }

  /** In the order of the list. */
  enter(index: number, initiative: number): void {
    RANKS[this.entered++] = (initiative << INDEX_BITS) | (LAST_INDEX - index);
  }

  sort(): void {
    const { entered } = this;
    const ranks = RANKS;
    if (entered > FEW) sortByCounting(ranks, entered);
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

/** Its time grows only as the number of combatants does. */
function sortByCounting(ranks: Int32Array, count: number): void {
  let least = ranks[0] >> INDEX_BITS;
  let most = least;
  for (let i = 0; i < count; i++) {
    UNSORTED[i] = ranks[i];
    least = Math.min(least, ranks[i] >> INDEX_BITS);
    most = Math.max(most, ranks[i] >> INDEX_BITS);
  }
  const ends = new Array<number>(most - least + 1).fill(0);
  for (let i = 0; i < count; i++) ends[(ranks[i] >> INDEX_BITS) - least]++;
  for (let total = 1; total < ends.length; total++) ends[total] += ends[total - 1];
  for (let i = 0; i < count; i++) ranks[--ends[(UNSORTED[i] >> INDEX_BITS) - least]] = UNSORTED[i];
}

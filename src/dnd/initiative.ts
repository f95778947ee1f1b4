const INDEX_BITS = 10;
const LAST_INDEX = 2 ** INDEX_BITS - 1;

/** The order of turns. Combatants go by their indices in one list, and ties go to the earlier: so list the PCs first. */
export class TurnOrder {
  /** Each total with its index below it, highest first. */
  private readonly ranks: Int32Array;
  private entered = 0;

  constructor(combatants: number) {
    this.ranks = new Int32Array(combatants);
  }

  clear(): void {
    this.entered = 0;
  }

  /** An insertion sort with no branch on the totals, which no processor could predict. */
  enter(index: number, initiative: number): void {
    const { ranks } = this;
    const last = this.entered++;
    let rank = (initiative << INDEX_BITS) | (LAST_INDEX - index);
    for (let turn = 0; turn < last; turn++) {
      const held = ranks[turn];
      const shortfall = (held - rank) | 0;
      const swap = shortfall & (shortfall >> 31);
      ranks[turn] = (held - swap) | 0;
      rank = (rank + swap) | 0;
    }
    ranks[last] = rank;
  }

  /** The index of the combatant who takes the `turn`th turn, counted from 0. */
  at(turn: number): number {
    return LAST_INDEX - (this.ranks[turn] & LAST_INDEX);
  }
}

import type { Roll } from './roll.js';
import type { Stream } from './stream.js';
import { pocketAt } from './wheel.js';

/** A roll that is spun well before it is needed, so that a branch on it, which is often mispredicted, is settled at once. */
export class RollAhead {
  private readonly place: number;
  private spin = 0;
  private entry = 0;

  constructor(
    private readonly stream: Stream,
    private readonly roll: Roll,
  ) {
    this.place = stream.placeOf(roll);
  }

  /** Call it before a trial's first `draw`. */
  prime(): void {
    const spin = this.stream.bits();
    this.spin = spin;
    this.entry = pocketAt(this.place, spin);
  }

  draw(): number {
    const entry = this.entry >= 0 ? this.entry : this.stream.finishSpin(this.roll, this.spin);
    this.prime();
    return entry;
  }
}

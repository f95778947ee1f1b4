import { MAX_VALUE } from '../dice/dice.js';
import { explain, type Face } from '../dice/explain.js';
import type { Roll } from '../dice/roll.js';
import type { Stream } from '../dice/stream.js';

/** One thing that happened in a trial. */
export interface StoryEvent {
  /** 0 before the first round. */
  readonly round: number;
  /** 'roll', 'damage', 'down', 'outcome', or a word of the encounter's own. */
  readonly kind: string;
  readonly text: string;
  readonly who?: string;
  /** Every die of a roll. */
  readonly dice?: readonly Face[];
  /** Hit points lost, on a 'damage' event. */
  readonly damage?: number;
}

/** The telling of one trial. A batch has none, so `story?.tell(…)` builds no words there. */
export class Story {
  readonly events: StoryEvent[] = [];

  constructor(
    private readonly clock: { readonly round: number },
    /** Picks the faces behind each drawn entry, so that telling a trial never changes it. */
    readonly faces: Stream,
  ) {}

  tell(kind: string, text: string, details: Partial<StoryEvent> = {}): void {
    this.events.push({ round: this.clock.round, kind, text, ...details });
  }

  /** A roll's plain function says what happened. One that says nothing is told by its dice and value. */
  tellRoll(roll: Roll, entry: number, who?: string): void {
    const { words, faces } = explain(roll, entry, this.faces);
    const plainly = `${faces.map(({ sides, face }) => `d${sides} ${face}`).join(', ')}: ${entry & MAX_VALUE}`;
    const said = (words.length > 0 ? words.join(' ') : plainly).replace(/([^.!])$/, '$1.');
    this.tell('roll', who === undefined ? said : `${who}: ${said}`, { ...(who && { who }), dice: faces });
  }
}

import { LIMITS } from '../base/limits.js';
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
  private size = 0;
  private lastRound = Number.POSITIVE_INFINITY;

  constructor(
    private readonly clock: { readonly round: number },
    /** Picks the faces behind each drawn entry, so that telling a trial never changes it. */
    readonly faces: Stream,
  ) {}

  tell(kind: string, text: string, details: Partial<StoryEvent> = {}): void {
    if (this.takes(1 + (details.dice?.length ?? 0)))
      this.events.push({ round: this.clock.round, kind, text, ...details });
  }

  /** The last line, which is told however long the story is. */
  end(text: string): void {
    const { round } = this.clock;
    if (this.isCut) {
      this.events.push({ round, kind: 'cut', text: `This night is too long to tell after round ${this.lastRound}.` });
    }
    this.events.push({ round, kind: 'outcome', text });
  }

  get isCut(): boolean {
    return this.clock.round > this.lastRound;
  }

  /** Whether there is room for more. The round that fills the story is still told whole. */
  protected takes(size: number): boolean {
    if (this.isCut) return false;
    this.size += size;
    if (this.size >= LIMITS.told) this.lastRound = this.clock.round;
    return true;
  }

  /** A roll's plain function says what happened. One that says nothing is told by its dice and value. */
  tellRoll(roll: Roll, entry: number, who?: string): void {
    if (this.isCut) return;
    const { words, faces } = explain(roll, entry, this.faces);
    const plainly = `${faces.map(({ sides, face }) => `d${sides} ${face}`).join(', ')}: ${entry & MAX_VALUE}`;
    const said = (words.length > 0 ? words.join(' ') : plainly).replace(/([^.!])$/, '$1.');
    this.tell('roll', who === undefined ? said : `${who}: ${said}`, { ...(who && { who }), dice: faces });
  }
}

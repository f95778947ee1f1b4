import type { StampedeRules } from './settings.js';

/** Successes in a row at calming the herd: one PC's, or the whole party's. */
export class Streak {
  private successes = 0;
  private lastCheckIn = 0;

  reset(): void {
    this.successes = this.lastCheckIn = 0;
  }

  /** A whole round with no check clears it. */
  lengthIn(round: number): number {
    return this.successes * +(this.lastCheckIn >= round - 1);
  }

  /** Counts a check that came to 0 or 1 `failures`, and returns the new length. */
  extend(round: number, failures: number): number {
    this.successes = (this.lengthIn(round) + 1) & (failures - 1);
    this.lastCheckIn = round;
    return this.successes;
  }
}

export class Herd {
  /** In feet from where it started. */
  front = 0;
  hp = 0;
  /** Whether it has been calmed or killed. */
  stopped = false;
  readonly speed: number;

  constructor(private readonly rules: StampedeRules) {
    this.speed = rules.herdSpeed;
  }

  reset(): void {
    this.front = 0;
    this.hp = this.rules.herd.hp;
    this.stopped = false;
  }
}

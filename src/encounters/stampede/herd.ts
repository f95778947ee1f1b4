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
    return this.successes & ((round - 2 - this.lastCheckIn) >> 31);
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
  front = Number.NaN;
  hp = 0;
  /** Whether it has been calmed or killed. */
  stopped = false;
  /** Begun as a fraction, so that V8 multiplies by it without a branch to look for -0. */
  readonly speed: number = Number.NaN;

  constructor(private readonly rules: StampedeRules) {
    this.speed = rules.herdSpeed;
  }

  reset(): void {
    this.front = 0;
    this.hp = this.rules.herd.hp;
    this.stopped = false;
  }
}

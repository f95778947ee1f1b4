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

  /** Counts a check, and returns the new length. */
  extend(round: number, success: boolean): number {
    this.successes = (this.lengthIn(round) + 1) * +success;
    this.lastCheckIn = round;
    return this.successes;
  }
}

export class Herd {
  /** How many turns it has taken. */
  moves = 0;
  hp = 0;
  /** Whether it has been calmed or killed. */
  stopped = false;
  readonly speed: number;

  constructor(private readonly rules: StampedeRules) {
    this.speed = rules.herdSpeed;
  }

  reset(): void {
    this.moves = 0;
    this.hp = this.rules.herd.hp;
    this.stopped = false;
  }

  /** In feet from where it started. */
  get front(): number {
    return this.moves * this.speed;
  }
}

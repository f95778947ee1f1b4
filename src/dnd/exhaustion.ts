import type { D20Test } from './d20.js';

export type Edition = '2014' | '2024';

export const FATAL_EXHAUSTION = 6;

interface ExhaustionRules {
  hinder(test: D20Test, level: number): void;
  speed(speed: number, level: number): number;
  /** The most hit points that the creature can have. */
  hpCap(hp: number, level: number): number;
}

export const EXHAUSTION: Record<Edition, ExhaustionRules> = {
  2014: {
    hinder(test, level) {
      if (level >= (test.kind === 'check' ? 1 : 3)) test.disadvantage = true;
    },
    speed: (speed, level) => (level >= 5 ? 0 : level >= 2 ? speed / 2 : speed),
    hpCap: (hp, level) => (level >= 4 ? Math.max(1, Math.floor(hp / 2)) : hp),
  },
  2024: {
    hinder(test, level) {
      test.bonus -= 2 * level;
    },
    speed: (speed, level) => Math.max(0, speed - 5 * level),
    hpCap: (hp) => hp,
  },
};

import type { Stream } from '../dice/stream.js';
import type { Edition } from './exhaustion.js';
import type { Feature } from './feature.js';
import type { Story } from './story.js';

/** What creatures need of the trial that they are in. */
export interface Scene {
  readonly round: number;
  readonly dice: Stream;
  readonly story: Story | undefined;
  readonly edition: Edition;
  /** Every feature that a character may name. */
  readonly features: readonly Feature[];
  /** Whether features held in reserve, such as `lucky`, are spent on failures. */
  readonly luck: boolean;
}

/** Where damage comes from, and the hit points lost to it in this trial. */
export class DamageSource {
  lost = 0;
  /** Weapon and trampling damage, which rage halves. */
  weapon = false;
}

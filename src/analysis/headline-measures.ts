import type { Tally } from '../engine/tally.js';
import { type Estimate, meanOf, spreadOf, wilson } from './estimates.js';

const RATES = ['escapeRate', 'anyLost', 'anyDead', 'anyDown'] as const;

/** What a study may `expect` of a cell, and what `diff` compares: four rates and two means. */
export const HEADLINES = [...RATES, 'damage', 'rounds'] as const;
export type Headline = (typeof HEADLINES)[number];

export const isRate = (measure: Headline): measure is (typeof RATES)[number] => RATES.some((rate) => rate === measure);

/** With an interval `z` standard errors wide. */
export function headlineOf(tally: Tally, measure: Headline, z: number): Estimate {
  if (!isRate(measure)) return meanOf(spreadOf(tally[measure]), z);
  return wilson(measure === 'escapeRate' ? tally.outcomes.escaped : tally[measure], tally.trials, z);
}

const FEWEST_TRIALS_FOR_A_MEAN = 30;

/** A few trials say too little of their own spread for a mean's interval to be trusted. */
export const canJudge = ({ trials }: Tally, measure: Headline): boolean =>
  isRate(measure) || trials >= FEWEST_TRIALS_FOR_A_MEAN;

import type { CellName } from '../../analysis/diff.js';
import type { Estimate } from '../../analysis/estimates.js';
import { type Headline, isRate } from '../../analysis/headline-measures.js';
import { formatMean, formatRate, paramsLabel } from '../format.js';
import { exactPercent } from './common.js';

/** Each as a table names it, and as the subject of a sentence. */
export const HEADLINE_LABELS: Readonly<Record<Headline, { name: string; subject: string }>> = {
  escapeRate: { name: 'Escapes', subject: 'the escape rate' },
  anyLost: { name: 'A PC is lost', subject: 'the chance of losing a PC' },
  anyDead: { name: 'A PC dies', subject: 'the chance that a PC dies' },
  anyDown: { name: 'A PC drops', subject: 'the chance that a PC drops' },
  damage: { name: 'Party damage', subject: "the party's mean damage" },
  rounds: { name: 'Rounds', subject: 'the mean number of rounds' },
};

export const headlineFigure = (measure: Headline, estimate: Estimate): string =>
  isRate(measure) ? formatRate(estimate) : formatMean(estimate);

/** A limit is exact, so it keeps every digit that was typed. */
export const limitFigure = (measure: Headline, limit: number): string =>
  isRate(measure) ? exactPercent(limit) : String(limit);

/** 'always-gallop (7 PCs, level 6)' */
export const cellLabel = ({ strategy, params }: CellName): string =>
  Object.keys(params).length > 0 ? `${strategy} (${paramsLabel(params)})` : strategy;

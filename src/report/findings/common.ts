import { tidy } from '../../analysis/axes.js';
import { type Estimate, meanOf } from '../../analysis/estimates.js';
import type { CellResult } from '../../analysis/results.js';
import type { Differences } from '../../analysis/sequential.js';
import { type Layer, RATE_LABELS } from '../charts/parts.js';
import { formatDifference, formatMean, formatPoints, formatRate, rounded } from '../format.js';
import { colourScale } from '../theme.js';

/** A share that the user gave, and so has no interval: '75%', '2.5%'. */
export const exactPercent = (share: number): string => `${tidy(100 * share)}%`;

/** A gap that the user gave: '1 point', '0.2 points'. */
export const exactPoints = (share: number): string => `${tidy(100 * share)} ${share === 0.01 ? 'point' : 'points'}`;

/** What follows 'the party' or 'it'. */
export const oddsInWords = ({ escapeRate, anyLost }: CellResult): string =>
  `escapes on ${formatRate(escapeRate)} of nights, and loses a PC on ${formatRate(anyLost)}`;

/** A clause for a gain in escapes that is paid for in PCs; empty if it is not. */
export const costInWords = ({ anyLost }: Differences): string =>
  anyLost.low > 0 ? `, at a cost of ${formatPoints(anyLost)} in losses` : '';

export const ODDS_HEAD = ['Escapes', 'A PC is lost', 'Mean damage'];

/** Under `ODDS_HEAD`. */
export const oddsCells = ({ escapeRate, anyLost, damage }: CellResult): string[] => [
  formatRate(escapeRate),
  formatRate(anyLost),
  formatMean(meanOf(damage)),
];

export const CHANGE_HEAD = ['Escapes, points', 'A PC is lost, points', 'Mean damage'];

/** Under `CHANGE_HEAD`. */
export const changeCells = ({ escapeRate, anyLost, damage }: Differences): string[] => [
  ...[escapeRate, anyLost].map((difference) => formatPoints(difference).replace(' points', '')),
  formatDifference(damage),
];

/** For a chart's data: a difference of rates, in percentage points. */
export const inPoints = ({ value, low, high }: Estimate): Estimate => ({
  value: rounded(100 * value),
  low: rounded(100 * low),
  high: rounded(100 * high),
});

/** Colours a row by its `rate`, which is one of `RATE_LABELS`. */
export const RATE_COLOUR = { field: 'rate', title: null, scale: colourScale(Object.values(RATE_LABELS)) } as const;

/** A row for each value of `field`, in the data's order, with room for a long name. */
export const rowsBy = (field: string) =>
  ({ field, type: 'nominal', sort: null, title: null, axis: { labelLimit: 260 } }) as const;

/** For a change in a rate, as `inPoints` gives it. */
export const changeIn = (field: string) =>
  ({ field, type: 'quantitative', title: 'Change, in percentage points', stack: null }) as const;

export const ZERO_LINE: Layer = {
  data: { values: [{}] },
  mark: 'rule',
  encoding: { x: { datum: 0, type: 'quantitative' } },
};

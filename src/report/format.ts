import { type Estimate, halfWidth } from '../analysis/estimates.js';
import { clamp, isRecord } from '../base/objects.js';
import { capitalised, counted, fixed } from '../base/words.js';
import type { Params } from '../study/study.js';

const MOST_DECIMALS = 12;

/** The decimals that an interval supports: up to the first digit of its half-width. */
function decimalsOf(estimate: Estimate): number {
  const reach = halfWidth(estimate);
  if ([estimate.value, estimate.low, estimate.high].every(Number.isInteger)) return 0;
  if (!(reach > 0)) return 1;
  return clamp(-Number(reach.toExponential().split('e')[1]), 0, MOST_DECIMALS);
}

const inPercent = ({ value, low, high }: Estimate): Estimate => ({
  value: 100 * value,
  low: 100 * low,
  high: 100 * high,
});

/** A rate's value, low and high. Only what never happened reads as 0, and only what always did as 100. */
function percentDigits(estimate: Estimate): string[] {
  const { value, low, high } = inPercent(estimate);
  const isCertain = (percent: number) => percent === 0 || percent === 100;
  let decimals = decimalsOf({ value, low, high });
  while (decimals < MOST_DECIMALS && !isCertain(value) && isCertain(Number(value.toFixed(decimals)))) decimals++;
  return [value, low, high].map((percent) => fixed(percent, isCertain(percent) ? 0 : decimals));
}

/** '77.7%', for where the interval is drawn or given nearby. */
export const formatPercent = (rate: Estimate): string => `${percentDigits(rate)[0]}%`;

/** '77.7% (77.4–78.0)' */
export function formatRate(rate: Estimate): string {
  const [value, low, high] = percentDigits(rate);
  return `${value}% (${low}–${high})`;
}

/** An amount that cannot be negative: '144.0 (143.7–144.3)', or '144.0 HP (143.7–144.3)'. An interval of no width is left out. */
export function formatMean(mean: Estimate, unit = ''): string {
  const [value, low, high] = [mean.value, Math.max(0, mean.low), mean.high].map((at) => fixed(at, decimalsOf(mean)));
  const interval = low === high ? '' : ` (${low}–${high})`;
  return `${value}${unit && ` ${unit}`}${interval}`;
}

/** A difference of means: '+3.2 (+2.9 to +3.5)'. */
export function formatDifference(difference: Estimate, unit = ''): string {
  const decimals = decimalsOf(difference);
  const [value, low, high] = [difference.value, difference.low, difference.high].map((at) => fixed(at, decimals, '+'));
  return `${value}${unit && ` ${unit}`}${low === high ? '' : ` (${low} to ${high})`}`;
}

/** A difference of rates, in percentage points: '+3.2 points (+2.9 to +3.5)'. */
export const formatPoints = (difference: Estimate): string => formatDifference(inPercent(difference), 'points');

/** 'rules.engulfed.saveDc' as 'engulfed save DC'. */
function settingInWords(axis: string): string {
  return axis
    .replace(/^rules\./, '')
    .replace(/\.(\d+)(?=\.|$)/g, (_, index) => ` #${Number(index) + 1}`)
    .replace(/(?<=[a-z])(?=[A-Z])|\./g, ' ')
    .toLowerCase()
    .replace(/\b(dc|hp|ac)(s?)\b/g, (_, letters, plural) => letters.toUpperCase() + plural);
}

/** An axis in a GM's words: 'Party size', 'DC shift', 'Gallop DC'. */
export const axisLabel = (axis: string): string => (axis === 'size' ? 'Party size' : capitalised(settingInWords(axis)));

/** A value of an axis: '+2', '2d6', 'yes', 'creature wolf, count 4'. */
export function valueLabel(axis: string, value: unknown): string {
  if (axis === 'dcShift' && typeof value === 'number') return fixed(value, 0, '+');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((item) => valueLabel('', item)).join('; ') || 'none';
  if (!isRecord(value)) return String(value ?? 'not set');
  const fields = Object.entries(value).map(([key, field]) => `${settingInWords(key)} ${valueLabel('', field)}`);
  return fields.join(', ') || 'default';
}

function paramLabel(axis: string, value: unknown): string {
  if (axis === 'size') return counted(Number(value), 'PC');
  if (axis === 'dcShift') return value === 0 ? 'DCs as set' : `DCs ${valueLabel(axis, value)}`;
  const label = valueLabel(axis, value);
  return `${settingInWords(axis)} ${typeof value === 'number' || typeof value === 'string' ? label : `(${label})`}`;
}

/** A point of a sweep: '7 PCs, level 6, DCs +2, gallop DC 14'. */
export const paramsLabel = (params: Params): string =>
  Object.entries(params)
    .map(([axis, value]) => paramLabel(axis, value))
    .join(', ');

/** A number for a chart's data: finer than any chart can show, and short in a file. */
export const rounded = (value: number): number => Number(value.toPrecision(4));

export const roundedEstimate = ({ value, low, high }: Estimate): Estimate => ({
  value: rounded(value),
  low: rounded(low),
  high: rounded(high),
});

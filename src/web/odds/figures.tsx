import type { Estimate } from '../../analysis/estimates.js';
import { formatMean, formatRate } from '../../report/format.js';

/** How far an interval reaches on its longer side, to one digit: '±0.4'. That of 0% or 100% has one side only. */
function marginOf({ value, low, high }: Estimate, scale: number): string {
  const reach = scale * Math.max(value - low, high - value);
  if (reach === 0) return '';
  const sign = value === low ? '+' : value === high ? '−' : '±';
  return sign + (reach < 1 ? Number(reach.toPrecision(1)) : Math.round(reach));
}

/** A column of whole intervals is hard to read, so each is given as a margin, and in full as a tooltip. */
const Figure = ({ text, margin }: { text: string; margin: string }) => (
  <span class="estimate" title={text}>
    <b>{text.split(' (')[0]}</b> <span class="margin">{margin}</span>
  </span>
);

export const Rate = ({ of }: { of: Estimate }) => <Figure text={formatRate(of)} margin={marginOf(of, 100)} />;

export const Mean = ({ of }: { of: Estimate }) => <Figure text={formatMean(of)} margin={marginOf(of, 1)} />;

export const percent = (share: number): string => `${100 * share}%`;

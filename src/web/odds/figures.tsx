import type { Estimate } from '../../analysis/estimates.js';
import { formatMean, formatRate } from '../../report/format.js';

/** How far an interval reaches on its longer side: '±0.4'. That of 0% or 100% has one side only. */
function marginOf({ value, low, high }: Estimate, scale: number, decimals: number): string {
  const reach = scale * Math.max(value - low, high - value);
  if (reach === 0) return '';
  if (value !== low && value !== high) return `±${reach.toFixed(decimals)}`;
  return `${value === low ? '+' : '−'}${Number(reach.toPrecision(1))}`;
}

/** A column of whole intervals is hard to read, so each is given as a margin, and in full as a tooltip. */
function Figure({ of, text, scale }: { of: Estimate; text: string; scale: number }) {
  const [value] = text.split(' (');
  const decimals = /\.(\d+)/.exec(value)?.[1].length ?? 0;
  return (
    <span class="estimate" title={text}>
      <b>{value}</b> <span class="margin">{marginOf(of, scale, decimals)}</span>
    </span>
  );
}

export const Rate = ({ of }: { of: Estimate }) => <Figure of={of} text={formatRate(of)} scale={100} />;

export const Mean = ({ of }: { of: Estimate }) => <Figure of={of} text={formatMean(of)} scale={1} />;

export const percent = (share: number): string => `${100 * share}%`;

import type { Estimate } from '../../analysis/estimates.js';
import { formatMean, formatRate } from '../../report/format.js';

/** An estimate, with its interval set back. */
function Figure({ text }: { text: string }) {
  const [value, interval] = text.split(/ (?=\()/);
  return (
    <span class="figure">
      <b>{value}</b> <span class="interval">{interval}</span>
    </span>
  );
}

export const Rate = ({ of }: { of: Estimate }) => <Figure text={formatRate(of)} />;

export const Mean = ({ of }: { of: Estimate }) => <Figure text={formatMean(of)} />;

export const percent = (share: number): string => `${100 * share}%`;

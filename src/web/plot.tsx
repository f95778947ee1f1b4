import type { TargetedPointerEvent } from 'preact';
import { SECTION_CSS } from '../report/page/styles.js';
import type { Chart } from '../report/section.js';
import { INKS } from '../report/theme.js';
import { Fault } from './controls/field.js';
import { useAnswer } from './play/use-answer.js';
import { painter } from './play/workers.js';

/** A chart is drawn in the report's light inks. These rules give it the page's own, in either theme. */
const INK_RULES = Object.entries(INKS.light).flatMap(([role, ink]) =>
  ['fill', 'stroke'].map((paint) => `.plot .marks [${paint}="${ink}"] { ${paint}: var(--${role}); }`),
);

export const ReportStyles = () => <style>{SECTION_CSS + INK_RULES.join('\n')}</style>;

function showTooltip({ target, currentTarget }: TargetedPointerEvent<HTMLElement>): void {
  currentTarget.title = (target as Element).closest('svg [aria-label]')?.getAttribute('aria-label') ?? '';
}

export function Plot({ chart }: { chart: Pick<Chart, 'title' | 'spec'> }) {
  const { value: svg = '', fault, stale } = useAnswer((signal) => painter.ask('svg', chart.spec, signal), [chart.spec]);
  if (fault) return <Fault fault={`This chart could not be drawn: ${fault}`} />;
  return (
    <div
      class="plot"
      role="img"
      aria-label={chart.title}
      style={{ '--width': `${/ width="([\d.]+)"/.exec(svg)?.[1]}px` }}
      aria-busy={stale}
      onPointerOver={showTooltip}
      // Vega has escaped every text in it.
      dangerouslySetInnerHTML={{ __html: svg.replace('<svg', '<svg aria-hidden="true"') }}
    />
  );
}

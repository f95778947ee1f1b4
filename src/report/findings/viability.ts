import type { Comparison } from '../../analysis/compare.js';
import type { Standing } from '../../analysis/viability.js';
import { capitalised, counted, formatCount, listed, uncapitalised } from '../../base/words.js';
import { TIP } from '../charts/parts.js';
import { formatPoints, formatRate, paramsLabel } from '../format.js';
import type { Chart, Table } from '../section.js';
import { TONES } from '../theme.js';
import { exactPoints, rowsBy } from './common.js';

const STATUSES = ['best', 'close', 'dominated'] as const;
const MOST_ROWS = 100;

const countPoints = ({ viability, cells }: Comparison) => viability.length / cells.length;

const bandsInWords = ({ margin, close }: Comparison) =>
  `Best is within ${exactPoints(margin)} of the most escapes, and close within ${exactPoints(close)}.`;

export function viabilityTable(comparison: Comparison): Table[] {
  const { viability, cells } = comparison;
  if (viability.length === 0) return [];
  const rows = cells.map(({ strategy }) => {
    const own = viability.filter((standing) => standing.strategy === strategy);
    return [strategy, ...STATUSES.map((wanted) => formatCount(own.filter(({ status }) => status === wanted).length))];
  });
  const title = `Over the sweep's ${counted(countPoints(comparison), 'point')}`;
  return [{ title, head: ['Strategy', ...STATUSES.map(capitalised)], rows }];
}

function square({ strategy, params, status, sure, gap, escapeRate, anyLost }: Standing) {
  const point = paramsLabel(params);
  const behind = gap.high > 0 ? [`The leader's lead: ${formatPoints(gap)}`] : [];
  const tip = [
    strategy,
    point,
    `Escapes: ${formatRate(escapeRate)}`,
    `A PC is lost: ${formatRate(anyLost)}`,
    ...behind,
  ];
  return { strategy, point, status: capitalised(status), doubt: sure ? '' : '?', tip: tip.join('\n') };
}

export function viabilityChart(comparison: Comparison): Chart[] {
  const { viability, cells } = comparison;
  if (viability.length === 0) return [];
  const points = countPoints(comparison);
  // Strides of the golden ratio reach every value of every axis, where a whole stride might skip some.
  const isDrawn = (point: number) => ((point * 0.618034) % 1) * points < MOST_ROWS;
  const values = viability.filter((_, i) => isDrawn(Math.floor(i / cells.length))).map(square);
  const place = {
    x: {
      field: 'strategy',
      type: 'nominal',
      title: null,
      scale: { domain: cells.map(({ strategy }) => strategy), paddingInner: 0.08 },
      axis: { orient: 'top', labelAngle: -45, labelAlign: 'left', labelBaseline: 'middle', labelPadding: 10 },
    },
    y: { ...rowsBy('point'), scale: { paddingInner: 0.12 } },
  } as const;
  const scale = { domain: STATUSES.map(capitalised), range: [TONES.good, TONES.bad, `${TONES.neutral}40`] };
  const caption = [
    bandsInWords(comparison),
    ...(values.some(({ doubt }) => doubt) ? ['A question mark is a gap too near a boundary to call.'] : []),
    ...(values.length < viability.length
      ? [`It shows ${values.length / cells.length} of the ${counted(points, 'point')}.`]
      : []),
  ];
  return [
    {
      id: 'compare-viability',
      title: 'Where each strategy is viable',
      caption: caption.join(' '),
      spec: {
        data: { values },
        width: { step: 26 },
        height: { step: 16 },
        layer: [
          { mark: 'rect', encoding: { ...place, color: { field: 'status', title: null, scale }, tooltip: TIP } },
          { mark: 'text', encoding: { ...place, text: { field: 'doubt' } } },
        ],
      },
    },
  ];
}

export function optionsTable({ options }: Comparison): Table[] {
  const rows = options.flatMap(({ label, most }) =>
    most
      ? [[label, formatRate(most.share), [most.strategy, paramsLabel(most.params)].filter(Boolean).join(', at ')]]
      : [],
  );
  const title = 'The options that good play uses, where it uses them most';
  return rows.length > 0 ? [{ title, head: ['Option', 'Share of nights', 'Playing'], rows }] : [];
}

export function optionsNotes(comparison: Comparison): string[] {
  const { options, viability } = comparison;
  const unused = options.filter(({ most }) => !most).map(({ label }) => uncapitalised(label));
  const use = unused.length > 0 ? `never uses: ${listed(unused)}` : 'uses every option of the rules';
  return [
    ...(options.length > 0 ? [`Good play ${use}.`] : []),
    ...(options.length + viability.length > 0 ? [bandsInWords(comparison)] : []),
  ];
}

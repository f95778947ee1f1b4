import type { TopLevelSpec } from 'vega-lite';
import type { Checked, Claim } from '../../analysis/check.js';
import { isRate } from '../../analysis/headline-measures.js';
import { counted, formatCount } from '../../base/words.js';
import { TIP } from '../charts/parts.js';
import { roundedEstimate } from '../format.js';
import type { Chart, Section } from '../section.js';
import { TONES } from '../theme.js';
import { cellLabel, HEADLINE_LABELS, headlineFigure, limitFigure } from './headline-words.js';

const VERDICTS = { broken: 'Broken', undecided: 'Too close to call', holds: 'Holds' };
const MOST_LISTED = 60;
const MOST_CHARTED = 24;

function limitsInWords({ measure, min, max }: Claim): string {
  const [least, most] = [min, max].map((limit) => (limit === undefined ? undefined : limitFigure(measure, limit)));
  return least && most ? `${least} to ${most}` : least ? `at least ${least}` : `at most ${most}`;
}

const withVerdict = (claims: readonly Claim[], wanted: string) => claims.filter(({ verdict }) => verdict === wanted);

function findingOf({ claims, strict, maxTrials }: Checked): string {
  const [broken, undecided] = [withVerdict(claims, 'broken'), withVerdict(claims, 'undecided')];
  const share = (some: readonly Claim[]) =>
    `${formatCount(some.length)} of ${counted(claims.length, 'limit')} ${some.length === 1 ? 'is' : 'are'}`;
  if (broken.length > 0) {
    const [first] = broken;
    const found = `${HEADLINE_LABELS[first.measure].subject} is ${headlineFigure(first.measure, first.estimate)}`;
    const example = `in ${first.study}, for ${cellLabel(first)}, ${found} and should be ${limitsInWords(first)}`;
    return `Failed: ${share(broken)} broken; ${example}.`;
  }
  if (undecided.length > 0) {
    const doubt = `${share(undecided)} still too close to call after ${counted(maxTrials, 'trial')}`;
    return strict ? `Failed: ${doubt}.` : `Passed, with doubt: none is shown to be broken, but ${doubt}.`;
  }
  return claims.length === 1
    ? 'Passed: the one limit holds.'
    : `Passed: all ${formatCount(claims.length)} limits hold.`;
}

/** Each rate's interval, over the band that it should be in. */
function limitsChart(claims: readonly Claim[]): Chart[] {
  const rates = claims.filter(({ measure }) => isRate(measure)).slice(0, MOST_CHARTED);
  if (rates.length === 0) return [];
  const values = rates.map((claim, index) => ({
    min: claim.min ?? 0,
    max: claim.max ?? 1,
    verdict: VERDICTS[claim.verdict],
    ...roundedEstimate(claim.estimate),
    name: `${index + 1}. ${HEADLINE_LABELS[claim.measure].name}: ${cellLabel(claim)}`,
    tip: `${headlineFigure(claim.measure, claim.estimate)}, expected ${limitsInWords(claim)}`,
  }));
  const scale = { domain: [0, 1] };
  const x = (field: string) => ({ field, type: 'quantitative', title: null, scale, axis: { format: '%' } }) as const;
  const domain = Object.values(VERDICTS);
  const keyed = (range: string[]) => ({ field: 'verdict', title: null, scale: { domain, range } });
  const [color, shape] = [keyed([TONES.grave, TONES.bad, TONES.good]), keyed(['diamond', 'square', 'circle'])];
  const spec: TopLevelSpec = {
    data: { values },
    encoding: { y: { field: 'name', type: 'nominal', title: null, sort: null, axis: { labelLimit: 420 } } },
    layer: [
      { mark: { type: 'bar', color: TONES.neutral, opacity: 0.3 }, encoding: { x: x('min'), x2: { field: 'max' } } },
      { mark: 'rule', encoding: { x: x('low'), x2: { field: 'high' } } },
      {
        mark: { type: 'point', filled: true, size: 70, opacity: 1 },
        encoding: { x: x('value'), color, shape, tooltip: TIP },
      },
    ],
  };
  return [{ id: 'check', title: 'Rates against their limits', caption: 'The grey band is what is expected.', spec }];
}

/** The verdict, and each limit with the broken ones first. */
export function checkSection(checked: Checked): Section {
  const { skipped, strict, maxTrials } = checked;
  const claims = Object.keys(VERDICTS).flatMap((verdict) => withVerdict(checked.claims, verdict));
  const rows = claims
    .slice(0, MOST_LISTED)
    .map((claim) => [
      VERDICTS[claim.verdict],
      claim.study,
      cellLabel(claim),
      HEADLINE_LABELS[claim.measure].name,
      limitsInWords(claim),
      headlineFigure(claim.measure, claim.estimate),
      formatCount(claim.trials),
    ]);
  const left = skipped.map(({ study, expectation }) => `${study} expect[${expectation}]`);
  return {
    id: 'check',
    title: 'Expectations',
    finding: findingOf(checked),
    tables: [{ head: ['Verdict', 'Study', 'Cell', 'Measure', 'Expected', 'Found', 'Trials'], rows }],
    charts: limitsChart(claims),
    notes: [
      ...(claims.length > MOST_LISTED ? [`The first ${MOST_LISTED} limits are shown, and --json has all.`] : []),
      ...(left.length > 0 ? [`Not checked, since the flags leave them no cell: ${left.join(', ')}.`] : []),
      `A cell plays on while its interval straddles a limit, up to ${counted(maxTrials, 'trial')}. Still in doubt then, it ${strict ? 'fails' : 'passes'}.`,
      'The intervals are widened so that all hold together 95% of the time.',
    ],
  };
}

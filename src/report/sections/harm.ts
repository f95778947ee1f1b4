import { meanOf, spreadOf, wilson } from '../../analysis/estimates.js';
import { type CellResult, mainCell, type StudyResult } from '../../analysis/results.js';
import { sum } from '../../base/objects.js';
import { counted, formatCount, listed } from '../../base/words.js';
import { countOf, type Histogram } from '../../engine/histogram.js';
import { stackedBars } from '../charts/bars.js';
import { histogramChart, type Measured, ridgeChart } from '../charts/distributions.js';
import { formatMean, formatRate } from '../format.js';
import type { Chart, Section } from '../section.js';
import { sourceScale, strategyScale } from '../theme.js';
import { BAD, formatQuantile, mainColour, rankedCells, TYPICAL } from './words.js';

/** A chart of one distribution under each strategy that has it; none, if none has. */
function byStrategy(
  study: StudyResult,
  id: string,
  title: string,
  measured: Measured,
  pick: (cell: CellResult) => Histogram,
): Chart[] {
  const rows = rankedCells(study)
    .map((cell) => ({ name: cell.strategy, histogram: pick(cell) }))
    .filter(({ histogram }) => countOf(histogram) > 0);
  if (rows.length === 0) return [];
  if (study.strategies.length === 1) {
    return [{ id, title, spec: histogramChart(rows[0].histogram, mainColour(study), measured) }];
  }
  const caption = `Each row is the spread of one strategy's ${measured.of}. The tick is the median.`;
  return [{ id, title, caption, spec: ridgeChart(rows, strategyScale(study.strategies), measured) }];
}

function sourcesChart(study: StudyResult): Chart[] {
  const sources = Object.entries(study.about.damageSources);
  const cells = rankedCells(study);
  if (sources.length === 0 || cells.every(({ damage }) => !damage.mean)) return [];
  const stacks = cells.map(({ strategy, damage, tally }) => ({
    name: strategy,
    parts: sources.map(([source, label]) => {
      const mean = meanOf(spreadOf(tally.damageBySource[source]));
      return { value: mean.value, tip: `${strategy}\n${label}: ${formatMean(mean, 'HP')}` };
    }),
    estimate: meanOf(damage),
    label: formatMean(meanOf(damage)).split(' ')[0],
  }));
  const spec = stackedBars(stacks, sourceScale(sources.map(([, label]) => label)), 'Mean HP lost by the party');
  return [{ id: 'damage-by-source', title: 'Where the damage comes from', spec }];
}

export function damageSection(study: StudyResult): Section {
  const { strategy, tally, damage } = mainCell(study);
  const hp = formatCount(sum(study.party.map(({ currentHp }) => currentHp)));
  const [typical, bad] = [TYPICAL, BAD].map((share) => formatQuantile(tally.damage, share, 'HP'));
  const measured = { title: 'HP lost by the party', of: 'nights' };
  return {
    id: 'damage',
    title: 'Damage',
    finding: damage.mean
      ? `Playing ${strategy}, the party loses ${typical} on a typical night, and ${bad} on a bad one. It starts with ${hp}.`
      : `Playing ${strategy}, the party took no damage in ${counted(tally.trials, 'trial')}.`,
    charts: [
      ...byStrategy(study, 'damage', 'Damage taken', measured, (cell) => cell.tally.damage),
      ...sourcesChart(study),
    ],
    notes: ['Little damage is not safety: a party that is caught early takes little.'],
  };
}

export function roundsSection(study: StudyResult): Section {
  const { strategy, tally, trials } = mainCell(study);
  const captures = countOf(tally.captureRound);
  const lasts = `Playing ${strategy}, a typical night ends in round ${formatQuantile(tally.rounds, TYPICAL)}.`;
  const caught = `Someone is caught on ${formatRate(wilson(captures, trials))} of nights, typically in round ${formatQuantile(tally.captureRound, TYPICAL)}.`;
  const never = rankedCells(study).flatMap((cell) => (cell.roundsToCapture.count === 0 ? [cell.strategy] : []));
  const capture = { title: 'Round', of: 'captures' };
  const captureCharts = byStrategy(
    study,
    'rounds-to-capture',
    'Rounds to capture',
    capture,
    (cell) => cell.tally.captureRound,
  );
  return {
    id: 'rounds',
    title: 'Rounds',
    finding: captures > 0 ? `${lasts} ${caught}` : lasts,
    charts: [
      ...byStrategy(
        study,
        'rounds',
        'How long it lasts',
        { title: 'Rounds', of: 'nights' },
        (cell) => cell.tally.rounds,
      ),
      ...captureCharts,
    ],
    notes:
      never.length > 0
        ? [`No trial had a capture under ${captureCharts.length > 0 ? listed(never) : 'any strategy'}.`]
        : [],
  };
}

export function closenessSection(study: StudyResult): Section[] {
  const { strategy, tally } = mainCell(study);
  if (countOf(tally.lowestHp) === 0) return [];
  const measures = Object.entries(study.about.measures).map(([id, title]) => ({
    id,
    title,
    counts: tally.measures[id],
  }));
  const lowest = { id: 'lowest-hp', title: 'Lowest HP of any PC', counts: tally.lowestHp };
  const dropped = wilson(tally.lowestHp.from === 0 ? tally.lowestHp.counts[0] : 0, countOf(tally.lowestHp));
  const drops = `Playing ${strategy}, a PC drops on the way in ${formatRate(dropped)} of escapes.`;
  const typical = measures
    .slice(0, 1)
    .map(({ title, counts }) => `${title}: typically ${formatQuantile(counts, TYPICAL)}.`);
  const varied = [lowest, ...measures].filter(({ counts }) => counts.counts.length > 1);
  const charts = varied.map(({ id, title, counts }) => ({
    id: `escapes-${id}`,
    title,
    caption: `Typically ${formatQuantile(counts, TYPICAL)}.`,
    spec: histogramChart(counts, mainColour(study), { title, of: 'escapes' }),
  }));
  return [
    {
      id: 'closeness',
      title: 'How close the escapes were',
      finding: [drops, ...typical].join(' '),
      charts,
    },
  ];
}

import { type Estimate, meanOf, quantileOf, spreadOf, wilson } from '../../analysis/estimates.js';
import { type CellResult, mainCell, mainCells, type StudyResult } from '../../analysis/results.js';
import { highest, sum } from '../../base/objects.js';
import { capitalised, counted, listed } from '../../base/words.js';
import { countOf, type Histogram, mergeHistograms } from '../../engine/histogram.js';
import { dotsAboutFirst, groupedBars } from '../charts/bars.js';
import { RATE_LABELS, type Rate } from '../charts/parts.js';
import { formatMean, formatRate } from '../format.js';
import type { Chart, Section } from '../section.js';
import { TONES } from '../theme.js';
import { BAD, mainColour, TYPICAL } from './words.js';

const NIGHTS = { domain: ['Typical night', 'Bad night'], range: [TONES.neutral, TONES.bad] };
const FATES = { domain: ['Drops', 'Is lost'], range: [TONES.bad, TONES.grave] };

function pcsOf(study: StudyResult) {
  const { tally } = mainCell(study);
  return study.party.map(({ name, currentHp }, index) => {
    const { damage, down, lost } = tally.pcs[index];
    const losses = [TYPICAL, BAD].map((share) => quantileOf(damage, share));
    return { name, currentHp, losses, fates: [down, lost].map((count) => wilson(count, tally.trials)) };
  });
}

type Pcs = ReturnType<typeof pcsOf>;

function pcCharts(pcs: Pcs): Chart[] {
  const bars = (of: 'losses' | 'fates', series: readonly string[], words: (estimate: Estimate) => string) =>
    pcs.flatMap(({ name, [of]: estimates }) =>
      estimates.map((estimate, i) => ({
        name,
        series: series[i],
        estimate,
        tip: `${name}\n${series[i]}: ${words(estimate)}`,
      })),
    );
  const ticks = pcs.map(({ name, currentHp }) => ({
    name,
    value: currentHp,
    tip: `${name} starts with ${currentHp} HP`,
  }));
  const losses = bars('losses', NIGHTS.domain, (loss) => formatMean(loss, 'HP'));
  return [
    {
      id: 'pc-damage',
      title: 'HP lost',
      caption: 'The tick is the HP that each starts with.',
      spec: groupedBars(losses, NIGHTS, { title: 'HP lost', ticks }),
    },
    {
      id: 'pc-risk',
      title: 'Chances to drop and to be lost',
      caption: 'Lost is dead, left behind, or in a party that all fell.',
      spec: groupedBars(bars('fates', FATES.domain, formatRate), FATES, { title: 'Share of nights', rates: true }),
    },
  ];
}

function riskInWords(pcs: Pcs, { strategy, trials }: CellResult): string {
  // Of those whom the trials cannot tell apart from the most often lost, it names the one who fares worst in all.
  const floor = Math.max(...pcs.map(({ fates: [, lost] }) => lost.low));
  const likeliest = pcs.filter(({ fates: [, lost] }) => lost.high >= floor);
  const { name, fates } = highest(likeliest, ({ fates: [down, lost] }) => down.value + lost.value);
  if (fates.every(({ value }) => value === 0)) {
    return `Playing ${strategy}, no PC dropped or was lost in ${counted(trials, 'trial')}.`;
  }
  const who = pcs.length === 1 ? name : `${name} ${likeliest.length === 1 ? 'is' : 'is among those'} most at risk, and`;
  return `Playing ${strategy}, ${who} drops on ${formatRate(fates[0])} of nights and is lost on ${formatRate(fates[1])}.`;
}

export function pcsSection(study: StudyResult): Section {
  const pcs = pcsOf(study);
  const rows = pcs.map(({ name, currentHp, losses, fates }) => [
    name,
    String(currentHp),
    ...losses.map((loss) => formatMean(loss)),
    ...fates.map(formatRate),
  ]);
  return {
    id: 'pcs',
    title: 'Each PC',
    finding: riskInWords(pcs, mainCell(study)),
    charts: pcCharts(pcs),
    notes: ['A typical night is the median, and a bad one the 90th percentile.'],
    tables: [{ head: ['PC', 'HP', 'Typical loss', 'Bad loss', ...FATES.domain], rows }],
  };
}

function absenceInWords(all: CellResult, without: readonly { name: string; cell: CellResult }[]): string {
  const [missed, spared] = [-1, 1].map((sign) => highest(without, ({ cell }) => sign * cell.escapeRate.value));
  const changes = [
    ...(missed.cell.escapeRate.high < all.escapeRate.low ? [['fall', missed] as const] : []),
    ...(spared.cell.escapeRate.low > all.escapeRate.high ? [['rise', spared] as const] : []),
  ].map(([verb, { name, cell }]) => `${verb} to ${formatRate(cell.escapeRate)} without ${name}`);
  const from = `from ${formatRate(all.escapeRate)}`;
  const escapes =
    changes.length > 0
      ? `Escapes ${listed(changes)}, ${from} with everyone.`
      : `No single absence clearly moves escapes ${from}.`;
  const { name, cell } = highest(without, ({ cell }) => cell.anyLost.value);
  if (cell.anyLost.low <= all.anyLost.high) return escapes;
  return `${escapes} Without ${name}, the risk of losing a PC rises from ${formatRate(all.anyLost)} to ${formatRate(cell.anyLost)}.`;
}

export function absencesSection(study: StudyResult): Section[] {
  if (study.absences.length === 0) return [];
  const all = mainCell(study);
  const without = study.absences.map((cell, index) => ({ name: study.party[index].name, cell }));
  const rows = [{ name: 'Everyone', cell: all }, ...without.map(({ name, cell }) => ({ name: `No ${name}`, cell }))];
  const chart = (id: string, rate: Rate): Chart => {
    const title = RATE_LABELS[rate];
    const dots = rows.map(({ name, cell }) => ({
      name,
      rate: cell[rate],
      tip: `${name}\n${title}: ${formatRate(cell[rate])}`,
    }));
    return { id, title: `${title}, with one player away`, spec: dotsAboutFirst(dots, mainColour(study), title) };
  };
  return [
    {
      id: 'absences',
      title: 'If a player is absent',
      finding: absenceInWords(all, without),
      charts: [chart('absent-escapes', 'escapeRate'), chart('absent-losses', 'anyLost')],
      notes: [
        `Playing ${all.strategy}, with the same settings and ${counted(study.absences[0].trials, 'trial')} for each absence.`,
      ],
    },
  ];
}

/** What a strategy used, most often used first. */
function spendingOf({ tally: { spent, trials } }: CellResult) {
  const everyNight = (uses: Histogram) => mergeHistograms(uses, { from: 0, counts: [trials - countOf(uses)] });
  return Object.entries(spent)
    .map(([feature, uses]) => ({
      name: capitalised(feature.replaceAll('-', ' ')),
      nights: wilson(countOf(uses), trials),
      uses: meanOf(spreadOf(everyNight(uses))),
    }))
    .sort((a, b) => b.nights.value - a.nights.value);
}

/** For the main strategy, and for the one that spends most. */
export function spendingSection(study: StudyResult): Section[] {
  const main = mainCell(study);
  const usesIn = (cell: CellResult) => sum(spendingOf(cell).map(({ uses }) => uses.value));
  const shown = [...new Set([main, highest([main, ...mainCells(study)], usesIn)])];
  const spenders = shown.map((cell) => ({ strategy: cell.strategy, spending: spendingOf(cell) }));
  if (spenders.every(({ spending }) => spending.length === 0)) return [];
  const sentences = spenders.map(({ strategy, spending: [first] }) =>
    first
      ? `Playing ${strategy}, the party turns most often to ${first.name}, on ${formatRate(first.nights)} of nights.`
      : `Playing ${strategy}, the party spends nothing.`,
  );
  const tables = spenders
    .filter(({ spending }) => spending.length > 0)
    .map(({ strategy, spending }) => ({
      title: `Playing ${strategy}`,
      head: ['Feature', 'Nights used', 'Mean uses a night'],
      rows: spending.map(({ name, nights, uses }) => [name, formatRate(nights), formatMean(uses)]),
    }));
  return [{ id: 'spent', title: 'What was spent', finding: sentences.join(' '), tables }];
}

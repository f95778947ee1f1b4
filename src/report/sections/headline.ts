import { meanOf, wilson } from '../../analysis/estimates.js';
import { type CellResult, mainCell, type StudyResult } from '../../analysis/results.js';
import { counted, listed } from '../../base/words.js';
import type { Params } from '../../study/study.js';
import { stackedBars } from '../charts/bars.js';
import { tradeoffChart } from '../charts/tradeoff.js';
import { formatMean, formatPercent, formatRate, paramsLabel } from '../format.js';
import type { Chart, Section } from '../section.js';
import { outcomeScale, strategyScale } from '../theme.js';
import { rankedCells } from './words.js';

/** More of the study's notes than this would bury the answer. The last section has them all. */
const MOST_NOTES = 3;

/** Whether `a` is clearly better than `b` in escapes or in losses, and seems no worse in the other. */
const beats = (a: CellResult, b: CellResult) =>
  (a.escapeRate.low > b.escapeRate.high && a.anyLost.value <= b.anyLost.value) ||
  (a.anyLost.high < b.anyLost.low && a.escapeRate.value >= b.escapeRate.value);

function finding(study: StudyResult): string {
  const main = mainCell(study);
  const [best] = rankedCells(study);
  const odds = `Playing ${main.strategy}, the party escapes on ${formatRate(main.escapeRate)} of nights, and loses a PC on ${formatRate(main.anyLost)}.`;
  if (best.escapeRate.low <= main.escapeRate.high) return odds;
  return `${odds} With ${best.strategy} it escapes on ${formatRate(best.escapeRate)}, and loses one on ${formatRate(best.anyLost)}.`;
}

/** The main point in words: '7 PCs, level 6, gallop DC 14'. */
function mainPointLabel({ party, fixed, mainPoint }: StudyResult): string {
  const levels = party.map(({ level }) => level);
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const { size: _size, level: _level, ...settings }: Params = { ...fixed, ...mainPoint };
  const level = least === most ? `level ${least}` : `levels ${least} to ${most}`;
  return [counted(party.length, 'PC'), level, paramsLabel(settings)].filter(Boolean).join(', ');
}

/** Outcomes with their labels. Escapes come first in each bar, so that they can be read off the axis. */
export const inBarOrder = (outcomes: Readonly<Record<string, string>>) =>
  Object.entries(outcomes).sort(([a], [b]) => +(b === 'escaped') - +(a === 'escaped'));

function outcomesChart({ about }: StudyResult, cells: readonly CellResult[]): Chart {
  const outcomes = inBarOrder(about.outcomes);
  const stacks = cells.map(({ strategy, outcomes: counts, trials, escapeRate }) => ({
    name: strategy,
    parts: outcomes.map(([outcome, label]) => {
      const rate = wilson(counts[outcome], trials);
      return { value: rate.value, tip: `${strategy}\n${label}: ${formatRate(rate)}` };
    }),
    estimate: escapeRate,
    label: formatPercent(escapeRate),
  }));
  const key = outcomeScale(outcomes.map(([, label]) => label));
  return {
    id: 'outcomes',
    title: 'How the night ends',
    caption: 'The figure beside each bar is its escapes.',
    spec: stackedBars(stacks, key, 'Share of nights', { shares: true }),
  };
}

function beatenNote(cells: readonly CellResult[], beaten: readonly string[]): string[] {
  if (beaten.length === 0) return [];
  const left = cells.map(({ strategy }) => strategy).filter((strategy) => !beaten.includes(strategy));
  const which = beaten.length > 3 && left.length < beaten.length ? `all but ${listed(left)}` : listed(beaten);
  return [`Never worth choosing, as another does better in escapes or losses and no worse in the other: ${which}.`];
}

export function headlineSection(study: StudyResult): Section {
  const cells = rankedCells(study);
  const beaten = cells.filter((cell) => cells.some((other) => beats(other, cell))).map(({ strategy }) => strategy);
  const tradeoff = {
    id: 'escape-against-harm',
    title: 'Escape against harm',
    caption: 'Top left is best. A hollow point is never worth choosing.',
    spec: tradeoffChart(cells, strategyScale(study.strategies), new Set(beaten)),
  };
  const rows = cells.map((cell) => [
    cell.strategy,
    ...[cell.escapeRate, cell.anyDown, cell.anyLost].map(formatRate),
    formatMean(meanOf(cell.damage)),
  ]);
  const more = study.notes.length - MOST_NOTES;
  return {
    id: 'odds',
    title: 'The odds',
    finding: finding(study),
    charts: [outcomesChart(study, cells), ...(cells.length > 1 ? [tradeoff] : [])],
    tables: [{ head: ['Strategy', 'Escapes', 'A PC drops', 'A PC is lost', 'Mean damage'], rows }],
    notes: [
      `For ${mainPointLabel(study)}. A PC drops at 0 HP, and is lost if dead, left behind, or in a party that all fell.`,
      ...beatenNote(cells, beaten),
      ...study.notes.slice(0, MOST_NOTES),
      ...(more > 0 ? [`The study's last section has ${counted(more, 'more note')}.`] : []),
    ],
  };
}

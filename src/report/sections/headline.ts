import { meanOf } from '../../analysis/estimates.js';
import { mainCell, mainCells, type StudyResult } from '../../analysis/results.js';
import { sum } from '../../base/objects.js';
import { formatMean, formatRate } from '../format.js';
import type { Section } from '../section.js';

export const trialsOf = (studies: readonly StudyResult[]): number =>
  sum(studies.flatMap(({ cells, offSweep, absences }) => [...cells, ...offSweep, ...absences].map((c) => c.trials)));

export function headlineSection(study: StudyResult): Section {
  const { strategy, escapeRate, anyLost } = mainCell(study);
  const rows = mainCells(study).map((cell) => [
    cell.strategy,
    ...[cell.escapeRate, cell.anyDown, cell.anyLost].map(formatRate),
    formatMean(meanOf(cell.damage)),
  ]);
  return {
    id: 'odds',
    title: 'The odds',
    finding: `Playing ${strategy}, the party escapes ${formatRate(escapeRate)} of the time, and loses a character ${formatRate(anyLost)} of the time.`,
    tables: [{ head: ['Strategy', 'Escapes', 'A PC drops', 'A PC is lost', 'Party damage'], rows }],
  };
}

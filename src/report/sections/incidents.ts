import { wilson } from '../../analysis/estimates.js';
import type { CellResult, StudyResult } from '../../analysis/results.js';
import { highest } from '../../base/objects.js';
import { formatRate } from '../format.js';
import type { Section } from '../section.js';
import { rankedCells } from './words.js';

/** How often each of the encounter's incidents happened, such as a herd being killed. */
export function incidentsSection(study: StudyResult): Section[] {
  const incidents = Object.entries(study.about.incidents);
  if (incidents.length === 0) return [];
  const cells = rankedCells(study);
  const rate = ({ tally }: CellResult, name: string) => wilson(tally.incidents[name] ?? 0, tally.trials);
  const sentences = incidents.map(([name, label]) => {
    const most = highest(cells, (cell) => rate(cell, name).value);
    if (rate(most, name).value === 0) return `${label} on none of the nights played.`;
    return `${label} most often with ${most.strategy}, on ${formatRate(rate(most, name))} of nights.`;
  });
  const head = ['Strategy', ...incidents.map(([, label]) => label)];
  const rows = cells.map((cell) => [cell.strategy, ...incidents.map(([name]) => formatRate(rate(cell, name)))]);
  return [{ id: 'incidents', title: 'What else happened', finding: sentences.join(' '), tables: [{ head, rows }] }];
}

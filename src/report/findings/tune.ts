import { type CellResult, mostEscapesFirst } from '../../analysis/results.js';
import type { Tuning } from '../../analysis/tune.js';
import { highest } from '../../base/objects.js';
import { counted, listed } from '../../base/words.js';
import { axisLabel, formatRate, paramsLabel, valueLabel } from '../format.js';
import type { Chart, Section, Table } from '../section.js';
import { exactPercent, exactPoints, ODDS_HEAD, oddsCells, oddsInWords } from './common.js';
import { curveSpec } from './curve.js';
import { keysSnippet, type Syntax } from './snippet.js';

const valueIn = ({ axis }: Tuning, { params }: CellResult) => Number(params[axis.name]);

/** 'DCs +2', 'gallop DC 14' */
function settingOf({ axis }: Tuning, { params }: CellResult): string {
  const value = params[axis.name];
  return axis.name === 'dcShift' && value === 0 ? 'no shift in DCs' : paramsLabel({ [axis.name]: value });
}

const valuesOf = ({ axis }: Tuning, values: readonly number[]) =>
  values.length > 6 ? `${values.length} values` : listed(values.map((value) => valueLabel(axis.name, value)));

const safest = ({ cells }: Tuning) => highest(cells, ({ anyLost }) => -anyLost.high);

function findingOf(tuning: Tuning): string {
  const { best, strategy, verdict, maxLoss } = tuning;
  const limit = `keeps the chance of losing a PC within ${exactPercent(maxLoss ?? 1)}`;
  if (!best) {
    const cell = safest(tuning);
    return `No value ${limit}: playing ${strategy}, it is still ${formatRate(cell.anyLost)} with ${settingOf(tuning, cell)}.`;
  }
  const odds = `playing ${strategy}, the party ${oddsInWords(best)}`;
  if (verdict === 'found') return `Use ${settingOf(tuning, best)}: ${odds}.`;
  const among = maxLoss === null ? '' : ` that ${limit}`;
  return `No value${among} comes near ${exactPercent(tuning.escape)} escapes, and the nearest is ${settingOf(tuning, best)}: ${odds}.`;
}

function neighboursTable(tuning: Tuning): Table {
  const { cells, best, axis, maxLoss } = tuning;
  const middle = valueIn(tuning, best ?? safest(tuning));
  const place = cells.findIndex((cell) => valueIn(tuning, cell) === middle);
  const rows = cells.slice(Math.max(0, place - 1), place + 2).map((cell) => {
    const value = valueIn(tuning, cell);
    const remark = cell.anyLost.value > (maxLoss ?? 1) ? 'over the loss limit' : value === middle ? 'chosen' : '';
    return [valueLabel(axis.name, value), ...oddsCells(cell), remark];
  });
  return { head: [axisLabel(axis.name), ...ODDS_HEAD, 'Note'], rows };
}

function othersTable(tuning: Tuning): Table[] {
  const { best, others } = tuning;
  if (!best || others.length === 0) return [];
  const rows = mostEscapesFirst(others).map((cell) => [cell.strategy, ...oddsCells(cell)]);
  return [{ title: `Other strategies, with ${settingOf(tuning, best)}`, head: ['Strategy', ...ODDS_HEAD], rows }];
}

function notesOf(tuning: Tuning): string[] {
  const { axis, cells, rivals, borderline, skipped, verdict, tolerance } = tuning;
  const [from, to] = [0, cells.length - 1].map((end) => valueLabel(axis.name, valueIn(tuning, cells[end])));
  const skippedValues = skipped.map(({ value }) => value);
  return [
    verdict !== 'found' && 'Try another setting with --vary, or other values with --range and --step.',
    rivals.length > 0 &&
      `Not shown to be further from the target: ${valuesOf(tuning, rivals)}. A value is played until it could be nearer by ${exactPoints(tolerance)} at most, or to the cap on trials.`,
    borderline.length > 0 && `Too near the loss limit to be sure of the side: ${valuesOf(tuning, borderline)}.`,
    skipped.length > 0 && `The rules refuse ${valuesOf(tuning, skippedValues)}, as in: ${skipped[0].reason}`,
    `Searched ${from} to ${to} for ${exactPercent(tuning.escape)} escapes, in ${counted(tuning.trials, 'trial')}.`,
    tuning.settings && `Paste this into the study “${tuning.study}”, in place of any key of the same name:`,
  ].filter((note) => typeof note === 'string');
}

function curveChart(tuning: Tuning): Chart {
  const { axis, cells, best, maxLoss } = tuning;
  const title = axisLabel(axis.name);
  return {
    id: 'tune',
    title: `${title} against the odds`,
    caption: `The dashed ${maxLoss === null ? 'line is the target' : 'lines are the target and the loss limit'}. Values far from the answer got few trials, so their bands are wide.`,
    spec: curveSpec({
      title,
      points: cells.map((cell) => ({ ...cell, at: valueIn(tuning, cell) })),
      marked: best ? [{ at: valueIn(tuning, best), label: valueLabel(axis.name, valueIn(tuning, best)) }] : [],
      goals: { escapeRate: tuning.escape, anyLost: maxLoss },
    }),
  };
}

export const tuneSection = (tuning: Tuning, syntax: Syntax = 'code'): Section => ({
  id: 'tune',
  title: `Tuning for ${exactPercent(tuning.escape)} escapes`,
  finding: findingOf(tuning),
  tables: [neighboursTable(tuning), ...othersTable(tuning)],
  charts: [curveChart(tuning)],
  notes: notesOf(tuning),
  ...(tuning.settings && { snippet: keysSnippet(tuning.settings, syntax) }),
});

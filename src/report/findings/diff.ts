import type { CellDiff, Diff, Shift } from '../../analysis/diff.js';
import { halfWidth } from '../../analysis/estimates.js';
import { HEADLINES, type Headline, isRate } from '../../analysis/headline-measures.js';
import { counted, formatCount, listed } from '../../base/words.js';
import { formatDifference, formatPoints } from '../format.js';
import type { Section, Table } from '../section.js';
import { cellLabel, HEADLINE_LABELS, headlineFigure } from './headline-words.js';

type Placed<Item> = Item & { readonly study: string };

const MOST_LISTED = 20;
const LONGEST_VALUE = 60;

const changeInWords = (measure: Headline, { change }: Shift) =>
  isRate(measure) ? formatPoints(change) : formatDifference(change);

const realShifts = ({ shifts }: CellDiff) => HEADLINES.filter((measure) => shifts[measure].real);

/** Real changes in escapes rank cells first, then those in losses, and so on. */
function largestFirst(a: CellDiff, b: CellDiff): number {
  const size = ({ real, change }: Shift) => (real ? Math.abs(change.value) : 0);
  return HEADLINES.map((measure) => size(b.shifts[measure]) - size(a.shifts[measure])).find(Boolean) ?? 0;
}

function findingOf(
  cells: readonly Placed<CellDiff>[],
  changed: readonly Placed<CellDiff>[],
  comings: string[],
): string {
  const also = comings.length > 0 ? `; ${listed(comings)}` : '';
  if (cells.length === 0) return `The two results have no cell in common${also}.`;
  const all = counted(cells.length, 'cell');
  if (cells.every(({ verdict }) => verdict === 'identical')) return `No figure moved in the ${all} compared${also}.`;
  if (changed.length === 0) return `Nothing moved by more than noise in the ${all} compared${also}.`;
  const [top] = changed;
  const [measure] = realShifts(top);
  const most = `${HEADLINE_LABELS[measure].subject} of ${cellLabel(top)} in ${top.study}, by ${changeInWords(measure, top.shifts[measure])}`;
  return `${formatCount(changed.length)} of ${all} changed by more than noise, most of all ${most}${also}.`;
}

function changeRows(cell: Placed<CellDiff>): string[][] {
  // Harm goes beside escape, even if only one of them moved.
  const shown = HEADLINES.filter(
    (measure) => measure === 'escapeRate' || measure === 'anyLost' || cell.shifts[measure].real,
  );
  return shown.map((measure, row) => {
    const shift = cell.shifts[measure];
    return [
      row === 0 ? `${cell.study}: ${cellLabel(cell)}` : '',
      HEADLINE_LABELS[measure].name,
      ...[shift.before, shift.after].map((estimate) => headlineFigure(measure, estimate)),
      `${changeInWords(measure, shift)}${shift.real ? '' : ', noise'}`,
    ];
  });
}

function written(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? 'not set');
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function noiseNote(cells: readonly CellDiff[]): string[] {
  const noisy = cells.filter(({ verdict }) => verdict === 'noise');
  if (noisy.length === 0) return [];
  const widest = noisy.reduce((most, { shifts }) => Math.max(most, halfWidth(shifts.escapeRate.change)), 0);
  const blind = `a change in escapes of under about ${Number((100 * widest).toPrecision(2))} points could hide there`;
  return [`${counted(noisy.length, 'cell')} moved only within noise: ${blind}. More trials would narrow that.`];
}

/** What changed, largest first; what was set differently; and the cells that only one side has. */
export function diffSection({ studies }: Diff): Section {
  const gather = <Item>(list: (study: Diff['studies'][number]) => readonly Item[]) =>
    studies.flatMap((study) => list(study).map((item) => ({ ...item, study: study.name })));
  const cells = gather(({ cells }) => cells);
  const changed = cells.filter(({ verdict }) => verdict === 'changed').sort(largestFirst);
  const tables: Table[] = [];
  const notes: string[] = [];
  const addTable = <Item>(
    title: string,
    head: string[],
    items: readonly Item[],
    rowsOf: (item: Item) => string[][],
  ) => {
    if (items.length > 0) tables.push({ title, head, rows: items.slice(0, MOST_LISTED).flatMap(rowsOf) });
    if (items.length > MOST_LISTED)
      notes.push(`${title}: the first ${MOST_LISTED} of ${formatCount(items.length)} are shown, and --json has all.`);
  };
  addTable(
    'Set differently',
    ['Study', 'Setting', 'Old', 'New'],
    gather(({ edits }) => edits),
    ({ study, path, before, after }) => [[study, path, written(before), written(after)]],
  );
  addTable('Changed cells', ['Cell', 'Measure', 'Old', 'New', 'Change'], changed, changeRows);
  const comings = (['added', 'removed'] as const).flatMap((how) => {
    const some = gather((study) => study[how]);
    addTable(`Cells ${how}`, ['Study', 'Cell'], some, (cell) => [[cell.study, cellLabel(cell)]]);
    return some.length > 0 ? `${counted(some.length, 'cell was', 'cells were')} ${how}` : [];
  });
  const method =
    'The interval of each change is widened for the number of cells, so noise alone shows a change in at most 5% of diffs.';
  return {
    id: 'diff',
    title: 'What changed',
    finding: findingOf(cells, changed, comings),
    tables,
    notes: [...notes, ...noiseNote(cells), ...(changed.length > 0 ? [method] : [])],
  };
}

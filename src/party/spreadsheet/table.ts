import { parse } from 'csv-parse/browser/esm/sync';
import { messageOf, OutrunError, tooLarge } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { type Meaning, meaningOf } from './columns.js';

export interface Column extends Partial<Meaning> {
  readonly heading: string;
}

export interface Row {
  /** Such as 'row 4', as a spreadsheet numbers it. */
  readonly place: string;
  readonly cells: readonly string[];
}

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

type Grid = readonly (readonly string[])[];

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down, or across, the headings are looked for. */
const SEARCHED = 60;
/** The most rows, and the most columns, up to the last that has something in it. */
const WIDEST = 1000;

function gridOf(text: string, delimiter: string, rows?: number): Grid {
  const records: string[][] = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    to: rows,
  });
  const grid = records.map((cells) => cells.map((cell) => cell.trim()));
  if (grid.some((cells, row) => cells.slice(row < WIDEST ? WIDEST : 0).some(Boolean))) {
    throw new Error(`It has over ${WIDEST} rows or columns, the limit.`);
  }
  return grid.slice(0, WIDEST).map((cells) => cells.slice(0, WIDEST));
}

function transposed(grid: Grid): Grid {
  const width = Math.max(0, ...grid.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => grid.map((cells) => cells[column] ?? ''));
}

/** The row that names the most fields, and how many. */
function headerIn(grid: Grid): { index: number; fields: number } {
  const counts = grid
    .slice(0, SEARCHED)
    .map((cells) => new Set(cells.flatMap((cell) => (cell && meaningOf(cell)?.field) || [])).size);
  const fields = Math.max(0, ...counts);
  return { index: counts.indexOf(fields), fields };
}

/** "Str" under a "Saves" that spans several columns is a Strength save. */
function columnsOf(headings: readonly string[], above: readonly string[] = []): Column[] {
  return headings.map((heading, index) => {
    const group = above.slice(0, index + 1).findLast(Boolean) ?? '';
    const inGroup =
      /^(sav|passive|hp|hit points)/i.test(group) && heading ? meaningOf(`${group} ${heading}`) : undefined;
    return { heading, ...(inGroup ?? meaningOf(heading)) };
  });
}

/** Finds the table in a sheet, under any title, and whether its characters run down or across. Undefined if none. */
export function tableIn(fileName: string, text: string): Table | undefined {
  if (text.length > LIMITS.typedBytes) throw tooLarge(fileName, LIMITS.typedBytes);
  const faults: string[] = [];
  const grid = (delimiter: string, rows?: number) => {
    try {
      return gridOf(text, delimiter, rows);
    } catch (error) {
      faults.push(messageOf(error).slice(0, 200));
      return [];
    }
  };
  const [layout] = DELIMITERS.flatMap((delimiter) => {
    const top = grid(delimiter, SEARCHED);
    return [
      { delimiter, across: false, ...headerIn(top) },
      { delimiter, across: true, ...headerIn(transposed(top)) },
    ];
  }).sort((a, b) => b.fields - a.fields);

  const whole = layout.fields >= 2 ? grid(layout.delimiter) : [];
  if (whole.length === 0) {
    if (faults.length > 0) throw new OutrunError(`${fileName}: cannot be read as a table. ${faults.at(-1)}`);
    return undefined;
  }
  const lines = layout.across ? transposed(whole) : whole;
  const rows = lines.map((cells, index) => ({ cells, place: `${layout.across ? 'column' : 'row'} ${index + 1}` }));
  return {
    columns: columnsOf(lines[layout.index], lines[layout.index - 1]),
    rows: rows.slice(layout.index + 1).filter(({ cells }) => cells.some(Boolean)),
  };
}

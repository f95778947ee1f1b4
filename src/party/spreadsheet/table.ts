import { parse } from 'csv-parse/browser/esm/sync';
import { messageOf, OutrunError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { meaningOf } from './columns.js';

export interface Row {
  /** Such as 'row 4', as a spreadsheet numbers it. */
  readonly place: string;
  readonly cells: readonly string[];
}

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down, or across, the headings are looked for. */
const SEARCHED = 60;
const MOST_ROWS = 20 * LIMITS.partySize;
const MOST_COLUMNS = 1000;

function gridOf(text: string, delimiter: string, most: number): string[][] {
  const records: string[][] = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: 100_000,
    to: most,
  });
  return records.map((cells) => cells.slice(0, MOST_COLUMNS).map((cell) => cell.trim()));
}

function transposed(grid: readonly string[][]): string[][] {
  const width = Math.max(0, ...grid.map(({ length }) => length));
  return Array.from({ length: width }, (_, column) => grid.map((cells) => cells[column] ?? ''));
}

/** The row that names the most fields, and how many. */
function headerIn(grid: readonly string[][]): { index: number; fields: number } {
  const counts = grid
    .slice(0, SEARCHED)
    .map((cells) => new Set(cells.flatMap((cell) => (cell && meaningOf(cell)?.field) || [])).size);
  const fields = Math.max(0, ...counts);
  return { index: counts.indexOf(fields), fields };
}

/** Finds the table in a sheet, under any title, and whether its characters run down or across. Undefined if none. */
export function tableIn(fileName: string, text: string): Table | undefined {
  const faults: string[] = [];
  const grid = (delimiter: string, most: number) => {
    try {
      return gridOf(text, delimiter, most);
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

  const whole = layout.fields >= 2 ? grid(layout.delimiter, MOST_ROWS + 1) : [];
  if (whole.length === 0) {
    if (faults.length > 0) throw new OutrunError(`${fileName}: cannot be read as a table. ${faults.at(-1)}`);
    return undefined;
  }
  if (whole.at(MOST_ROWS)?.some(Boolean)) throw new OutrunError(`${fileName}: has over ${MOST_ROWS} rows, the limit.`);
  const lines = layout.across ? transposed(whole) : whole;
  const rows = lines.map((cells, index) => ({ cells, place: `${layout.across ? 'column' : 'row'} ${index + 1}` }));
  return {
    headings: lines[layout.index],
    rows: rows.slice(layout.index + 1).filter(({ cells }) => cells.some(Boolean)),
  };
}

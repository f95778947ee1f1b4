import CliTable from 'cli-table3';
import colours from 'picocolors';
import wrapAnsi from 'wrap-ansi';
import { numericColumns, type Section, type Table } from '../report/section.js';
import { oneLine, plain, print } from './terminal.js';

const EDGES = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-mid`, `${edge}-left`, `${edge}-right`]);
const RULES = [...EDGES, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle'];

/** Broken between words to fit a terminal. A file or a pipe gets whole lines. */
const wrapped = (text: string, indent = '') =>
  wrapAnsi(oneLine(text), (process.stdout.columns || Number.POSITIVE_INFINITY) - indent.length).replaceAll(
    '\n',
    `\n${indent}`,
  );

function tableText(table: Table): string {
  const grid = new CliTable({
    head: table.head.map((cell) => colours.dim(oneLine(cell))),
    colAligns: numericColumns(table).map((numeric) => (numeric ? 'right' : 'left')),
    chars: Object.fromEntries(RULES.map((rule) => [rule, ''])),
    style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 },
  });
  for (const row of table.rows) grid.push(row.map(oneLine));
  return [...(table.title ? [oneLine(table.title)] : []), grid.toString().replace(/ +$/gm, '')].join('\n');
}

/** A section on stdout: its finding first, then its tables, notes and snippet. Load it with `await import()`. */
export function printSection({ finding, tables = [], notes = [], snippet = '' }: Section): void {
  const blocks = [
    colours.bold(wrapped(finding)),
    ...tables.map(tableText),
    notes.map((note) => `- ${wrapped(note, '  ')}`).join('\n'),
  ];
  print([...blocks, plain(snippet)].filter(Boolean).join('\n\n'));
}

import { OutrunError } from '../../base/errors.js';
import { Findings } from '../import/sheet.js';
import type { Column, Row } from './table.js';

export interface Cell {
  readonly heading: string;
  readonly text: string;
}

const EMPTY = /^([-–—−?]*|n\/?a|none|null|nan)$/i;
const NUMBER = /^([+-]?\d+(?:[.,]\d{1,2})?)(?!\d)(\D*)$/;

/** A cell as plain arithmetic: without asides in brackets, typographic signs, or a spreadsheet's guards such as ="+5". */
export const plain = (text: string): string =>
  text
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/[−–—‐]/g, '-')
    .replace(/^['=]"?|"$/g, '')
    .replace(/(?<=\S)\s*\([^)]*\)/g, '')
    .replace(/([+-])\s+/g, '$1')
    .trim();

/** The one number that `text` starts with, whatever words follow. */
export function numberIn(text: string): number | undefined {
  const [, digits, rest] = NUMBER.exec(plain(text)) ?? [];
  // '12-Mar' is what a spreadsheet makes of 3/12, and '1-' may be -1.
  return digits === undefined || /^[-/]|^\.\s?\p{L}/u.test(rest) ? undefined : Number(digits.replace(',', '.'));
}

/** One character's cells, by the field that their headings name. */
export class Entry {
  readonly findings = new Findings();
  readonly place: string;
  private readonly fields = new Map<string, (Cell & { rank: number })[]>();

  constructor(fileName: string, columns: readonly Column[], row: Row) {
    this.place = `${fileName}, ${row.place}:`;
    columns.forEach(({ heading, field, rank = 0 }, index) => {
      const text = row.cells[index] ?? '';
      if (EMPTY.test(text)) return;
      if (field) this.fields.set(field, [...this.cells(field), { heading, text, rank }]);
      else if (/[\p{L}\p{N}]/u.test(heading)) this.findings.note(`the column "${heading}"`);
    });
  }

  cells(field: string) {
    return this.fields.get(field) ?? [];
  }

  /** The cell under the best heading for a field. */
  cell(field: string): Cell | undefined {
    const [best, ...others] = this.cells(field).toSorted((a, b) => a.rank - b.rank);
    const rival = others.find(({ rank, text }) => rank === best.rank && text !== best.text);
    if (rival) this.refuse(best, `and "${rival.heading}" is "${rival.text}". Rename or remove one of the two.`);
    if (best?.text.includes('\uFFFD'))
      this.refuse(best, 'with a letter that is not UTF-8. Save the sheet as "CSV UTF-8".');
    return best;
  }

  text(field: string): string | undefined {
    return this.cell(field)?.text;
  }

  number(field: string): number | undefined {
    const cell = this.cell(field);
    return cell && (numberIn(cell.text) ?? this.refuse(cell, 'which is not one number.'));
  }

  /** For a column that may as well hold prose. What `read` cannot use is listed as not modelled. */
  ifReadable<Value>(field: string, read: (text: string) => Value | undefined): Value | undefined {
    const cell = this.cell(field);
    const value = cell && read(cell.text);
    if (cell && value === undefined) this.findings.note(`${cell.heading} "${cell.text}"`);
    return value;
  }

  refuse({ heading, text }: Cell, fault: string): never {
    throw new OutrunError(`${this.place} "${heading}" is ${JSON.stringify(text.slice(0, 60))}, ${fault}`);
  }
}

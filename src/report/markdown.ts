import type { Heading, Paragraph, PhrasingContent, RootContent, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { type Chart, numericColumns, type Section, type Table } from './section.js';

export interface MarkdownOptions {
  /** Of the section's heading. */
  readonly depth?: Heading['depth'];
  /** Where a chart's image is. Without it, charts are left out. */
  readonly imageOf?: (chart: Chart) => string;
}

const text = (value: string): PhrasingContent => ({ type: 'text', value: value.replace(/\s*\p{Cc}+\s*/gu, ' ') });
const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });

// Git hosts also read $…$ as mathematics.
const serialised = (children: RootContent[]) =>
  toMarkdown(
    { type: 'root', children },
    {
      bullet: '-',
      extensions: [gfmToMarkdown({ tablePipeAlign: false })],
      unsafe: [{ character: '$', inConstruct: 'phrasing' }],
    },
  );

function tableNodes(table: Table): RootContent[] {
  const row = (cells: readonly string[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((cell) => ({ type: 'tableCell', children: [text(cell)] })),
  });
  const align = numericColumns(table).map((numeric) => (numeric ? 'right' : 'left'));
  return [
    ...(table.title ? [paragraph(strong(table.title))] : []),
    { type: 'table', align, children: [table.head, ...table.rows].map(row) },
  ];
}

const chartNodes = ({ title, caption }: Chart, url: string): RootContent[] => [
  paragraph(strong(title), ...(caption ? [text(`. ${caption}`)] : [])),
  paragraph({ type: 'image', url, alt: title.replace(/\p{Cc}+/gu, ' ') }),
];

const listNode = (items: readonly string[]): RootContent => ({
  type: 'list',
  spread: false,
  children: items.map((item) => ({ type: 'listItem', children: [paragraph(text(item))] })),
});

/** Each of these is a block that ends in a newline: join them with another. */
export const headingMarkdown = (title: string, depth: Heading['depth']): string =>
  serialised([{ type: 'heading', depth, children: [text(title)] }]);

export const paragraphMarkdown = (words: string): string => serialised([paragraph(text(words))]);

export const tableMarkdown = (table: Table): string => serialised(tableNodes(table));

export function sectionMarkdown(section: Section, { depth = 2, imageOf }: MarkdownOptions = {}): string {
  const { title, finding, tables = [], charts = [], notes = [], snippet } = section;
  return serialised([
    { type: 'heading', depth, children: [text(title)] },
    paragraph(strong(finding)),
    ...tables.flatMap(tableNodes),
    ...(imageOf ? charts.flatMap((chart) => chartNodes(chart, imageOf(chart))) : []),
    ...(notes.length > 0 ? [listNode(notes)] : []),
    ...(snippet ? [{ type: 'code', value: snippet } as const] : []),
  ]);
}

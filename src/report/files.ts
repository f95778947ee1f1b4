import { messageOf, OutrunError } from '../base/errors.js';
import { headingMarkdown, paragraphMarkdown, sectionMarkdown, tableMarkdown } from './markdown.js';
import { reportHtml } from './page/page.js';
import { type Report, slugOf, uniqueNamer } from './report.js';
import type { Chart } from './section.js';
import { CHARTS_FOLDER, FINDINGS_FILE, PAGE_FILE, README_FILE, signature } from './signature.js';
import { chartSvg, withoutTooltips } from './svg.js';
import { themed } from './theme.js';

/** Text by path. Paths have forward slashes, and start from the reports folder. */
export type Files = Map<string, string>;

const $schema = 'https://vega.github.io/schema/vega-lite/v6.json';

const comment = (path: string) => `<!-- ${signature(path)} -->`;

/** Each chart's path, without an extension. */
function chartPaths({ chapters }: Report): Map<Chart, string> {
  const unique = uniqueNamer();
  const paths = chapters.flatMap(({ slug, sections }) =>
    sections
      .flatMap(({ charts = [] }) => charts)
      .map((chart) => [chart, `${CHARTS_FOLDER}/${unique(`${slug}-${slugOf(chart.id)}`)}`] as const),
  );
  return new Map(paths);
}

function readme({ chapters, footnote }: Report, imageOf: (chart: Chart) => string): string {
  const rows = chapters.map(({ name, sections }) => [name, sections[0].finding]);
  return [
    `${comment(README_FILE)}\n`,
    headingMarkdown('Outrun report', 1),
    ...(chapters.length > 1 ? [tableMarkdown({ head: ['Study', 'Finding'], rows })] : []),
    ...chapters.flatMap(({ name, about, sections }) => [
      headingMarkdown(name, 2),
      paragraphMarkdown(about),
      ...sections.map((section) => sectionMarkdown(section, { depth: 3, imageOf })),
    ]),
    '---\n',
    paragraphMarkdown(footnote),
  ].join('\n');
}

/** Draws a report: the page, the README, and each chart as an image and as a spec. */
export async function reportFiles(report: Report, signal?: AbortSignal): Promise<Files> {
  const files: Files = new Map();
  const paths = chartPaths(report);
  const drawings = new Map<Chart, string>();
  for (const [chart, path] of paths) {
    // Drawing never waits for anything, so without a pause Ctrl-C would not be heard.
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    const svg = await chartSvg(chart.spec).catch((error: unknown) => {
      const fix = `If it comes from ${FINDINGS_FILE}, delete that file.`;
      throw new OutrunError(`${path}: could not be drawn (${messageOf(error)}). ${fix}`);
    });
    drawings.set(chart, svg);
    const usermeta = { note: signature(`${path}.vl.json`) };
    files.set(`${path}.svg`, `${comment(`${path}.svg`)}\n${withoutTooltips(svg)}\n`);
    files.set(
      `${path}.vl.json`,
      `${JSON.stringify({ $schema, usermeta, title: chart.title, ...themed(chart.spec) })}\n`,
    );
  }
  const imageOf = (chart: Chart) => `${paths.get(chart)}.svg`;
  const svgOf = (chart: Chart) => drawings.get(chart) ?? '';
  return files.set(README_FILE, readme(report, imageOf)).set(PAGE_FILE, reportHtml(report, svgOf, comment(PAGE_FILE)));
}

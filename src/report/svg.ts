import * as vega from 'vega';
import { compile, type TopLevelSpec } from 'vega-lite';
import { isRecord, sum } from '../base/objects.js';
import { digest } from '../study/fingerprint.js';
import { INKS, themed } from './theme.js';

interface SceneNode {
  readonly items?: readonly SceneNode[];
  readonly tooltip?: unknown;
  description?: string;
}

/** What Vega exports without types. */
const { textMetrics, resetSVGDefIds } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number; limit?: number }, text: unknown): number };
  resetSVGDefIds(): void;
};

function emsOf(letter: string): number {
  if (/[ .,:;'!|()fijlrtI-]/.test(letter)) return 0.34;
  if (/[mwMW%@\u{1100}-\u{10ffff}]/u.test(letter)) return 1;
  return /\p{Lu}/u.test(letter) ? 0.74 : 0.6;
}

// Measuring text would tie the layout to a machine's fonts, and Vega's own guess leaves wide, empty margins.
textMetrics.width = ({ fontSize = 11, limit = 0 }, text) => {
  const width = Math.ceil(fontSize * sum([...String(text ?? '')].map(emsOf)));
  return limit > 0 ? Math.min(limit, width) : width;
};

const darkRules = Object.entries(INKS.light).flatMap(([role, light]) =>
  ['fill', 'stroke'].map((paint) => `.marks [${paint}="${light}"]{${paint}:${INKS.dark[role as 'ink']}}`),
);

/** Turns a drawn chart dark for a reader who prefers that, so that one drawing serves both. */
const DARK_STYLE = `<style>@media screen and (prefers-color-scheme:dark){${darkRules.join('')}}</style>`;

/** Vega leaves tooltips out of an SVG, but writes a description as `aria-label`. */
function describeTooltips(node: SceneNode): void {
  const { tooltip, items = [] } = node;
  if (tooltip) {
    const lines = isRecord(tooltip) ? Object.entries(tooltip).map((entry) => entry.join(': ')) : [tooltip];
    node.description = lines.join('\n');
  }
  items.forEach(describeTooltips);
}

/** One of these in a name would make the whole file unreadable. */
const NOT_XML = /(?!\n)[\p{Cc}\p{Noncharacter_Code_Point}]/gu;

const inTags = (svg: string, change: (tag: string) => string) => svg.replace(/<[^>]+>/g, change);

/** Hundredths of a pixel keep files small, and hide the last bits of a sine, in which engines differ. */
const roundShapes = (tag: string) =>
  tag.replace(/ (?:d|transform|[xy]2?|opacity)="[^"]*"/g, (shape) =>
    shape.replace(/-?\d+\.\d{3,}(?:e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2)))),
  );

/** Vega numbers the gradients and clips of every chart alike, and charts that share a page must not share those. */
const ownIds = (tag: string, prefix: string) => tag.replace(/ id="|="url\(#/g, `$&c${prefix}-`);

const refuse = (address: string) => Promise.reject(new Error(`a chart must hold its data, not load ${address}`));

/** A stored chart is data only: it may not reach for a file, an image or a link. */
const loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };

/**
 * A chart as SVG text, the same on any machine. It follows the reader's light or dark setting, and each mark's
 * tooltip is in its `aria-label`. `warn` is given Vega's warnings; an error is thrown.
 */
export async function chartSvg(spec: TopLevelSpec, warn: (message: string) => void = () => {}): Promise<string> {
  const logger = vega.logger(vega.Warn, undefined, (_method, level, parts) => {
    if (level === 'ERROR') throw new Error(parts.join(' '));
    warn(parts.join(' '));
  });
  const view = new vega.View(vega.parse(compile(themed(spec), { logger }).spec), { renderer: 'none', logger, loader });
  try {
    await view.runAsync();
    describeTooltips((view.scenegraph() as unknown as { root: SceneNode }).root);
    resetSVGDefIds();
    const svg = (await view.toSVG()).replace(NOT_XML, ' ');
    const prefix = digest(spec).slice(0, 8);
    return inTags(svg, (tag) => ownIds(roundShapes(tag), prefix)).replace('>', `>${DARK_STYLE}`);
  } finally {
    view.finalize();
  }
}

/** For a file that is shown as an image, where no tooltip can appear. */
export const withoutTooltips = (svg: string): string =>
  inTags(svg, (tag) => tag.replace(/ (?:aria-[a-z]+|role|pointer-events)="[^"]*"| class="(?!marks")[^"]*"/g, ''));

import type { Config, TopLevelSpec } from 'vega-lite';
import type { StudyResult } from '../analysis/results.js';

export type Mode = 'light' | 'dark';

/** The colours that differ between light and dark. A spec never names them: data colours read on both papers. */
export const INKS = {
  light: { paper: '#ffffff', ink: '#1f2328', muted: '#59636e', grid: '#e4e8ec' },
  dark: { paper: '#161b22', ink: '#e6edf3', muted: '#9ea7b3', grid: '#2d343d' },
} as const;

/** Okabe and Ito's colours for colour-blind readers, with a darker yellow and grey for black; then eight more. */
const PALETTE = [
  ...['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#c2b619', '#8a8f98'],
  ...['#7a5cd6', '#a8325e', '#6fcfb4', '#94642d', '#f08fa8', '#4d7f2a', '#a9a0f0', '#f2b880'],
];
const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'triangle-down'];

export const TONES = { good: '#2b83c6', bad: '#e69f00', grave: '#d1432b', neutral: '#8a8f98' } as const;

/** The width of a chart's plot. With its labels, a chart fits half a page, and can still be read on a phone. */
export const PLOT_WIDTH = 300;
/** A longer label is cut short. Tooltips and tables have it whole. */
export const LABEL_WIDTH = 180;

/** A colour scale in which a name's place in `names` decides its colour. */
export const colourScale = (names: readonly string[], palette = PALETTE) => ({
  domain: [...names],
  range: names.map((_, index) => palette[index % palette.length]),
});

/** A strategy's `look` picks its colour and shape. Without one, its place in the list does. */
type Strategies = readonly { readonly name: string; readonly look?: number }[];

const keyOf = (strategies: Strategies, looks: readonly string[]) => ({
  domain: strategies.map(({ name }) => name),
  range: strategies.map(({ look }, index) => looks[(look ?? index) % looks.length]),
});

/** Give it all of a study's strategies, even for a chart of some: then each keeps one colour throughout. */
export const strategyScale = (strategies: Strategies) => keyOf(strategies, PALETTE);

/** For a `shape` channel, where colour alone would have to tell strategies apart. */
export const strategyShapes = (strategies: Strategies) => keyOf(strategies, SHAPES);

/** The studies, with a strategy looking the same in all those of its encounter. */
export function withSharedLooks(studies: readonly StudyResult[]): StudyResult[] {
  return studies.map((study) => {
    const alike = studies.filter(({ encounter }) => encounter === study.encounter);
    const names = [...new Set(alike.flatMap(({ strategies }) => strategies.map(({ name }) => name)))];
    return { ...study, strategies: study.strategies.map((own) => ({ ...own, look: names.indexOf(own.name) })) };
  });
}

/** For outcomes, escape first and the worst last. */
export function outcomeScale(labels: readonly string[]) {
  const worse = ['#a9c8e0', '#c9c9a5', TONES.neutral, TONES.bad, TONES.grave];
  const colourOf = (index: number) => worse.at((index - labels.length) % worse.length) ?? TONES.grave;
  return { domain: [...labels], range: labels.map((_, index) => (index === 0 ? TONES.good : colourOf(index))) };
}

/** For sources of damage: colours that no strategy has. */
export const sourceScale = (labels: readonly string[]) =>
  colourScale(labels, ['#d9b36c', '#8a63a8', '#8fbcbb', '#b5533c', '#5d7290', '#e3a7b8']);

/** Vega-Lite passes this on to Vega, but has no type for it. */
const STACKED_LEGENDS: object = { layout: { bottom: { direction: 'vertical' } } };

function configFor(mode: Mode): Config {
  const { paper, ink, muted, grid } = INKS[mode];
  const guide = { labelColor: ink, labelFontSize: 13, titleColor: muted, titleFontSize: 13, labelLimit: LABEL_WIDTH };
  return {
    background: paper,
    padding: 10,
    font: 'Helvetica, Arial, sans-serif',
    // Vega-Lite would splice titles, which may be users' text, into an expression for each mark's description.
    aria: false,
    view: { stroke: null, continuousWidth: PLOT_WIDTH, continuousHeight: 220 },
    axis: { ...guide, titleFontWeight: 400, titlePadding: 8, gridColor: grid, domainColor: grid, tickColor: grid },
    axisBand: { ticks: false, domain: false, labelPadding: 6 },
    axisQuantitative: { tickCount: 5, labelFlush: false, labelSeparation: 6, labelColor: muted },
    legend: {
      ...guide,
      titleFontWeight: 400,
      orient: 'top',
      columnPadding: 14,
      offset: 10,
      ...STACKED_LEGENDS,
    },
    header: { ...guide, titleFontWeight: 400, labelFontWeight: 600, labelPadding: 4 },
    title: { color: ink, subtitleColor: muted, fontSize: 13, anchor: 'start' },
    mark: { color: TONES.good },
    text: { color: ink, fontSize: 13 },
    rule: { color: ink },
    tick: { color: ink },
    range: { category: PALETTE },
    style: { muted: { color: muted }, ink: { color: ink } },
  };
}

/**
 * Vega turns some lists of names into expressions, whose parser takes 'if', 'constructor', 'toString' and the like for
 * code even in quotes. A space after such a name keeps it text, and is not drawn.
 */
const keptAsText = (_key: string, value: unknown) =>
  typeof value === 'string' && (value === 'if' || value in Object.prototype) ? `${value} ` : value;

/** A spec, ready to draw. Text, rules and ticks are in ink; any mark can ask for `style: 'ink'` or `'muted'`. */
export const themed = (spec: TopLevelSpec, mode: Mode = 'light'): TopLevelSpec => ({
  ...JSON.parse(JSON.stringify(spec, keptAsText)),
  config: { ...configFor(mode), ...spec.config },
});

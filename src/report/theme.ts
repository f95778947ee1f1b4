import type { Config, TopLevelSpec } from 'vega-lite';

export type Mode = 'light' | 'dark';

/** The colours that differ between light and dark. A spec never names them: data colours read on both papers. */
export const INKS = {
  light: { paper: '#ffffff', ink: '#1f2328', muted: '#59636e', grid: '#e4e8ec' },
  dark: { paper: '#161b22', ink: '#e6edf3', muted: '#9ea7b3', grid: '#2d343d' },
} as const;

/** Okabe and Ito's colours for colour-blind readers, with a darker yellow and grey for black; then four more. */
const PALETTE = [
  ...['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#c2b619', '#8a8f98'],
  ...['#7a5cd6', '#a8325e', '#6fcfb4', '#94642d'],
];
const SHAPES = ['circle', 'square', 'triangle-up', 'diamond', 'triangle-down'];

export const TONES = { good: '#2b83c6', bad: '#e69f00', grave: '#d1432b', neutral: '#8a8f98' } as const;

/** The width of a chart's plot. With its labels, a chart fits half a page, and can still be read on a phone. */
export const PLOT_WIDTH = 340;

/** A colour scale in which a name's place in `names` decides its colour. */
export const colourScale = (names: readonly string[]) => ({
  domain: [...names],
  range: names.map((_, index) => PALETTE[index % PALETTE.length]),
});

type Strategies = readonly { readonly name: string }[];

/** Give it all of a study's strategies, even for a chart of some: then each keeps one colour throughout. */
export const strategyScale = (strategies: Strategies) => colourScale(strategies.map(({ name }) => name));

/** For a `shape` channel, where colour alone would have to tell strategies apart. */
export const strategyShapes = (strategies: Strategies) => ({
  domain: strategies.map(({ name }) => name),
  range: strategies.map((_, index) => SHAPES[index % SHAPES.length]),
});

function configFor(mode: Mode): Config {
  const { paper, ink, muted, grid } = INKS[mode];
  const guide = { labelColor: ink, labelFontSize: 12, titleColor: muted, titleFontSize: 12, labelLimit: 260 };
  return {
    background: paper,
    padding: 10,
    font: 'Helvetica, Arial, sans-serif',
    // Vega-Lite would splice titles, which may be users' text, into an expression for each mark's description.
    aria: false,
    view: { stroke: null, continuousWidth: PLOT_WIDTH, continuousHeight: 220 },
    axis: { ...guide, titleFontWeight: 400, titlePadding: 8, gridColor: grid, domainColor: grid, tickColor: grid },
    axisBand: { ticks: false, domain: false, labelPadding: 6 },
    axisQuantitative: { tickCount: 5, labelColor: muted },
    legend: { ...guide, titleFontWeight: 400, orient: 'top', columnPadding: 14, offset: 10 },
    header: { ...guide, titleFontWeight: 400, labelFontWeight: 600, labelPadding: 4 },
    title: { color: ink, subtitleColor: muted, fontSize: 13, anchor: 'start' },
    mark: { color: TONES.good },
    text: { color: ink, fontSize: 12 },
    rule: { color: ink },
    tick: { color: ink },
    range: { category: PALETTE },
    style: { muted: { color: muted }, ink: { color: ink }, framed: { stroke: grid } },
  };
}

/** A spec, ready to draw. Text, rules and ticks are in ink; any mark can ask for `style: 'ink'` or `'muted'`. */
export const themed = (spec: TopLevelSpec, mode: Mode = 'light'): TopLevelSpec => ({
  ...spec,
  config: { ...configFor(mode), ...spec.config },
});

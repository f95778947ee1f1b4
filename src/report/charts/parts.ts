import type { TopLevelSpec } from 'vega-lite';
import type { Estimate } from '../../analysis/estimates.js';

/** One layer of a layered spec. */
export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** A colour or a shape for each name. */
export interface Key {
  readonly domain: string[];
  readonly range: string[];
}

/** The tooltip channel, for rows that carry their own words in `tip`. */
export const TIP = { field: 'tip' } as const;

/** The two rates that charts draw: escape, and harm beside it. */
export const RATE_LABELS = { escapeRate: 'Escapes', anyLost: 'A PC is lost' } as const;
export type Rate = keyof typeof RATE_LABELS;
export const RATES = Object.keys(RATE_LABELS) as Rate[];

export const ROW_HEIGHT = 26;
export const PERCENT_AXIS = { format: '~%' } as const;

/** A text mark just outside the right edge of the plot. */
export const BESIDE = { type: 'text', x: { expr: 'width + 8' }, align: 'left' } as const;

/** Keeps each layer's colours and legends to itself. Merged, one layer's want of a legend would hide another's. */
export const OWN_KEYS = {
  scale: { color: 'independent', fill: 'independent', stroke: 'independent', shape: 'independent' },
} as const;

export const amount = (field: string) => ({ field, type: 'quantitative' }) as const;

/** A position channel with a band for each `name`, in the order given. */
export const bands = (names: readonly string[]) => ({
  field: 'name',
  type: 'nominal' as const,
  title: null,
  scale: { domain: [...names] },
});

/** Above the plot, in as many columns as its labels leave room for. */
export function legendFor(labels: readonly string[]) {
  const longest = Math.max(...labels.map(({ length }) => length));
  return { title: null, columns: longest > 12 ? 2 : longest > 8 ? 3 : 4, symbolLimit: 0, symbolOpacity: 1 };
}

/** A scale from 0 for rates. It stops above the highest, but never magnifies a rate too small to matter. */
export const rateScale = (rates: readonly Estimate[]) => ({
  domain: [0, Math.min(1, Math.ceil(Math.max(0.01, ...rates.map(({ high }) => high)) * 100) / 100)],
  nice: true,
});

/** At most `most` of `items`, evenly spaced from the first to the last. */
export const thinned = <T>(items: readonly T[], most: number): readonly T[] =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);

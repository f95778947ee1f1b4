import type { TopLevelSpec } from 'vega-lite';

/** One layer of a layered spec. */
export type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

/** The tooltip channel, for rows that carry their own words in `tip`. */
export const TIP = { field: 'tip' } as const;

import { quantileOf } from '../../analysis/estimates.js';
import { type CellResult, mainCells, mostEscapesFirst, type StudyResult } from '../../analysis/results.js';
import type { Histogram } from '../../engine/histogram.js';
import { formatMean } from '../format.js';
import { strategyScale } from '../theme.js';

/** The quantiles of a typical night and of a bad one. */
export const TYPICAL = 0.5;
export const BAD = 0.9;

export const formatQuantile = (histogram: Histogram, share: number, unit?: string): string =>
  formatMean(quantileOf(histogram, share), unit);

/** Each strategy at the main point, most escapes first: the order of every chart and table. */
export const rankedCells = (study: StudyResult): CellResult[] => mostEscapesFirst(mainCells(study));

export function mainColour({ strategies, typical }: StudyResult): string {
  const { domain, range } = strategyScale(strategies);
  return range[domain.indexOf(typical)];
}

import { stringify } from 'csv-stringify/browser/esm/sync';
import { type Estimate, meanOf, type Spread } from '../analysis/estimates.js';
import type { CellResult, Results, StudyResult } from '../analysis/results.js';

const RATES = ['escapeRate', 'anyDown', 'anyDead', 'anyLost'] as const;
const SPREADS = ['damage', 'rounds', 'roundsToCapture'] as const;

type Field = readonly [column: string, value: unknown];

/** Finer than the interval of a billion trials. `results.json` has every digit. */
const trimmed = (value: number) => Number(value.toPrecision(6));

const estimateFields = (name: string, estimate?: Estimate): Field[] => [
  [name, estimate && trimmed(estimate.value)],
  [`${name}Low`, estimate && trimmed(estimate.low)],
  [`${name}High`, estimate && trimmed(estimate.high)],
];

const spreadFields = (name: string, spread: Spread): Field[] => [
  ...estimateFields(`${name}Mean`, spread.count > 0 ? meanOf(spread) : undefined),
  [`${name}Sd`, spread.sd && trimmed(spread.sd)],
];

/** A row a cell. A column that a cell's study does not have is left empty. */
export function resultsCsv({ studies }: Results): string {
  const axes = [...new Set(studies.flatMap(({ sweep }) => sweep.map(({ name }) => name)))];
  const outcomes = [...new Set(studies.flatMap(({ about }) => Object.keys(about.outcomes)))];
  const fieldsOf = (study: StudyResult, cell: CellResult): Field[] => [
    ['study', study.name],
    ['encounter', study.encounter],
    ['strategy', cell.strategy],
    ...axes.map((axis): Field => [axis, cell.params[axis]]),
    ['trials', cell.trials],
    ...outcomes.map((outcome): Field => [`outcomes.${outcome}`, cell.outcomes[outcome]]),
    ...RATES.flatMap((rate) => estimateFields(rate, cell[rate])),
    ...SPREADS.flatMap((spread) => spreadFields(spread, cell[spread])),
    ['captures', cell.roundsToCapture.count],
  ];
  const head = fieldsOf(studies[0], studies[0].cells[0]).map(([column]) => column);
  const rows = studies.flatMap((study) => study.cells.map((cell) => fieldsOf(study, cell).map(([, value]) => value)));
  return stringify([head, ...rows], { escape_formulas: true, cast: { boolean: String } });
}

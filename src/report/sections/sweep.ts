import { type CellResult, mainCell, type StudyResult } from '../../analysis/results.js';
import { sameValue } from '../../base/differences.js';
import { highest } from '../../base/objects.js';
import { counted, uncapitalised } from '../../base/words.js';
import type { Axis, Params } from '../../study/study.js';
import { RATE_LABELS, type Rate, thinned } from '../charts/parts.js';
import { choicesChart, curvesChart, sizeByLevelChart } from '../charts/sweep.js';
import { axisLabel, formatRate, paramsLabel, valueLabel } from '../format.js';
import type { Chart, Section } from '../section.js';
import { rankedCells } from './words.js';

const MOST_NUMBERS = 25;
const MOST_CHOICES = 12;
const MOST_SQUARES = 300;
const LONGEST_LABEL = 24;

const isNumeric = ({ values }: Axis) => values.every((value) => typeof value === 'number');

/** The value at which an axis is held while others vary: the main point's, or the nearest that was played. */
function heldValue(axis: Axis, main: unknown): unknown {
  if (axis.values.some((value) => sameValue(value, main))) return main;
  if (!isNumeric(axis) || typeof main !== 'number') return axis.values[0];
  return highest(axis.values, (value) => -Math.abs(Number(value) - main));
}

/** The cells at every value of `varied`, with all other axes held; and the point at which they are held. */
function sliceOf({ sweep, mainPoint, cells }: StudyResult, varied: readonly Axis[]) {
  const others = sweep.filter(({ name }) => !varied.some((axis) => axis.name === name));
  const held = others.map((axis) => ({ name: axis.name, values: [heldValue(axis, mainPoint[axis.name])] }));
  const wanted = [...held, ...varied].map(({ name, values }) => ({
    name,
    keys: new Set(values.map((value) => JSON.stringify(value))),
  }));
  return {
    cells: cells.filter(({ params }) => wanted.every(({ name, keys }) => keys.has(JSON.stringify(params[name])))),
    held: Object.fromEntries(held.map(({ name, values }) => [name, values[0]])),
  };
}

/** From the easiest point for the main strategy to the hardest. */
function rangeInWords({ typical }: StudyResult, cells: readonly CellResult[], axes: readonly Axis[]): string {
  const own = cells.filter(({ strategy }) => strategy === typical);
  const [best, worst] = [1, -1].map((sign) => highest(own, ({ escapeRate }) => sign * escapeRate.value));
  const at = ({ params }: CellResult) => paramsLabel(Object.fromEntries(axes.map(({ name }) => [name, params[name]])));
  const [safest, deadliest] = [-1, 1].map((sign) => highest(own, ({ anyLost }) => sign * anyLost.value));
  const escapes =
    best.escapeRate.low > worst.escapeRate.high
      ? `escapes run from ${formatRate(best.escapeRate)} with ${at(best)}, to ${formatRate(worst.escapeRate)} with ${at(worst)}`
      : `escapes show no clear change: they are ${formatRate(best.escapeRate)} at best`;
  const losses = ` Losing a PC is likeliest with ${at(deadliest)}, at ${formatRate(deadliest.anyLost)}.`;
  return `Playing ${typical}, ${escapes}.${deadliest.anyLost.low > safest.anyLost.high ? losses : ''}`;
}

const heldNotes = (held: Params) => (Object.keys(held).length > 0 ? [`For ${paramsLabel(held)}.`] : []);

/** Escapes, and harm beside them. */
const bothRates = (id: string, by: string, draw: (rate: Rate) => Chart['spec'], caption?: string): Chart[] => [
  { id: `escapes-by-${id}`, title: `Escapes by ${by}`, caption, spec: draw('escapeRate') },
  { id: `losses-by-${id}`, title: `${RATE_LABELS.anyLost}, by ${by}`, caption, spec: draw('anyLost') },
];

/** Labels for an axis's values. If any is too long for a chart, all are numbered, and the notes give them in full. */
function choiceLabels({ name, values }: Axis) {
  const labels = values.map((value) => valueLabel(name, value));
  const fit = labels.every(({ length }) => length <= LONGEST_LABEL) && new Set(labels).size === labels.length;
  const shown = fit ? labels : labels.map((label, index) => `${index + 1}: ${label}`);
  const labelOf = (value: unknown) => shown[values.findIndex((other) => sameValue(other, value))];
  return { labelOf, notes: fit ? [] : shown };
}

function axisSection(study: StudyResult, axis: Axis): Section {
  const { name } = axis;
  const numeric = isNumeric(axis);
  const values = numeric
    ? thinned(
        axis.values.toSorted((a, b) => Number(a) - Number(b)),
        MOST_NUMBERS,
      )
    : axis.values.slice(0, MOST_CHOICES);
  const { cells, held } = sliceOf(study, [{ name, values }]);
  const choices = numeric ? undefined : choiceLabels({ name, values });
  const draw = (rate: Rate) =>
    choices ? choicesChart({ study, cells, rate }, name, choices.labelOf) : curvesChart({ study, cells, rate }, name);
  const left = `The charts show ${values.length} of ${counted(axis.values.length, 'value')}. results.csv has them all.`;
  const id = name.replace(/^rules\./, '');
  return {
    id: `by-${id}`,
    title: name === 'dcShift' ? 'Easier and harder DCs' : axisLabel(name),
    finding: rangeInWords(study, sliceOf(study, [axis]).cells, [axis]),
    charts: bothRates(id, uncapitalised(axisLabel(name)), draw),
    notes: [...heldNotes(held), ...(choices?.notes ?? []), ...(values.length < axis.values.length ? [left] : [])],
  };
}

function partySection(study: StudyResult, axes: readonly Axis[]): Section {
  const { cells: all, held } = sliceOf(study, axes);
  const room = Math.max(1, Math.floor(MOST_SQUARES / (axes[0].values.length * axes[1].values.length)));
  const shown = [...new Set([mainCell(study), ...rankedCells(study)])].slice(0, room);
  const cells = shown.flatMap(({ strategy }) => all.filter((cell) => cell.strategy === strategy));
  const draw = (rate: Rate) => sizeByLevelChart({ study, cells, rate });
  const left = `The charts show ${shown.length} of ${study.strategies.length} strategies. results.csv has them all.`;
  return {
    id: 'by-party',
    title: 'Party size and level',
    finding: rangeInWords(study, all, axes),
    charts: bothRates('party', 'size and level', draw),
    notes: [...heldNotes(held), intervalsNote(cells), ...(shown.length < study.strategies.length ? [left] : [])],
  };
}

/** A heatmap has no whiskers, so its widest interval is given in words. */
function intervalsNote(cells: readonly CellResult[]): string {
  const rates = cells.flatMap(({ escapeRate, anyLost }) => [escapeRate, anyLost]);
  return `No square is less certain than this one: ${formatRate(highest(rates, ({ low, high }) => high - low))}.`;
}

/** A section for each axis that varies, the DCs first. Size and level share one. */
export function sweepSections(study: StudyResult): Section[] {
  const varied = study.sweep.filter(({ values }) => values.length > 1);
  const party = ['size', 'level'].flatMap((name) => varied.filter((axis) => axis.name === name));
  const alone = party.length === 2 ? varied.filter((axis) => !party.includes(axis)) : varied;
  const sectionsOf = (dcs: boolean) =>
    alone.filter(({ name }) => (name === 'dcShift') === dcs).map((axis) => axisSection(study, axis));
  return [...sectionsOf(true), ...(party.length === 2 ? [partySection(study, party)] : []), ...sectionsOf(false)];
}

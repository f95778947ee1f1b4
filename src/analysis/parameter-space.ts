import { Stream } from '../dice/stream.js';
import type { Parameter } from '../encounters/strategy.js';
import type { StrategyChoice } from '../study/study.js';
import { tidy } from './axes.js';

/** A value for each of a strategy's parameters. */
export type Point = StrategyChoice['params'];
type Declared = StrategyChoice['declared'];

/** A parameter is tried, and drawn, at no more than this many evenly spread values at once. */
const SPREAD = 9;

const lastStep = ({ min, max, step = 1 }: Parameter) => Math.floor(tidy((max - min) / step));
const valueAtStep = ({ min, step = 1 }: Parameter, steps: number) => tidy(min + tidy(steps * step));
const rising = (values: readonly number[]) => [...new Set(values)].sort((a, b) => a - b);

export const countPoints = (declared: Declared): number =>
  Object.values(declared).reduce((count, parameter) => count * (lastStep(parameter) + 1), 1);

export const everyPoint = (declared: Declared): Point[] =>
  Object.entries(declared).reduce<Point[]>(
    (points, [name, parameter]) =>
      points.flatMap((point) =>
        Array.from({ length: lastStep(parameter) + 1 }, (_, i) => ({ ...point, [name]: valueAtStep(parameter, i) })),
      ),
    [{}],
  );

export function randomPoints(declared: Declared, count: number, seed: string): Point[] {
  const stream = new Stream(seed, 'optimize');
  const draw = (parameter: Parameter) =>
    valueAtStep(parameter, Math.floor(stream.uniform() * (lastStep(parameter) + 1)));
  return Array.from({ length: count }, (_, i) => {
    stream.startTrial(i);
    return Object.fromEntries(Object.entries(declared).map(([name, parameter]) => [name, draw(parameter)]));
  });
}

/** Values spread over a parameter's range, and `present`, in rising order. */
export function spreadValues(parameter: Parameter, present: number): number[] {
  const steps = Array.from({ length: SPREAD }, (_, i) => Math.round((i * lastStep(parameter)) / (SPREAD - 1)));
  return rising([present, ...steps.map((i) => valueAtStep(parameter, i))]);
}

/** Those, and the values 1, 2, 4 and so on steps from `present`, so that a search can both leap and settle. */
export function valuesAbout(parameter: Parameter, present: number): number[] {
  const last = lastStep(parameter);
  const here = Math.round((present - parameter.min) / (parameter.step ?? 1));
  const steps: number[] = [];
  for (let stride = 1; stride <= last; stride *= 2) steps.push(here - stride, here + stride);
  const near = steps.filter((i) => i >= 0 && i <= last).map((i) => valueAtStep(parameter, i));
  return rising([...spreadValues(parameter, present), ...near]);
}

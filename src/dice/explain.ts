import type { Dice } from './dice.js';
import { forEachPath } from './enumerate.js';
import type { Roll } from './roll.js';
import type { Stream } from './stream.js';

export interface Face {
  readonly sides: number;
  readonly face: number;
}

export interface Explanation {
  readonly words: string[];
  readonly faces: Face[];
}

/**
 * How a drawn entry came about. Among the faces that lead to it, one set is picked by its true chance, from a stream
 * that the trial does not use, and the roll's own plain function is run on them to say what happened.
 */
export function explain(roll: Roll, entry: number, stream: Stream, told: Explanation = { words: [], faces: [] }) {
  const pick = <T>(options: [T, number][]) => pickWeighted(options, stream);
  const path = (roll.facesFor?.(entry, pick) ?? pick(pathsTo(roll, entry))).values();
  const next = () => path.next().value as number;
  const dice: Dice = {
    die(sides) {
      const face = next();
      told.faces.push({ sides, face });
      return face;
    },
    roll: (inner) => explain(inner, next(), stream, told).value,
    flag() {},
    say: (words) => told.words.push(words),
  };
  const value: number = roll.plain(dice);
  return { ...told, value };
}

function pathsTo(roll: Roll, wanted: number): [number[], number][] {
  const paths: [number[], number][] = [];
  forEachPath(roll.plain, (entry, chance, path) => entry === wanted && paths.push([path(), chance]));
  return paths;
}

function pickWeighted<T>(options: [T, number][], stream: Stream): T {
  const possible = options.filter(([, weight]) => weight > 0);
  let left = stream.uniform() * possible.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [option, weight] of possible) {
    left -= weight;
    if (left < 0) return option;
  }
  return possible[possible.length - 1][0];
}

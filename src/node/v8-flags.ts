import { setFlagsFromString } from 'node:v8';
import type { Task } from '../engine/task.js';

const FLAGS = [
  // The rules are many small functions, and the usual budget for inlining runs out halfway through a round. A
  // specialised cell needs the whole trial in one piece. The absolute limit alone bounds the time that it takes.
  '--max-inlined-bytecode-size-cumulative=200000',
  '--max-inlined-bytecode-size-absolute=30000',
  // These two keep that piece small: rare paths stay out of it, and no loop is compiled twice.
  '--min-inlining-frequency=0.35',
  '--no-turbo-loop-peeling',
];

/** An encounter's outermost loops are then compiled only as part of a specialised cell, and not just before it too. */
const FOR_LONG_CELLS = '--turbo-filter=-playThrough*';
const LONG_CELL = 150_000;

let stage: 'untouched' | 'tuned' | 'tuned for long cells' = 'untouched';

/** Suits V8's compiler to playing trials. It changes no result, and holds for the whole process. */
export function tuneCompiler(): void {
  if (stage !== 'untouched') return;
  stage = 'tuned';
  for (const flag of FLAGS) setFlagsFromString(flag);
}

/** Does nothing unless the compiler is tuned. */
export function suitCompilerTo({ blocks }: Task): void {
  if (stage !== 'tuned' || blocks.every(({ from, to, toCome }) => to - from + toCome < LONG_CELL)) return;
  // It is set only once, as other threads may be reading it.
  stage = 'tuned for long cells';
  setFlagsFromString(FOR_LONG_CELLS);
}

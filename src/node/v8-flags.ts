import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import type { Task } from '../engine/task.js';

/** The rules are many small functions, and V8's usual budget for inlining runs out halfway through a round. */
const FOR_ANY_CELL = ['--max-inlined-bytecode-size-small=200', '--max-inlined-bytecode-size-cumulative=2400'];

/** A specialised cell is fastest with its whole trial in one piece, which takes too long to compile for a short one. */
const FOR_LONG_CELLS = [
  '--max-inlined-bytecode-size-cumulative=200000',
  '--max-inlined-bytecode-size-absolute=30000',
  // These keep that piece small: rare paths stay out of it, and no loop is compiled twice.
  '--max-inlined-bytecode-size-small=27',
  '--min-inlining-frequency=0.35',
  '--no-turbo-loop-peeling',
  // An encounter's outermost loops are compiled only as part of it, and not just before it too.
  '--turbo-filter=-playThrough*',
];

/** The trials for one worker that make a cell long. V8 compiles on a spare core, or else in the workers' own time. */
const LONG_CELL = { withSpareCore: 150_000, without: 1_000_000 };

let tunedFor: 'nothing' | 'any cell' | 'long cells' = 'nothing';

/** Suits V8's compiler to playing trials. It changes no result, and holds for the whole process. */
export function tuneCompiler(): void {
  if (tunedFor !== 'nothing') return;
  tunedFor = 'any cell';
  for (const flag of FOR_ANY_CELL) setFlagsFromString(flag);
}

/** Does nothing unless the compiler is tuned. The flags change only once, as other threads may be reading them. */
export function suitCompilerTo({ blocks }: Task, workers: number): void {
  if (tunedFor !== 'any cell') return;
  const long = workers < availableParallelism() ? LONG_CELL.withSpareCore : LONG_CELL.without;
  if (blocks.every(({ from, to, toCome }) => to - from + toCome < long)) return;
  tunedFor = 'long cells';
  for (const flag of FOR_LONG_CELLS) setFlagsFromString(flag);
}

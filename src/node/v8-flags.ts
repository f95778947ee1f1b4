import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // The rules are many small functions, and the usual budget for inlining runs out halfway through a round. A
  // specialised cell needs the whole trial in one piece. The absolute limit alone bounds the time that it takes.
  '--max-inlined-bytecode-size-cumulative=200000',
  '--max-inlined-bytecode-size-absolute=30000',
  // These two keep that piece small: rare paths stay out of it, and no loop is compiled twice.
  '--min-inlining-frequency=0.3',
  '--no-turbo-loop-peeling',
];

/** Suits V8's compiler to playing trials. It changes no result, and holds for the whole process. */
export function tuneCompiler(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}

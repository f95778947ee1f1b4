import { type Command, InvalidArgumentError } from 'commander';
import type { Shard } from '../analysis/results.js';
import { type Flags, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { showResults } from './show-results.js';

function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index) throw new InvalidArgumentError('Write it like 2/8.');
  return { index: Number(index), count: Number(count) };
}

export function addRun(program: Command): void {
  withFlags(program.command('run'))
    .description("play the config's studies, and write the reports")
    .option('--shard <k/n>', 'play only part k of n, for `outrun merge`', parseShard)
    .action(async (flags: Flags) => {
      const { run } = await import('../node/run.js');
      const results = await withProgress(flags, (options) => run(flags.config, options));
      await showResults(results, flags);
    });
}

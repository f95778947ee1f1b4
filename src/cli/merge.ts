import type { Command } from 'commander';
import { type Flags, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { showResults } from './show-results.js';

export function addMerge(program: Command): void {
  withFlags(program.command('merge'), ['out', 'json'])
    .description('put the shards of a run together, and write the reports')
    .argument('<files...>', 'the files of `run --shard`, or folders of them')
    .action(async (files: string[], flags: Flags) => {
      const { merge } = await import('../node/redraw.js');
      await showResults(await withProgress(flags, (options) => merge(files, options)), flags);
    });
}

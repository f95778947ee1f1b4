import type { Command } from 'commander';
import { type Flags, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { showResults } from './show-results.js';

export function addReport(program: Command): void {
  withFlags(program.command('report'), ['out', 'json'])
    .description('draw the reports from a results file, without playing again')
    .argument('<results>', 'a results.json, or the folder that holds it')
    .action(async (file: string, flags: Flags) => {
      const { report } = await import('../node/redraw.js');
      await showResults(await withProgress(flags, (options) => report(file, options)), flags);
    });
}

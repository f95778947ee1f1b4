import type { Command } from 'commander';
import { type GoalFlags, goalOf, withGoalFlags } from './decisions.js';
import { type Flags, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { inform, printJson } from './terminal.js';

export function addSheet(program: Command): void {
  withGoalFlags(withFlags(program.command('sheet')), { required: false })
    .description('write one printable page to run the encounter from; with --escape, tune it first')
    .action(async (flags: Flags & Partial<GoalFlags>) => {
      const { sheet } = await import('../node/sheet.js');
      const page = await withProgress(flags, (options) => sheet(flags.config, { ...options, ...goalOf(flags) }));
      if (flags.json) return printJson(page);
      const { sheetOdds } = await import('../report/sheet/words.js');
      (await import('./section.js')).printSection(sheetOdds(page));
      inform(`\nThe sheet is ${page.file}. Open it in a browser, and print it.`);
    });
}

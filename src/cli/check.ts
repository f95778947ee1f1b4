import { type Command, Option } from 'commander';
import type { Section } from '../report/section.js';
import { type Flags, parseNumber, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { print, printJson } from './terminal.js';

const EXPECTATION_FAILED = 1;

interface CiFlags extends Flags {
  readonly markdown?: boolean;
  readonly failOnChange?: boolean;
}

const markdownFlag = () => new Option('--markdown', 'print Markdown, for a job summary or a comment').conflicts('json');

async function show(section: Section, { markdown }: CiFlags): Promise<void> {
  if (markdown) print((await import('../report/markdown.js')).sectionMarkdown(section));
  else (await import('./section.js')).printSection(section);
}

export function addCheck(program: Command): void {
  withFlags(program.command('check'))
    .description('hold each study to its `expect`, and exit 1 if a limit is broken')
    .option('--max-trials <count>', 'the most trials for a cell that is near a limit (default: 1,000,000)', parseNumber)
    .option('--strict', 'fail a limit that is still too close to call at --max-trials')
    .addOption(markdownFlag())
    .action(async (flags: CiFlags) => {
      const { check } = await import('../node/check.js');
      const checked = await withProgress(flags, (options) => check(flags.config, options));
      if (!checked.passed) process.exitCode = EXPECTATION_FAILED;
      if (flags.json) printJson(checked);
      else await show((await import('../report/findings/check.js')).checkSection(checked), flags);
    });
}

export function addDiff(program: Command): void {
  withFlags(program.command('diff'), ['out', 'json'])
    .description('compare two results files, and tell real changes from noise')
    .argument('<old>', 'a results.json')
    .argument('<new>', 'another')
    .option('--fail-on-change', 'exit 1 if a cell changed by more than noise, or was added or removed')
    .addOption(markdownFlag())
    .action(async (before: string, after: string, flags: CiFlags) => {
      const { diff } = await import('../node/diff.js');
      const found = await diff(before, after, { out: flags.json ? undefined : flags.out });
      if (flags.failOnChange && found.changed) process.exitCode = EXPECTATION_FAILED;
      if (flags.json) printJson(found);
      else await show((await import('../report/findings/diff.js')).diffSection(found), flags);
    });
}

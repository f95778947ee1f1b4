import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Range } from '../analysis/axes.js';
import type { TuneOptions } from '../analysis/tune.js';
import type * as Decisions from '../node/decisions.js';
import { PAGE_FILE } from '../report/signature.js';
import { type Flags, parseNumber, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { inform, printJson } from './terminal.js';

interface DecisionFlags extends Flags {
  readonly report: boolean;
}

/** Takes 0.75 and 75%. A bare 75 is refused, since a bare 1 could then mean either. */
function parseShare(text: string): number {
  const isPercent = text.trimEnd().endsWith('%');
  // Moving the point in the text, not dividing, makes 5.7% the very number that 0.057 is.
  const share = Number(isPercent ? `${parseNumber(text.replace(/%\s*$/, '')).toFixed(10)}e-2` : parseNumber(text));
  if (share >= 0 && share <= 1) return share;
  throw new InvalidArgumentError('Give a share from 0 to 1, such as 0.75, or a percentage, such as 75%.');
}

function parseRange(text: string): Range {
  const [, from, to] = /^\s*([+-]?\d*\.?\d+)\s*(?:\.{2,3}|to|[-–:])\s*([+-]?\d*\.?\d+)\s*$/.exec(text) ?? [];
  if (!from) throw new InvalidArgumentError('Write it like 10..20 or -5..5.');
  return { from: Number(from), to: Number(to) };
}

/** Prints the answer, and only then draws the report, which takes longer than many answers do. */
async function answer<Options, Answer extends { study: string }>(
  pick: (decisions: typeof Decisions) => Decisions.Decision<Options, Answer>,
  flags: Options & DecisionFlags,
): Promise<void> {
  const decisions = await import('../node/decisions.js');
  const out = flags.report && !flags.json ? flags.out : undefined;
  const decided = await withProgress(flags, (options) =>
    decisions.decide(pick(decisions), flags.config, { ...flags, ...options, out }),
  );
  if (flags.json) return printJson(decided.answer);
  const finding = await decided.finding();
  (await import('./section.js')).printSection(finding.section);
  if (out === undefined) return;
  const { addFindings } = await import('../node/reports.js');
  await withProgress(flags, ({ signal }) => addFindings(out, [finding], signal));
  inform(`\nThe charts are in ${join(out, PAGE_FILE)}.`);
}

function addDecision(program: Command, name: string, description: string, trials: string): Command {
  return withFlags(program.command(name), [
    'config',
    'study',
    'strategy',
    'at',
    'party',
    'seed',
    'workers',
    'out',
    'json',
  ])
    .description(description)
    .option('--no-report', 'print the answer, and write no files')
    .option('--trials <count>', trials, parseNumber);
}

export type GoalFlags = TuneOptions & { readonly step?: number };

/** The flags that say what to tune for, which `sheet` takes too. */
export function withGoalFlags(command: Command, { required }: { required: boolean }): Command {
  const wanted = new Option('--escape <rate>', 'the escape rate you want, such as 0.75 or 75%');
  return command
    .addOption(wanted.argParser(parseShare).makeOptionMandatory(required))
    .option('--max-loss <rate>', 'the highest chance of losing a character, such as 5%', parseShare)
    .option('--vary <axis>', 'dcShift (the default), size, level, or a setting such as rules.gallop.dc')
    .option('--range <from..to>', "the values to search (default: the setting's sensible range)", parseRange)
    .option('--step <size>', "the gap between values (default: the setting's own)", parseNumber)
    .option('--tolerance <rate>', 'values this near in merit are tied (default: 0.2%)', parseShare);
}

export const goalOf = ({ range, step }: Partial<GoalFlags>) =>
  step === undefined ? {} : { range: { ...range, step } };

export function addDecisions(program: Command): void {
  const tune = addDecision(
    program,
    'tune',
    'find the DCs, or any other number, that give the odds you want',
    'the most trials for one value (default: 1,000,000)',
  );
  withGoalFlags(tune, { required: true }).action((flags: DecisionFlags & GoalFlags) =>
    answer(({ tuning }) => tuning, { ...flags, ...goalOf(flags) }),
  );

  addDecision(
    program,
    'compare',
    'rank the strategies, and map where each is viable',
    'the most trials for one strategy (default: 1,000,000)',
  )
    .option('--margin <rate>', 'a gap in escapes too small to matter (default: 1%)', parseShare)
    .option('--close <rate>', 'how far behind the best is still viable (default: 5%)', parseShare)
    .option('--independent', 'give each strategy dice of its own, in place of paired trials')
    .option('--no-map', 'leave out the viability map over the sweep')
    .action((flags: DecisionFlags) => answer(({ comparing }) => comparing, flags));

  addDecision(
    program,
    'optimize',
    "search a strategy's parameters for the most escapes",
    'fresh trials to judge the winner on (default: 40,000)',
  ).action((flags: DecisionFlags) => answer(({ optimizing }) => optimizing, flags));

  addDecision(
    program,
    'sensitivity',
    'rank settings and readings by how far they move the odds',
    'trials for each change (default: 20,000)',
  ).action((flags: DecisionFlags) => answer(({ probing }) => probing, flags));
}

import { type Command, Option } from 'commander';
import colours from 'picocolors';
import type { Replay } from '../engine/replay.js';
import { paramsInWords } from '../study/study.js';
import { type Flags, parseNumber, withFlags } from './flags.js';
import { withProgress } from './progress.js';
import { plain, print, printJson } from './terminal.js';

interface ReplayFlags extends Flags {
  readonly trial?: number;
  readonly worst?: boolean;
}

const STYLES: Partial<Record<string, (text: string) => string>> = {
  choice: colours.cyan,
  dying: colours.yellow,
  dead: colours.red,
  outcome: colours.bold,
  shift: colours.dim,
};

function told({ study, strategy, params, trial, events, pcs, damage }: Replay): string {
  const at = Object.keys(params).length > 0 ? `, at ${paramsInWords(params)}` : '';
  const lines = [colours.bold(plain(`Trial ${trial} of ${study}, playing ${strategy}${at}`))];
  for (const [index, { round, kind, text }] of events.entries()) {
    if (round !== (events[index - 1]?.round ?? 0)) lines.push('', colours.bold(`Round ${round}`));
    lines.push(`  ${(STYLES[kind] ?? String)(plain(text))}`);
  }
  const fates = pcs.map(
    ({ name, hp, maxHp, dead, lost }) => `${name} ${dead ? 'dead' : lost ? 'lost' : `${hp}/${maxHp}`}`,
  );
  return [...lines, '', plain(`The party took ${damage} damage. ${fates.join(', ')}.`)].join('\n');
}

export function addReplay(program: Command): void {
  const flags = ['config', 'study', 'strategy', 'at', 'party', 'seed', 'trials', 'workers', 'json'] as const;
  withFlags(program.command('replay'), [...flags])
    .description('tell one trial round by round, with every die')
    .addOption(new Option('--trial <k>', 'this trial, counted from 0').argParser(parseNumber))
    .addOption(new Option('--typical', 'a trial like most (the default)').conflicts(['trial', 'worst']))
    .addOption(new Option('--worst', "the worst of the cell's trials").conflicts('trial'))
    .action(async (flags: ReplayFlags) => {
      const { replay } = await import('../node/replay.js');
      const trial = flags.worst ? 'worst' : flags.trial;
      const night = await withProgress(flags, (options) => replay(flags.config, { ...options, trial }));
      if (flags.json) printJson(night);
      else print(told(night));
    });
}

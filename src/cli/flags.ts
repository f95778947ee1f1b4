import { type Command, InvalidArgumentError, Option } from 'commander';
import type { SessionOptions } from '../node/session.js';
import type { Params } from '../study/study.js';

/** What the flags that commands share are read into. */
export interface Flags extends Omit<SessionOptions, 'signal' | 'onProgress'> {
  readonly config?: string;
  readonly json?: boolean;
  readonly out?: string;
}

/** Takes 1e6, 1_000_000 and 1,000,000 too. */
export function parseNumber(text: string): number {
  const number = Number(text.replace(/[_,](?=\d{3}(\D|$))/g, ''));
  if (text.trim() === '' || !Number.isFinite(number)) throw new InvalidArgumentError('Give a number.');
  return number;
}

function parseAt(text: string, earlier: Params = {}): Params {
  const pairs = text.split(/,(?=\s*[\w.]+\s*=)/).map((pair) => {
    const [, axis, value] = /^\s*([^=]+?)\s*=\s*(.+?)\s*$/.exec(pair) ?? [];
    if (!axis) throw new InvalidArgumentError('Write it like size=5,level=3.');
    return [axis, parseValue(value)];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

/** A number, a flag or a JSON list as itself, and anything else, such as 2d6, as text. */
function parseValue(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\+/, ''));
  } catch {
    return text;
  }
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

const FLAGS = {
  config: () => new Option('-c, --config <file>', 'a .ts, .js, .json or .yaml config (default: sim.config.ts)'),
  study: () => new Option('--study <name>', 'only this study; may be repeated').argParser(collect),
  strategy: () => new Option('--strategy <name>', 'only this strategy; may be repeated').argParser(collect),
  at: () => new Option('--at <axis=value,…>', 'hold axes at these values, such as size=5,level=3').argParser(parseAt),
  party: () => new Option('--party <paths...>', "character files or folders, in place of the config's party"),
  seed: () => new Option('--seed <text>', "in place of the config's seed"),
  trials: () => new Option('--trials <count>', 'trials a cell').argParser(parseNumber),
  workers: () => new Option('--workers <count>', 'worker threads (default: one a core)').argParser(parseNumber),
  out: () => new Option('--out <folder>', 'where the reports go').default('reports'),
  json: () => new Option('--json', 'print one JSON value, and write no files'),
};

export type FlagName = keyof typeof FLAGS;

/** Adds shared flags to a command: the ones named, or all. */
export function withFlags(command: Command, names = Object.keys(FLAGS) as FlagName[]): Command {
  for (const name of names) command.addOption(FLAGS[name]());
  return command;
}

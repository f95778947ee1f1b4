import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Results, StudyConfig } from 'outrun-sim';

export type Row = Record<string, string | number>;

const BIN = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error('usage',JSON.stringify(process.resourceUsage())))";

const folder = mkdtempSync(join(tmpdir(), 'outrun-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** Writes a file into the folder that commands run in, and returns its name. An object is written as JSON. */
export function file(name: string, content: string | object): string {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return name;
}

export const configOf = (...studies: StudyConfig[]): string => file('config.json', { seed: 'bench', studies });

/** One whole run of the command, start-up included. */
export function outrun(...args: (string | number)[]) {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, BIN, ...args.map(String)], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`outrun ${args.join(' ')} exited ${status}: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse([...stderr.matchAll(/^usage (.+)$/gm)].at(-1)?.[1] ?? '');
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return {
    seconds: (performance.now() - began) / 1000,
    cpuSeconds,
    megabytes: Math.round(usage.maxRSS / 1024),
    stdout,
  };
}

/** The quickest of a few runs, since noise only ever adds time. */
export function quickest(times: number, ...args: (string | number)[]) {
  return Array.from({ length: times }, () => outrun(...args)).reduce((a, b) => (b.seconds < a.seconds ? b : a));
}

/** How fast `run` plays a config, less the time of the same run at one trial a cell. */
export function throughput(config: string, workers: number, ...flags: (string | number)[]) {
  const args = ['run', '--json', '--config', config, '--workers', workers, ...flags];
  const whole = quickest(2, ...args);
  const seconds = whole.seconds - quickest(2, ...args, '--trials', 1).seconds;
  const cells = (JSON.parse(whole.stdout) as Results).studies.flatMap((study) => study.cells);
  const trials = cells.reduce((sum, cell) => sum + cell.trials, 0);
  const rounds = cells.reduce((sum, cell) => sum + cell.trials * (cell.rounds.mean ?? 0), 0);
  return { trialsASecond: trials / seconds, roundsASecond: rounds / seconds, megabytes: whole.megabytes };
}

export const thousands = (rate: number): string => `${Math.round(rate / 1000)}k`;
export const fixed = (value: number): number => Number(value.toFixed(2));

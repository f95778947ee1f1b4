import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { expectRefusal, folderWith, outrun, ROOT, textOf } from '../support/cli.js';

const study = { encounter: 'crossing', strategies: ['always-gallop'], trials: 2000, absenceTrials: 0 };
const expecting = (escapeRate, more) => ({ studies: [{ ...study, expect: [{ escapeRate }], ...more }] });

describe('outrun check', () => {
  test('exits 1 on a broken limit, and writes Markdown and a chart in which names stay text', () => {
    const folder = folderWith({ 'sim.config.json': expecting({ max: 0.05 }, { name: 'a|b <i>*c*' }) });
    const { status, stdout } = outrun(folder, 'check', '--markdown');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^## Expectations\n\n\*\*Failed: 1 of 1 limit is broken/);
    expect(stdout).toContain('| Broken | a\\|b \\<i>\\*c\\* | always-gallop | Escapes | at most 5% |');
    expect(textOf(folder, 'reports', 'check.md')).toContain(stdout.trim());
    expect(textOf(folder, 'reports', 'index.html')).toContain('Rates against their limits');
  });

  test.each([
    [{ min: 0.05 }, 0, true],
    [{ max: 0.05 }, 1, false],
  ])('--json for %j exits %d, and writes nothing', (limits, status, passed) => {
    const folder = folderWith({ 'sim.config.json': expecting(limits) });
    const result = outrun(folder, 'check', '--json');
    expect([result.status, JSON.parse(result.stdout).passed]).toEqual([status, passed]);
    expect(existsSync(join(folder, 'reports'))).toBe(false);
  });

  test('exits 2 with nothing to check', () => {
    const result = outrun(folderWith({ 'sim.config.json': { studies: [study] } }), 'check');
    expectRefusal(result, 'has no `expect`');
  });

  test("keeps a check.md that is the user's own", () => {
    const folder = folderWith({ 'sim.config.json': expecting({ min: 0.05 }), 'reports/check.md': 'Mine' });
    expect(outrun(folder, 'check').status).toBe(2);
    expect(textOf(folder, 'reports', 'check.md')).toBe('Mine');
  });
});

test('outrun diff exits 1 only when asked to, and 2 on a file that is not results', () => {
  const folder = folderWith({ 'sim.config.json': { studies: [study] } });
  const played = (...flags) => outrun(folder, 'run', '--json', ...flags).stdout;
  const files = folderWith({ old: played(), new: played('--at', 'dcShift=4'), config: { studies: [study] } });
  expect(outrun(files, 'diff', 'old', 'new')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^1 of 1 cell changed/),
  });
  expect(outrun(files, 'diff', 'old', 'new', '--fail-on-change', '--json').status).toBe(1);
  expect(outrun(files, 'diff', 'old', 'old', '--fail-on-change').status).toBe(0);
  const saved = folderWith({ 'results.json': textOf(files, 'old') });
  expect(outrun(files, 'diff', saved, 'old', '--fail-on-change').status).toBe(0);
  expectRefusal(outrun(files, 'diff', 'old', 'config'), /^config: /);
});

test('the commands of the example workflow work together', () => {
  const { env, jobs } = parse(textOf(ROOT, 'examples', 'workflows', 'balance.yml'));
  const folder = folderWith({
    'sim.config.json': expecting({ min: 0.05 }),
    'old.json': expecting({ min: 0.05 }, { dcShift: 4 }),
  });
  const commandsOf = ({ steps }) =>
    steps.flatMap(({ run = '' }) => [...run.matchAll(/outrun ([^>\n]+)/g)].map(([, args]) => args.trim()));
  const expanded = (arg) =>
    arg.endsWith('/*.json') ? readdirSync(join(folder, arg, '..')).map((name) => join(arg, '..', name)) : arg;
  const perform = (command) => {
    const { status, stdout, stderr } = outrun(folder, ...command.split(' ').flatMap(expanded));
    expect(status, `${command}: ${stderr}`).toBe(0);
    return stdout;
  };

  expect(commandsOf(jobs.check).map(perform).join()).toContain('**Passed');
  for (const shard of jobs.play.strategy.matrix.shard) {
    const play = commandsOf(jobs.play)[0].replace('"$SHARD/$SHARDS"', `${shard}/${env.SHARDS}`);
    // The later --out stands in for uploading and downloading.
    perform(`${play} --out shards/new`);
    perform(`${play} --out shards/old --config old.json`);
  }
  expect(commandsOf(jobs.report).map(perform).at(-1)).toMatch(/^## What changed\n\n\*\*1 of 1 cell changed/);
  expect(textOf(folder, 'reports', 'diff.md')).toContain('| crossing | rules.gallop.dc | 17 | 13 |');
});

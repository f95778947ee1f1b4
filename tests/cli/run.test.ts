import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BIN, expectRefusal, folderWith, outrun, outrunJson } from '../support/cli.js';
import { filesIn } from '../support/reports.js';

const small = { encounter: 'crossing', party: { size: 3, level: 4 }, strategies: ['always-gallop'], trials: 200 };

/** A config with a strategy of its own, in a second file of TypeScript. */
const withStrategy = (move, trials = 200) => ({
  'mine.ts': `
    import { breakOut, crossing, type CrossingView, defineStrategy, gallop, NORTH } from 'outrun-sim/kit';
    export default defineStrategy(crossing, {
      name: 'mine',
      summary: 'My own.',
      move(view: CrossingView) { ${move}; return gallop(NORTH); },
      fight: () => breakOut(NORTH),
    });`,
  'sim.config.ts': `
    import { defineConfig } from 'outrun-sim';
    import mine from './mine.js';
    export default defineConfig({
      studies: [{ ...${JSON.stringify(small)}, strategies: [mine, 'always-gallop'], trials: ${trials} }],
    });`,
});

test('1, 2 and 5 workers give identical bytes', () => {
  const studies = [
    { encounter: 'crossing', sweep: { size: [2, 5], dcShift: [0, 2] }, trials: 1500 },
    { encounter: 'chase', precision: 0.015 },
    { encounter: 'stampede', strategies: ['always-dash+habits'], trials: 40_000 },
  ];
  const folder = folderWith({ 'sim.config.json': { seed: 7, studies } });
  const [one, ...others] = [1, 2, 5].map((workers) => outrun(folder, 'run', '--json', '--workers', workers).stdout);
  expect(JSON.parse(one).studies).toHaveLength(3);
  for (const other of others) expect(other === one).toBe(true);
  expect(outrun(folder, 'run', '--json', '--seed', 8).stdout === one).toBe(false);
  expect(readdirSync(folder)).toEqual(['sim.config.json']);
});

test('YAML, JSON and JavaScript configs mean the same, with a byte-order mark and CRLF too', () => {
  const folder = folderWith({
    'a.json': `\uFEFF${JSON.stringify({ studies: [{ ...small, rules: { exhaustion: '2024' } }] })}`,
    'b.js': `export default ${JSON.stringify({ studies: [{ ...small, rules: { exhaustion: '2024' } }] })}`,
    'c.yaml':
      '\uFEFFstudies:\r\n- encounter: crossing\r\n  party: {size: 3, level: 4}\r\n  strategies: [always-gallop]\r\n  trials: 200\r\n  sweep:\r\n  rules:\r\n    exhaustion: 2024\r\n',
  });
  const [json, ...others] = ['a.json', 'b.js', 'c.yaml'].map((file) => outrunJson(folder, 'run', '--config', file));
  for (const other of others) expect(other).toEqual(json);
});

test("a user's TypeScript strategy plays on the pool, in a folder with no node_modules", () => {
  const [mine, ours] = outrunJson(folderWith(withStrategy('')), 'run', '--workers', 2).studies[0].cells;
  expect(mine.strategy).toBe('mine');
  expect(mine.damage).toEqual(ours.damage);
});

test('what a config or a strategy prints does not spoil the JSON', () => {
  const files = withStrategy("if (view.round === 1) console.log('hello')", 2);
  files['sim.config.ts'] += "\nconsole.log('loading');";
  expect(outrunJson(folderWith(files), 'run').studies).toHaveLength(1);
});

describe('bad input exits 2 with a message', () => {
  const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`).join('\n');
  test.each([
    [{}, [], /no sim\.config\.ts .*outrun init/],
    [{}, ['--config', 'gone.yaml'], /gone\.yaml: cannot be read/],
    [{ 'sim.config.json': '{\n"studies": [],\n}' }, [], /not valid JSON at line 3/],
    [{ 'sim.config.yaml': 'studies:\n  - a: [' }, [], /not valid YAML.*line 2/],
    [{ 'sim.config.yaml': `a0: &a0 x\n${bomb}` }, [], /alias/],
    [{ 'sim.config.ts': 'export default {' }, [], /sim\.config\.ts: could not be loaded/],
    [{ 'sim.config.ts': "import './gone.js'; export default {}" }, [], /could not be loaded.*gone/],
    [{ 'sim.config.ts': 'export const config = {}' }, [], /no default export/],
    [{ 'sim.config.json': { studies: [small] } }, ['--trials', 'many'], /--trials.*Give a number/],
    [{ 'sim.config.json': { studies: [small] } }, ['--workers', '0'], /--workers: must be at least 1/],
    [{ 'sim.config.json': { studies: [small] } }, ['--at', 'levl=3'], /Did you mean "level"/],
    [{ 'sim.config.json': { studies: [small] } }, ['--study', 'crosing'], /Did you mean "crossing"/],
    [{ 'sim.config.json': { studies: [small] } }, ['--shard', '4/3'], /--shard: must be K\/N/],
  ])('%j %j', (files, flags, message) => {
    expectRefusal(outrun(folderWith(files), 'run', ...flags), message);
  });
});

describe('a fault ends the run, and leaves the last reports whole', () => {
  let oldReports: Record<string, string> | undefined;

  function withOldReports(files) {
    if (!oldReports) {
      const first = folderWith({ 'sim.config.json': { studies: [small] } });
      expect(outrun(first, 'run', '--workers', 1).status).toBe(0);
      oldReports = filesIn(join(first, 'reports'));
    }
    const copies = Object.entries(oldReports).map(([path, text]) => [join('reports', path), text]);
    const folder = folderWith({ ...files, ...Object.fromEntries(copies) });
    return { folder, untouched: () => expect(filesIn(join(folder, 'reports'))).toEqual(oldReports) };
  }

  test.each([
    [
      "if (view.round === 3) throw new Error('oops')",
      /"mine" failed in study "crossing", trial \d+, round 3: oops \(mine\.ts:6\)/,
    ],
    ['while (view.round === 2);', /"mine" was stopped in study "crossing", trial \d+, round 2.*endless loop/],
    ['process.exit(3)', /A worker died while playing "mine"/],
  ])('%s', (move, message) => {
    const { folder, untouched } = withOldReports(withStrategy(move));
    expectRefusal(outrun(folder, 'run', '--workers', 1), message);
    untouched();
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C', async () => {
    const { folder, untouched } = withOldReports({ 'sim.config.json': { studies: [{ ...small, trials: 1e11 }] } });
    const child = spawn(process.execPath, [BIN, 'run', '--workers', '2'], { cwd: folder });
    let stderr = '';
    child.stderr.on('data', (chunk) => {
      stderr += chunk;
    });
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([130, null]);
    expect(stderr).toMatch(/of 100,000,0\d\d,\d{3} trials.*Interrupted/s);
    untouched();
  });
});

test.runIf(process.platform === 'linux')('a folder that cannot be made is refused, whoever asks', () => {
  const folder = folderWith({ 'sim.config.json': { studies: [small] } });
  const { status, stderr } = outrun(folder, 'run', '--out', '/proc/outrun');
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot be written there') });
});

test('a closed pipe is no fault', async () => {
  const child = spawn(process.execPath, [BIN, 'run', '--json'], {
    cwd: folderWith({ 'sim.config.json': { studies: [small] } }),
  });
  child.stdout.destroy();
  const stderr = child.stderr.toArray();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect((await stderr).join('')).not.toMatch(/EPIPE/);
});

test('replay --worst is the worst trial of the run, and --typical ends as most do', () => {
  const folder = folderWith({ 'sim.config.json': { studies: [small] } });
  const [{ cells, replays }] = outrunJson(folder, 'run').studies;
  const [worst, typical] = ['--worst', '--typical'].map((flag) => outrunJson(folder, 'replay', flag));
  expect({ typical, worst }).toEqual(replays);
  expect(worst.pcs.some(({ lost }) => lost)).toBe(true);
  expect(cells[0].outcomes[typical.outcome]).toBe(Math.max(...Object.values(cells[0].outcomes)));
  expect(outrun(folder, 'replay', '--trial', worst.trial).stdout).toMatch(
    /Round 1\n.*gallops north.*Animal Handling \d+/s,
  );
});

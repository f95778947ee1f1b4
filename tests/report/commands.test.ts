import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { merge, OutrunError, report, run } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { checkResults } from '../../src/analysis/results-schema.js';
import { resultsCsv } from '../../src/report/csv.js';
import { composeReport } from '../../src/report/report.js';
import { BIN, expectRefusal, folderWith, outrun } from '../support/cli.js';
import { awkwardConfig, crossingConfig, filesIn } from '../support/reports.js';

const shardsOf = (config, count) =>
  Promise.all(Array.from({ length: count }, (_, i) => run(config, { workers: 1, shard: { index: i + 1, count } })));

test('run prints what it found; shards in one folder merge into the same bytes; report draws them again', () => {
  const [fixed] = crossingConfig({ sweep: { dcShift: [-1, 0] }, trials: 601 }).studies;
  const precise = {
    ...fixed,
    name: 'precise',
    sweep: { level: [2, 4] },
    trials: undefined,
    precision: 0.02,
    absenceTrials: 50,
  };
  const folder = folderWith({ 'sim.config.json': { studies: [fixed, precise] } });
  const whole = outrun(folder, 'run', '--workers', 1);
  expect(whole.stdout).toMatch(/^crossing\nPlaying steer-around, the party escapes on \d.*Easier and harder.*precise/s);
  expect(whole.stderr).toContain(join('reports', 'index.html'));

  for (const shard of ['2/2', '1/2']) outrun(folder, 'run', '--shard', shard, '--out', 'parts', '--workers', 1);
  expect(Object.keys(filesIn(join(folder, 'parts')))).toEqual([
    'results.shard-1-of-2.json',
    'results.shard-2-of-2.json',
  ]);
  expect(outrun(folder, 'merge', 'parts', '--out', 'merged').stdout).toBe(whole.stdout);
  expect(outrun(folder, 'report', join('reports', 'results.json'), '--out', 'again').stdout).toBe(whole.stdout);
  for (const out of ['merged', 'again']) expect(filesIn(join(folder, out))).toEqual(filesIn(join(folder, 'reports')));
});

test.each(['crossing', 'chase', 'stampede'])(
  'shards of a %s merge in any order, even with more shards than trials',
  async (encounter) => {
    for (const trials of [3, 700]) {
      const config = { studies: [{ encounter, trials }] };
      const merged = await merge((await shardsOf(config, 5)).toReversed());
      expect(JSON.stringify(merged)).toBe(JSON.stringify(await run(config, { workers: 1 })));
    }
  },
);

test('missing, repeated and mismatched shards are refused by name', async () => {
  const [a, b] = await shardsOf(crossingConfig(), 2);
  const [, other] = await shardsOf(crossingConfig({ trials: 100 }), 2);
  const folder = folderWith({ 'a.json': a, 'copy.json': a, 'b.json': b, 'other.json': other });
  const merging = (...names) => merge(names.map((name) => join(folder, name)));
  await expect(merging('a.json')).rejects.toThrow('Missing shard 2/2');
  await expect(merging('a.json', 'b.json', 'copy.json')).rejects.toThrow(/repeated: .*a\.json and .*copy\.json/);
  await expect(merging('a.json', 'other.json')).rejects.toThrow(/other\.json and .*a\.json are from different runs/);
  await expect(merging('.')).rejects.toThrow('has no shards');
  expectRefusal(outrun(folder, 'report', 'b.json'), /^b\.json: is only shard 2\/2/);
});

test('--json writes no files, and never loads Vega', () => {
  const hook = `export const resolve = (name, context, next) => name.startsWith('vega') ? Promise.reject(new Error('loaded vega')) : next(name, context);`;
  const files = {
    'sim.config.json': crossingConfig(),
    'hook.mjs': hook,
    'register.mjs': "import { register } from 'node:module'; register('./hook.mjs', import.meta.url);",
  };
  const cwd = folderWith(files);
  const node = ['--import', pathToFileURL(join(cwd, 'register.mjs')).href, BIN, 'run', '--workers', '1'];
  const start = (...flags) => spawnSync(process.execPath, [...node, ...flags], { cwd, encoding: 'utf8' });
  expect(JSON.parse(start('--json').stdout).format).toBe(1);
  expect(Object.keys(filesIn(cwd)).sort()).toEqual(Object.keys(files).sort());
  expect(start().stderr).toContain('loaded vega');
});

test('names reach the terminal and the README as text, and never choose where a file goes', () => {
  const folder = folderWith({ 'sim.config.json': awkwardConfig() });
  const { stdout } = outrun(folder, 'run', '--workers', 1);
  const files = filesIn(folder);
  expect(stdout).toContain('Red Line');
  expect(stdout).not.toContain('\u001b');
  expect(files['reports/README.md']).toContain('| Mi\\|ra \\*\\*bold\\*\\* \\$x\\$ \\[link]\\(x) \\`code\\` \\&amp; |');
  expect(files['reports/README.md']).not.toMatch(/(?<!\\)<(img|script|\/)/);
  for (const path of Object.keys(files)) expect(path).toMatch(/^(sim\.config\.json|reports\/(charts\/)?\w[\w.-]*)$/);
});

describe('a results file is checked when it is read', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 500), /is not valid JSON/],
    ['a config', () => JSON.stringify(crossingConfig()), /does not hold Outrun's results/],
    [
      'of a later format',
      (text) => text.replace('"format":1', '"format":2'),
      /format 2, and this Outrun reads format 1/,
    ],
    [
      'misshapen',
      (text) => text.replace('"trials":200', '"trials":"many"'),
      /studies\[0\]\.cells\[0\]\.trials: must be/,
    ],
    ['inconsistent', (text) => text.replace('"trials":200', '"trials":201'), /do not add up/],
  ])('%s', async (_, spoil, message) => {
    const text = spoil(JSON.stringify(await run(crossingConfig(), { workers: 1 })));
    const error = await report(join(folderWith({ 'r.json': text }), 'r.json')).catch((error) => error);
    expect(error).toBeInstanceOf(OutrunError);
    expect(error.message).toMatch(message);
    expect(error.message).toContain('r.json');
  });

  test('whatever one value is changed to, it is refused or can be reported', async () => {
    const text = JSON.stringify(
      await run(crossingConfig({ sweep: { size: [2, 3], level: [3, 4], dcShift: [0, 1] }, trials: 10 }), {
        workers: 1,
      }),
    );
    const odd = fc.constantFrom(undefined, null, -1, 0, 1e15, '', 'x', [], {}, [null]);
    const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
    const property = fc.property(steps, odd, (steps, value) => {
      const data = JSON.parse(text);
      let [parent, key] = [data.studies, 0];
      for (const step of steps) {
        const keys = typeof parent[key] === 'object' ? Object.keys(parent[key] ?? {}) : [];
        if (keys.length > 0) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      parent[key] = value;
      try {
        const results = checkResults(JSON.parse(JSON.stringify(data)), 'r.json');
        composeReport({ results });
        resultsCsv(results);
      } catch (error) {
        if (!(error instanceof OutrunError)) throw error;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

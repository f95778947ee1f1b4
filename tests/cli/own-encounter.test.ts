import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, outrun, outrunJson, ROOT, textOf } from '../support/cli.js';

const EXAMPLE = join(ROOT, 'examples', 'mine');

function copyOfExample() {
  const folder = folderWith();
  cpSync(EXAMPLE, folder, { recursive: true });
  return folder;
}

test('the example is under 100 lines, on the public API alone', () => {
  const source = textOf(EXAMPLE, 'mine.ts');
  expect(source.split('\n').length).toBeLessThan(100);
  expect(new Set([...source.matchAll(/ from '(.+)'/g)].map(([, from]) => from))).toEqual(new Set(['outrun-sim/kit']));
});

test('outside the checkout, it is swept on the pool and reported, the same on any number of workers', () => {
  const folder = copyOfExample();
  expect(outrun(folder, 'run', '--trials', 1000, '--workers', 3).status).toBe(0);
  const results = JSON.parse(textOf(folder, 'reports', 'results.json'));
  expect(results.studies[0].cells).toHaveLength(27);
  expect(outrunJson(folder, 'run', '--trials', 1000, '--workers', 1)).toEqual(results);
  const page = textOf(folder, 'reports', 'index.html');
  for (const declared of [
    'The collapsing mine',
    'Buried',
    'Falling rock',
    'Rounds to spare',
    'Feet covered',
    'The party sprints.',
  ]) {
    expect(page.toLowerCase(), declared).toContain(declared.toLowerCase());
  }
});

test('it is tuned to the exact answer', () => {
  // With no warning the party walks 30 ft a round, and the roof holds for 1d6 + 5: 270 ft needs 9, a chance of 1 in 2.
  const { best } = outrunJson(
    copyOfExample(),
    'tune',
    '--vary',
    'rules.length',
    '--escape',
    0.52,
    '--at',
    'rules.warning=0',
  );
  expect(best.params['rules.length']).toBe(270);
  expect(best.escapeRate.value).toBeCloseTo(0.5, 1);
});

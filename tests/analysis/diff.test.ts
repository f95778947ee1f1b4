import { diff, run } from 'outrun-sim';
import { expect, test } from 'vitest';
import { diffSection } from '../../src/report/findings/diff.js';
import { coinConfig } from '../support/coin.js';

const between = async (before, after) => diff(await run(before), await run(after));
const verdicts = ({ studies }) => studies[0].cells.map(({ verdict }) => verdict);

test('the same results are identical, in whatever order their axes come', async () => {
  const [level, percent] = [{ level: [4, 5] }, { 'rules.percent': [50, 60] }];
  const found = await between(
    coinConfig({ sweep: { ...level, ...percent } }),
    coinConfig({ sweep: { ...percent, ...level } }),
  );
  expect(found.changed).toBe(false);
  expect(verdicts(found)).toEqual(Array(8).fill('identical'));
  expect(diffSection(found).finding).toBe('No figure moved in the 8 cells compared.');
});

test('a real change is found, with its size and the edit behind it', async () => {
  const found = await between(
    coinConfig({ trials: 5000 }),
    coinConfig({ trials: 8000, rules: { percent: 42 } }, 'other'),
  );
  const [{ cells, edits }] = found.studies;
  const { escapeRate, damage } = cells[0].shifts;
  expect(found.changed).toBe(true);
  expect([escapeRate.real, damage.real]).toEqual([true, false]);
  expect(escapeRate.change.low).toBeLessThan(-0.08);
  expect(escapeRate.change.high).toBeGreaterThan(-0.08);
  expect(edits).toEqual([{ path: 'rules.percent', before: 50, after: 42 }]);
  expect(diffSection(found).finding).toMatch(/^2 of 2 cells changed.*escape rate of heads in coin, by −\d+ points/);
});

test('over many cells, a new seed alone shows a change in at most 5% of diffs', async () => {
  // Each study has a seed of its own, so the 20 of one side err independently.
  const sideOf = async (name) => {
    const runs = await Promise.all(
      Array.from({ length: 20 }, (_, i) => run(coinConfig({ name: `study ${i}`, trials: 300 }, `${name} ${i}`))),
    );
    return { ...runs[0], studies: runs.flatMap(({ studies }) => studies) };
  };
  const sides = await Promise.all(Array.from({ length: 12 }, (_, side) => sideOf(side)));
  const diffs = await Promise.all(sides.flatMap((side, i) => sides.slice(0, i).map((other) => diff(side, other))));
  const quiet = diffs.filter(({ changed }) => !changed);
  expect(quiet.length / diffs.length).toBeGreaterThanOrEqual(0.95);
  expect(diffSection(quiet[0]).notes.join()).toMatch(
    /moved only within noise: a change in escapes of under about 1\d points/,
  );
});

test('cells and studies that only one side has are listed', async () => {
  const before = coinConfig({ sweep: { level: [4, 5] } });
  const after = coinConfig({ sweep: { level: [5, 6] } });
  before.studies.push({ ...before.studies[0], name: 'dropped' });
  const found = await between(before, after);
  expect(found.changed).toBe(true);
  expect(found.studies).toMatchObject([
    { name: 'coin', added: Array(2).fill({ params: { level: 6 } }), removed: Array(2).fill({ params: { level: 4 } }) },
    { name: 'dropped', cells: [], added: [], removed: { length: 4 } },
  ]);
  expect(diffSection(found).finding).toMatch(/2 cells were added and 6 cells were removed\.$/);
});

test('a shard is refused', async () => {
  const shard = await run(coinConfig(), { shard: { index: 1, count: 2 } });
  await expect(diff(await run(coinConfig()), shard)).rejects.toThrow(/new results: is only shard 1\/2.*outrun merge/);
});

import { describe, expect, test } from 'vitest';
import { playCells } from '../../src/analysis/race.js';
import { tuneStudy } from '../../src/analysis/tune.js';
import { cellAt } from '../../src/study/cells.js';
import { analyse, jumper, leapConfig, seeds } from './leap.js';

const tuneLedge = (rules, options, seed) =>
  analyse(tuneStudy, leapConfig({ rules }, seed), { vary: 'rules.ledge', ...options });
const ledgeOf = (cell) => cell.params['rules.ledge'];

test('finds the nearest value, above or below, on a curve that is not monotonic', async () => {
  const odds = [0.9, 0.7, 0.3, 0.8, 0.2, 0.5, 0.76, 0.1, 0.95, 0.4];
  expect(ledgeOf((await tuneLedge({ odds }, { escape: 0.75 })).best)).toBe(6);
  expect(ledgeOf((await tuneLedge({ odds }, { escape: 0.72 })).best)).toBe(1);
});

test('separates a near tie across the target, and spends its trials on those two', async () => {
  for (const seed of seeds(10)) {
    const odds = [0.95, 0.9, 0.78, 0.714, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1];
    const { best, cells, trials } = await tuneLedge({ odds }, { escape: 0.75 }, seed);
    expect(ledgeOf(best)).toBe(2);
    expect(cells[2].trials + cells[3].trials).toBeGreaterThan(0.8 * trials);
  }
});

test('a true tie stops within a tenth of an exhaustive sweep, and names the rival', async () => {
  const { best, rivals, trials } = await tuneLedge({ odds: [0.8, 0.7, 0.2] }, { escape: 0.75 });
  expect([ledgeOf(best), ...rivals].sort()).toEqual([0, 1]);
  expect(trials).toBeLessThanOrEqual(300_000);
});

test('a setting that changes nothing is left as it is', async () => {
  const { best, trials } = await analyse(tuneStudy, leapConfig(), { vary: 'scenery', escape: 0.52 });
  expect(best.params).toEqual({ 'rules.scenery': 3 });
  expect(trials).toBeLessThan(200_000);
});

test('passes over nearer values that lose too many PCs, however narrowly', async () => {
  for (const seed of seeds(5)) {
    const rules = { odds: [0.75, 0.77, 0.79, 0.9], risks: [0.2, 0.053, 0.047, 0] };
    expect(ledgeOf((await tuneLedge(rules, { escape: 0.75, maxLoss: 0.05 }, seed)).best)).toBe(2);
  }
});

test('says when no value is within the limit, when the nearest is far off, and when a loss is too near to call', async () => {
  const rules = { odds: [0.3, 0.4], risks: [0.2, 0.1] };
  const none = { verdict: 'none', best: null, settings: null, others: [] };
  expect(await tuneLedge(rules, { escape: 0.4, maxLoss: 0.05 })).toMatchObject(none);
  expect(await tuneLedge(rules, { escape: 0.75 })).toMatchObject({ verdict: 'far-off' });
  expect(await tuneLedge(rules, { escape: 0.42 })).toMatchObject({ verdict: 'found', borderline: [] });
  expect(await tuneLedge(rules, { escape: 0.4, maxLoss: 0.1 })).toMatchObject({ borderline: [1] });
});

test('skips the values that the rules refuse', async () => {
  const { cells, skipped } = await tuneLedge({ odds: [0.3, 0.4] }, { escape: 0.4, range: { from: -1, to: 2 } });
  expect(cells.map(ledgeOf)).toEqual([0, 1]);
  expect(skipped).toEqual([
    { value: -1, reason: expect.stringContaining('at least 0') },
    { value: 2, reason: expect.stringContaining('no such ledge') },
  ]);
});

test('varies dcShift unless told, and shows how the other strategies fare there', async () => {
  const config = leapConfig({ strategies: [jumper('plain'), jumper('bold', 0.2)] });
  const { best, others, settings } = await analyse(tuneStudy, config, { escape: 0.65 });
  expect([best.strategy, settings]).toEqual(['plain', { dcShift: -3 }]);
  expect(others).toMatchObject([{ strategy: 'bold', escapeRate: { value: expect.closeTo(0.85, 1) } }]);
});

test('steps through fractions without stray digits', async () => {
  const { cells } = await analyse(tuneStudy, leapConfig(), {
    vary: 'odds[0]',
    escape: 0.3,
    range: { from: 0.1, to: 0.4 },
  });
  expect(cells.map(({ params }) => params['rules.odds.0'])).toEqual([0.1, 0.2, 0.3, 0.4]);
});

test.each([
  [{ vary: 'rules.wnd' }, /Did you mean "rules.wind"/],
  [{ vary: 'ropes' }, /rules.ropes is not a number/],
  [{ escape: 75 }, /escape: must be at most 1/],
  [{ range: { from: 3, to: 1 } }, /lower end first/],
  [{ vary: 'scenery', range: { from: 0, to: 1e9 } }, /the limit is 500/],
  [{ vary: 'ledge', range: { from: 5, to: 6 } }, /refuse every value/],
])('refuses %j', async (options, message) => {
  await expect(analyse(tuneStudy, leapConfig(), { escape: 0.5, ...options })).rejects.toThrow(message);
});

describe('the settings to paste give the very cell', () => {
  test.each([
    ['over other settings', { rules: { wind: 0.1 }, dcShift: 2 }, 'rules.dc', {}],
    ['in a list', { rules: { odds: [0.2, 0.4], ledge: 1 } }, 'rules.odds.1', {}],
    ['under a reading of the same setting', { readings: ['tailwind', 'harder'] }, 'rules.wind', {}],
    ['with axes held by --at', { sweep: { size: [1, 2] } }, 'dcShift', { at: { size: 3, 'rules.wind': -0.1 } }],
  ])('%s', async (_, study, vary, overrides) => {
    const { best, settings } = await analyse(tuneStudy, leapConfig(study), { vary, escape: 0.7 }, overrides);
    const replay = (pasted, engine) => playCells([cellAt(pasted, pasted.strategies[0])], engine, best.trials);
    const [again] = await analyse(replay, leapConfig({ ...study, ...JSON.parse(JSON.stringify(settings)) }));
    expect(again.tally).toEqual(best.tally);
  });
});

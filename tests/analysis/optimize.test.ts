import { defineStrategy } from 'outrun-sim';
import { expect, test } from 'vitest';
import { optimizeStudy } from '../../src/analysis/optimize.js';
import { playCells } from '../../src/analysis/race.js';
import { cellsAt } from '../../src/study/cells.js';
import { analyse, covers, jumper, leap, leapConfig, seeds } from './leap.js';

const tunable = (params, edgeOf) =>
  defineStrategy(leap, {
    name: 'tunable',
    summary: '',
    params,
    jump: (_, mind) => ({ edge: edgeOf(mind.params, mind), option: 'run' }),
  });
const optimize = (strategy, options, seed) =>
  analyse(optimizeStudy, leapConfig({ strategies: [jumper('fixed'), strategy] }, seed), options);

test('finds a lone peak in a small space, and gives an entry that plays it', async () => {
  const params = { a: { default: 0, min: 0, max: 9 }, b: { default: 0, min: 0, max: 1, step: 0.1 } };
  const strategy = tunable(params, ({ a, b }) => (a === 7 && b === 0.3 ? 0.1 : 0));
  const { verdict, winner, gain, entry, candidates } = await optimize(strategy);
  expect([verdict, winner.params, candidates]).toEqual(['better', { a: 7, b: 0.3 }, { possible: 110, tried: 110 }]);
  expect(covers(gain.escapeRate, 0.1)).toBe(true);

  const onFreshTrials = (study, engine) => playCells(cellsAt(study), engine, 40_000, 40_000);
  const [, pasted] = await analyse(onFreshTrials, leapConfig({ strategies: [strategy, entry] }));
  expect(pasted.tally).toEqual(winner.result.tally);
});

test('climbs to the top of a space too large to cover', async () => {
  const wide = { default: 0, min: 0, max: 100 };
  const miss = ({ a, b, c }) => Math.abs(a - 71) + Math.abs(b - 18) + Math.abs(c - 44);
  const { winner, candidates } = await optimize(tunable({ a: wide, b: wide, c: wide }, (at) => 0.4 - 0.005 * miss(at)));
  expect(miss(winner.params)).toBeLessThanOrEqual(2);
  expect(candidates.tried).toBeLessThan(400);
});

test('keeps defaults that are best', async () => {
  const strategy = tunable({ a: { default: 2, min: 0, max: 4 } }, ({ a }) => -0.05 * Math.abs(a - 2));
  expect(await optimize(strategy)).toMatchObject({ verdict: 'unchanged', winner: { params: { a: 2 } } });
});

test("does not pass off a winner's luck in the search as a gain", async () => {
  // Every value has the same odds, and its own luck.
  const luck = ({ a }, mind) => ((mind.random() + a / 37) % 1 < 0.5 ? 0.5 : -0.5);
  const strategy = tunable({ a: { default: 0, min: 0, max: 30 } }, luck);
  const gains = [];
  for (const seed of seeds(40)) gains.push((await optimize(strategy, { trials: 400 }, seed)).gain.escapeRate);
  expect(gains.filter((gain) => covers(gain, 0)).length).toBeGreaterThanOrEqual(35);
  expect(Math.abs(gains.reduce((sum, { value }) => sum + value, 0) / gains.length)).toBeLessThan(0.015);
});

test('names the strategies that have parameters, when the one chosen has none', async () => {
  const config = { studies: [{ encounter: 'crossing', strategies: ['always-gallop'] }] };
  await expect(analyse(optimizeStudy, config)).rejects.toThrow(/"always-gallop" declares no parameters.*steer-around/);
});

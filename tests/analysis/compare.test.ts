import { expect, test } from 'vitest';
import { compareStudy } from '../../src/analysis/compare.js';
import { analyse, covers, jumper, leapConfig, seeds } from './leap.js';

const compareJumpers = (strategies, options, seed) => analyse(compareStudy, leapConfig({ strategies }, seed), options);

test('ranks strategies, and plays on only those whose order is in doubt', async () => {
  const { winner, cells, pairs } = await compareJumpers([jumper('poor', -0.3), jumper('good'), jumper('best', 0.011)], {
    independent: true,
  });
  expect([winner, ...cells.map(({ strategy }) => strategy)]).toEqual(['best', 'best', 'good', 'poor']);
  expect(pairs.map(({ verdict }) => verdict)).toEqual(['ahead', 'ahead', 'ahead']);
  expect([0.011, 0.311, 0.3].map((gap, i) => covers(pairs[i].escapeRate, gap))).toEqual([true, true, true]);
  expect(cells[2].trials).toBeLessThan(cells[0].trials);
});

test('shows a gap to be too small to matter, sooner on paired trials than on independent ones', async () => {
  const twins = [jumper('a'), jumper('b', 0.001)];
  const [paired, independent] = [
    await compareJumpers(twins, { margin: 0.005 }),
    await compareJumpers(twins, { margin: 0.005, independent: true }),
  ];
  for (const result of [paired, independent])
    expect(result).toMatchObject({ winner: null, pairs: [{ verdict: 'tied' }] });
  expect(paired.trials).toBeLessThan(independent.trials / 4);
});

test('says that a pair is undecided at the cap', async () => {
  const result = await compareJumpers([jumper('a'), jumper('b')], { independent: true, trials: 500 });
  expect(result).toMatchObject({ winner: null, trials: 1000, pairs: [{ verdict: 'undecided' }] });
});

test.each([2, 5])(
  '%i copies of one strategy, on independent dice, differ in no more than 5% of runs',
  async (copies) => {
    const strategies = Array.from({ length: copies }, (_, i) => jumper(`copy ${i}`));
    const runs = [];
    // With no margin, nothing can stop a run before its last look but a false difference.
    for (const seed of seeds(400 / copies)) {
      runs.push(await compareJumpers(strategies, { independent: true, margin: 0, trials: 32_000 }, seed));
    }
    const differing = runs.filter(({ pairs }) => pairs.some(({ verdict }) => verdict === 'ahead'));
    expect(differing.length / runs.length).toBeLessThanOrEqual(0.05);
    expect(new Set(runs.map(({ pairs }) => pairs[0].escapeRate.value)).size).toBeGreaterThan(runs.length / 2);
  },
);

test('maps where each strategy is best, close or dominated, and which options good play never takes', async () => {
  const strategies = [jumper('runner'), jumper('roped', -0.03, 'rope'), jumper('pious', -0.3, 'pray')];
  const config = leapConfig({ strategies, sweep: { 'rules.ropes': [false, true] } });
  const { viability, options } = await analyse(compareStudy, config);
  expect(viability.map(({ status }) => status)).toEqual([
    'best',
    'close',
    'dominated',
    'dominated',
    'best',
    'dominated',
  ]);
  expect(viability.every(({ sure }) => sure)).toBe(true);
  expect(options.map(({ most }) => most?.strategy)).toEqual(['runner', 'roped', undefined]);
  expect((await analyse(compareStudy, config, { map: false })).viability).toEqual([]);
});

test('needs two strategies', async () => {
  await expect(compareJumpers([jumper('alone')])).rejects.toThrow(/only alone to compare/);
});

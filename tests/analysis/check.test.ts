import { check, run } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { checkSection } from '../../src/report/findings/check.js';
import { coinConfig } from '../support/coin.js';
import { seeds } from './leap.js';

const heads = (limits, options, seed) =>
  check(coinConfig({ expect: [{ strategy: 'heads', ...limits }] }, seed), options);

// By design, a few seeds in a hundred settle a near limit by luck. Of many seeds, this one's start is the least lucky.
const luck = async (seed) =>
  Math.abs((await heads({ escapeRate: { min: 0 } }, {}, seed)).claims[0].estimate.value - 0.5);
const lucks = await Promise.all(seeds(10).map(luck));
const ordinarySeed = seeds(10)[lucks.indexOf(Math.min(...lucks))];

describe('verdicts, on an escape rate of exactly 50% and a mean damage of 3.5', () => {
  test.each([
    [{ escapeRate: { min: 0.4, max: 0.6 } }, 'holds'],
    [{ escapeRate: { min: 0.6 } }, 'broken'],
    [{ escapeRate: { max: 0.4 } }, 'broken'],
    [{ damage: { min: 3, max: 4 } }, 'holds'],
    [{ damage: { max: 3 } }, 'broken'],
    [{ rounds: { min: 1, max: 1 } }, 'holds'],
    [{ anyDown: { min: 0.1 } }, 'broken'],
    [{ anyDead: { min: 0, max: 0.1 } }, 'holds'],
    [{ anyLost: { min: 0.1 } }, 'broken'],
  ])("%j %s on the study's own trials", async (limits, verdict) => {
    const { passed, claims } = await heads(limits);
    expect(claims).toMatchObject([{ verdict, trials: 1000 }]);
    expect(passed).toBe(verdict === 'holds');
  });

  test('a limit that is settled at once shows the figure that `run` reports', async () => {
    const [{ estimate }] = (await heads({ escapeRate: { min: 0.1 } })).claims;
    expect(estimate.value).toBe((await run(coinConfig())).studies[0].cells[0].escapeRate.value);
  });

  test.each([
    [0.49, 'holds'],
    [0.51, 'broken'],
  ])('a minimum of %d takes more trials, and then %s under every seed', async (min, verdict) => {
    for (const seed of seeds(12)) {
      const [claim] = (await heads({ escapeRate: { min } }, {}, seed)).claims;
      expect(claim.verdict).toBe(verdict);
      expect(claim.trials).toBeLessThan(1_000_000);
    }
  });

  test('only the cell in doubt plays on', async () => {
    const study = { sweep: { 'rules.percent': [50, 90] }, expect: [{ strategy: 'heads', escapeRate: { min: 0.495 } }] };
    const [near, far] = (await check(coinConfig(study, ordinarySeed))).claims;
    expect(near.trials).toBeGreaterThan(10_000);
    expect(far.trials).toBe(1000);
  });

  test('at the cap it passes and says so, or fails if strict', async () => {
    const lenient = await heads({ escapeRate: { min: 0.5 } }, { maxTrials: 5000 }, ordinarySeed);
    expect(lenient).toMatchObject({ passed: true, claims: [{ verdict: 'undecided', trials: 5000 }] });
    expect(checkSection(lenient).finding).toMatch(/^Passed, with doubt.*too close to call after 5,000 trials/);
    const strict = await heads({ escapeRate: { min: 0.5 } }, { maxTrials: 5000, strict: true }, ordinarySeed);
    expect(strict.passed).toBe(false);
    expect(checkSection(strict).finding).toMatch(/^Failed/);
  });

  test('a rate that is exactly on its limit fails under 5% of runs, for all the looks taken', async () => {
    let failed = 0;
    for (const seed of seeds(1000))
      failed += +!(await heads({ escapeRate: { min: 0.5, max: 0.5 } }, { trials: 50, maxTrials: 3200 }, seed)).passed;
    expect(failed / 1000).toBeLessThanOrEqual(0.05);
  });

  test('one trial cannot break a mean', async () => {
    expect((await heads({ damage: { min: 3.4, max: 3.6 } }, { maxTrials: 1 })).claims[0].verdict).toBe('undecided');
  });
});

describe('which cells an expectation is about', () => {
  const escapeRate = { min: 0.1 };
  const study = (...expect) => coinConfig({ sweep: { 'rules.percent': [40, 60], level: [4, 5] }, expect });

  test('all, unless it names a strategy or a point', async () => {
    expect((await check(study({ escapeRate }))).claims).toHaveLength(8);
    const { claims } = await check(study({ strategy: 'tails', where: { level: 4, size: 1 }, escapeRate }));
    expect(claims).toMatchObject(
      [40, 60].map((percent) => ({ strategy: 'tails', params: { 'rules.percent': percent, level: 4 } })),
    );
  });

  test.each([
    ['no expectation', study(), /nothing to check: config: studies\[0\] has no `expect`/],
    ['no limit', study({ strategy: 'heads' }), /expect\[0\]: sets no limit/],
    [
      'a value outside the sweep',
      study({ escapeRate }, { where: { level: 6 }, escapeRate }),
      /expect\[1\]\.where: no cell has level=6.*level 4, 5/,
    ],
    ['a value that is not the unswept one', study({ where: { size: 7 }, escapeRate }), /no cell has size=7.*size 1/],
  ])('%s is refused', async (_, config, message) => {
    await expect(check(config)).rejects.toThrow(message);
  });

  test.each([{ strategy: 'tails' }, { at: { level: 5 } }, { party: [{ class: 'Monk 5' }] }])(
    'one that %j takes away is reported',
    async (override) => {
      const takenAway = { strategy: 'heads', where: { level: 4 }, escapeRate };
      const checked = await check(study(takenAway, { escapeRate }), override);
      expect(checked.skipped).toEqual([{ study: 'coin', expectation: 0 }]);
      expect(checkSection(checked).notes[0]).toMatch(/Not checked.*coin expect\[0\]/);
      await expect(check(study(takenAway), override)).rejects.toThrow(/nothing to check/);
    },
  );
});

import { run, tune } from 'outrun-sim';
import { expect, test } from 'vitest';
import { casesFor, exhaustivePick } from '../../bench/tune-cases.js';

// `bench/tune.ts` does this at a million trials a value, with far nearer ties, and holds the cost to a tenth.
const TRIALS = 40_000;
const HAIR = 0.02;
const VALUES = 7;

test.each([
  ['crossing', 'always-gallop', {}, -3],
  ['chase', 'dash-while-fresh', { pursuers: [{ count: 2 }] }, -2],
  ['stampede', 'dash-and-sprint', {}, 0],
])('in a %s, tune picks what an exhaustive sweep picks', async (encounter, strategy, rules, from) => {
  const dcShift = Array.from({ length: VALUES }, (_, i) => from + 2 * i);
  const range = { from, to: dcShift.at(-1), step: 2 };
  const study = { encounter, party: { size: 4, level: 5 }, rules, sweep: { dcShift }, absenceTrials: 0 };
  const options = { strategy, trials: TRIALS, workers: 1 };
  const [{ cells }] = (await run({ studies: [study] }, options)).studies;
  for (const goal of casesFor(cells, HAIR)) {
    const { best } = await tune({ studies: [study] }, { ...options, ...goal, range });
    expect(best?.params, JSON.stringify(goal)).toEqual(exhaustivePick(cells, goal)?.params);
  }
});

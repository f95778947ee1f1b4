import { run, tune } from 'outrun-sim';
import { expect, test } from 'vitest';
import { casesFor, exhaustivePick } from '../../bench/tune-cases.js';

// `bench/tune.ts` does this at a million trials a value, where the ties can be far nearer.
const TRIALS = 40_000;
const HAIR = 0.02;
const SHIFTS = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

test.each([
  ['crossing', 'always-gallop'],
  ['chase', 'dash-while-fresh'],
  ['stampede', 'dash-and-sprint'],
])('in a %s, tune picks what an exhaustive sweep picks', async (encounter, strategy) => {
  const study = { encounter, party: { size: 4, level: 5 }, sweep: { dcShift: SHIFTS }, absenceTrials: 0 };
  const options = { strategy, trials: TRIALS, workers: 1 };
  const [{ cells }] = (await run({ studies: [study] }, options)).studies;
  const spent = [];
  for (const goal of casesFor(cells, HAIR)) {
    const { best, trials } = await tune({ studies: [study] }, { ...options, ...goal, range: { from: -4, to: 4 } });
    expect(best?.params, JSON.stringify(goal)).toEqual(exhaustivePick(cells, goal)?.params);
    spent.push(trials);
  }
  // A near tie costs as much here as against the full sweep, so at this size only the middling case is held to a tenth.
  expect(spent.sort((a, b) => a - b)[spent.length >> 1]).toBeLessThan((SHIFTS.length * TRIALS) / 10);
});

import { describe, expect, test } from 'vitest';
import { meanOf, wilson } from '../../src/analysis/estimates.js';
import { contrastIn } from '../../src/analysis/race.js';
import { pairedDifference, planLooks, zFor } from '../../src/analysis/sequential.js';
import { Stream } from '../../src/dice/stream.js';
import { Job } from '../../src/engine/job.js';
import { cellsAt } from '../../src/study/cells.js';
import { analyse, covers, jumper, leapConfig } from './leap.js';

const shareOf = (items, holds) => items.filter(holds).length / items.length;

/** `runs` paired jobs over separate ranges of trials, and one long job for the truth. */
const repeated = (config, runs, trials, long = 0) =>
  analyse(async (study, engine) => {
    const jobAt = (from) => new Job(cellsAt(study), { paired: true, from });
    const jobs = Array.from({ length: runs }, (_, i) => jobAt(i * trials));
    const truth = jobAt(runs * trials);
    await engine.extend([...jobs, truth], (job) => (job === truth ? long : trials));
    return { contrasts: jobs.map((job) => contrastIn(job, 1)), truth: long > 0 && contrastIn(truth, 1) };
  }, config);

describe('95% intervals cover about 95%', () => {
  test('for rates and paired differences whose exact values are known', async () => {
    const study = { rules: { odds: [0.6], risks: [0.04] }, strategies: [jumper('a'), jumper('b', 0.05)] };
    const { contrasts } = await repeated(leapConfig(study), 2000, 1000);
    for (const covered of [
      ({ result }) => covers(result.escapeRate, 0.65),
      ({ result }) => covers(result.anyLost, 0.04),
      ({ change }) => covers(change.escapeRate, 0.05),
    ]) {
      expect(Math.abs(shareOf(contrasts, covered) - 0.95)).toBeLessThan(0.015);
    }
  });

  test('for mean damage and its paired difference, in a crossing', async () => {
    const config = { studies: [{ encounter: 'crossing', strategies: ['always-mounted', 'always-gallop'] }] };
    const { contrasts, truth } = await repeated(config, 600, 150, 60_000);
    for (const covered of [
      ({ result }) => covers(meanOf(result.damage), truth.result.damage.mean),
      ({ change }) => covers(change.damage, truth.change.damage.value),
    ]) {
      expect(Math.abs(shareOf(contrasts, covered) - 0.95)).toBeLessThan(0.03);
    }
  });
});

test('more claims take wider intervals, by the quantiles of the normal', () => {
  // Two-sided tails of 5%, 1%, 0.1% and 0.001% lie beyond 1.960, 2.576, 3.291 and 4.417.
  expect([1, 5, 50, 5000].map(zFor)).toEqual([expect.closeTo(1.96, 3), 2.58, 3.3, 4.42]);
});

test('looks grow to the cap, and never past it', () => {
  expect(planLooks({ claims: 1, first: 100, cap: 500 }).counts).toEqual([100, 200, 400, 500]);
  expect(planLooks({ claims: 1, first: 100, cap: 30 }).counts).toEqual([30]);
});

test('an interval holds over every look, where a plain one does not', () => {
  const { counts, z } = planLooks({ claims: 1, first: 50, cap: 6400 });
  const stream = new Stream('looks', 'dice');
  const runs = Array.from({ length: 1000 }, (_, run) => {
    stream.startTrial(run);
    let [hits, trials] = [0, 0];
    return counts.map((count) => {
      for (; trials < count; trials++) hits += +(stream.uniform() < 0.3);
      return [hits, trials];
    });
  });
  const everMisses = (width) => (looks) => looks.some(([hits, trials]) => !covers(wilson(hits, trials, width), 0.3));
  expect(shareOf(runs, everMisses(z))).toBeLessThanOrEqual(0.05);
  expect(shareOf(runs, everMisses(1.96))).toBeGreaterThan(0.15);
});

test('two cells that have always agreed are not yet known to be equal', () => {
  const { value, high } = pairedDifference({ trials: 100, a: 40, b: 40, aa: 40, bb: 40, ab: 40 });
  expect(value).toBe(0);
  // A 3% rate of disagreement goes unseen in 100 trials about one time in twenty.
  expect(high).toBeGreaterThan(0.03);
});

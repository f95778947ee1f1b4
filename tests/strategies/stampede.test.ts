import { describe, expect, test } from 'vitest';
import { stampede } from '../../src/kit.js';
import strategies from '../../strategies/stampede/index.js';
import { cellOf, pc, play } from '../encounters/stampede/table.js';

const names = strategies.map(({ name }) => name);

test('best-handler-calms has only the best handler calm', async () => {
  const party = [pc('Ana'), pc('Bo', { skills: { animalHandling: 3 } })];
  const night = await play({ party, strategy: 'best-handler-calms', dice: [12] });
  expect([night.said[2], night.covered('Ana')]).toEqual([expect.stringMatching(/^Bo: Animal Handling/), 60]);
});

test('rescue-the-fallen stays within reach of a stuck ally', async () => {
  const scene = { strategy: 'rescue-the-fallen', headStart: 200, rounds: 3 };
  const night = await play({
    ...scene,
    party: [pc('Ana', { speed: 50 }), pc('Bo', { speed: 10 })],
    world: [10, 6, 2],
    dice: [1, 1],
  });
  expect(night.text).toMatch(/Ana Dashes 30 ft back[\s\S]*Ana pulls Bo/);
});

test('stand-and-fight lets a strong party kill the herd, which is counted', async () => {
  const { incidents, trials } = (await cellOf('stand-and-fight', { party: { size: 7, level: 17 } })).tally(500);
  expect(incidents.killed / trials).toBeGreaterThan(0.5);
});

test.each(Object.keys(stampede.readings))('every strategy plays legally under %s', async (reading) => {
  const study = { party: { size: 12, level: 3 }, readings: [reading], rules: { prepared: true, headStart: 60 } };
  for (const name of names.flatMap((name) => [name, `${name}+habits`])) {
    expect((await cellOf(name, study)).tally(100).trials).toBe(100);
  }
});

describe('veteran', () => {
  test.each([
    { party: { size: 7, level: 6 } },
    { party: { size: 5, level: 1 } },
    { party: { size: 4, level: 8 }, rules: { herdSpeed: 65 } },
  ])('escapes more often than any other strategy (%#)', async (study) => {
    const escapes = async (name) => (await cellOf(name, study)).tally(10_000).outcomes.escaped;
    const best = await escapes('veteran');
    for (const name of names.filter((name) => name !== 'veteran')) expect(await escapes(name), name).toBeLessThan(best);
  });
});

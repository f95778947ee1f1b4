import { expect, test } from 'vitest';
import { stampede } from '../../../src/kit.js';
import { pc, play } from './table.js';

/** The same scene by the standard rules and by a reading, each on its own dice. */
const both = (reading, scene, standardDice = [], readingDice = standardDice) =>
  Promise.all([play({ ...scene, dice: standardDice }), play({ ...scene, dice: readingDice, readings: [reading] })]);

test('open-path: a PC is safe after 60 ft sideways, over as many turns as that takes', async () => {
  const scene = { party: [pc('Ana', { speed: 25 })], strategy: 'step-aside', rounds: 5 };
  const [standard, read] = await both('open-path', scene);
  expect([standard.rounds, standard.covered()]).toEqual([5, 250]);
  expect([read.outcome, read.rounds, read.covered()]).toEqual(['escaped', 2, 0]);
});

test('limited-dashes: each Dash after 3 + Constitution risks exhaustion', async () => {
  const scene = { party: [pc('Ana', { abilities: { con: 12, dex: 10 } })], rounds: 7 };
  const [standard, read] = await both('limited-dashes', scene, [], [10, 9, 9]);
  expect([standard.covered(), read.covered()]).toEqual([420, 390]);
});

test('hazard-on-the-die: the bonus to the save counts for nothing', async () => {
  const scene = { party: [pc('Ana', { saves: { dex: 6 } })], world: [9] };
  const [standard, read] = await both('hazard-on-the-die', scene, [9], [9, 4, 4]);
  expect([standard.damage, read.damage]).toEqual([0, 8]);
});

test('calm-nearby: there is no check from over 60 ft', async () => {
  const [standard, read] = await both('calm-nearby', { strategy: 'everyone-calms', rounds: 3 }, [1, 1, 1], [1]);
  expect(standard.text).not.toContain('takes no action');
  expect(read.events.filter(({ text }) => text.includes('takes no action')).map(({ round }) => round)).toEqual([1, 2]);
});

test("shared-streak: everyone's successes add up, and anyone's failure clears them", async () => {
  const scene = { party: [pc('Ana'), pc('Bo')], strategy: 'everyone-calms', rounds: 4 };
  const [standard, read] = await both('shared-streak', scene, [15, 15, 15, 1, 15], [15, 15, 15]);
  expect([standard.rounds, read.rounds]).toEqual([3, 2]);
  expect(
    (await play({ ...scene, readings: ['shared-streak'], dice: [15, 15, 1, 15, 15, 1, 15, 15] })).text,
  ).not.toContain('calmed');
});

test('barrier-costs-action: a PC who fails still moves', async () => {
  const [standard, read] = await both('barrier-costs-action', { world: [8] }, [11]);
  expect([standard.covered(), read.covered()]).toEqual([0, 30]);
});

test('exhaustion-2024: the first level costs 5 ft of speed', async () => {
  const [standard, read] = await both('exhaustion-2024', { strategy: 'dash-and-sprint', rounds: 2, world: [5] }, [1]);
  expect([standard.covered(), read.covered()]).toEqual([180, 170]);
});

test('parsed settings are valid settings', () => {
  const rules = stampede.settings.parse({ exhaustion: 2024, hazard: { tier2: { setback: 7 } } });
  expect(stampede.settings.parse(rules)).toEqual(rules);
});

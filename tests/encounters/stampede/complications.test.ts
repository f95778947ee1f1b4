import { describe, expect, test } from 'vitest';
import { pc, play, playing } from './table.js';

const two = [pc('Ana'), pc('Bo')];
const attacking = { headStart: 5, herdSpeed: 0, strategy: playing({ routine: () => 'attack' }) };

test.each([
  ['dust', 1, 10, 'Perception', 30],
  ['obstacles', 2, 13, 'Acrobatics', 30],
  ['a barrier', 8, 12, 'Acrobatics', 0],
])('%s costs distance on a failure, for one round', async (_, face, dc, skill, left) => {
  const night = await play({ party: two, rounds: 2, world: [face], dice: [dc, dc - 1] });
  expect(night.said[2]).toContain(skill);
  expect([night.covered('Ana'), night.covered('Bo')]).toEqual([120, 60 + left]);
});

test('the better of Acrobatics and Athletics is rolled', async () => {
  const night = await play({ party: [pc('Ana', { skills: { athletics: 5, acrobatics: 1 } })], world: [2], dice: [8] });
  expect(night.covered()).toBe(60);
});

test("rough ground halves the speed of all but those with land's stride, unrounded", async () => {
  const night = await play({ party: [pc('Ana', { speed: 25 }), pc('Bo', { features: ['lands-stride'] })], world: [3] });
  expect([night.covered('Ana'), night.covered('Bo')]).toEqual([25, 60]);
});

test('a stumble picks one PC, halves its speed and hinders its attacks', async () => {
  const night = await play({ party: two, world: [4, 2], dice: [12] });
  expect([night.covered('Ana'), night.covered('Bo')]).toEqual([60, 30]);
  expect((await play({ ...attacking, world: [4, 1], dice: [12, 18, 2] })).said[2]).toContain('disadvantage');
});

describe('a sprint', () => {
  const sprint = { strategy: 'dash-and-sprint', rounds: 2, world: [5] };

  test('is not taken unless chosen', async () => {
    expect((await play({ world: [5] })).covered()).toBe(60);
  });

  test('doubles the distance of that turn', async () => {
    const night = await play({ ...sprint, dice: [12] });
    expect(night.covered()).toBe(180);
    expect(night.text).not.toContain('gains a level');
  });

  test('exhausts on a failed save, after the move', async () => {
    expect(
      (await play({ ...sprint, party: [pc('Ana', { exhaustion: 1 })], initiative: [10, 10], dice: [11] })).covered(),
    ).toBe(150);
  });

  test('is not offered to a PC who cannot move', async () => {
    expect((await play({ ...sprint, world: [6, 1, 5], dice: [1, 1, 1] })).covered()).toBe(0);
  });
});

test('a hole holds a PC until an action frees it, and then it moves', async () => {
  expect((await play({ rounds: 3, world: [6, 1], dice: [12, 12, 13] })).covered()).toBe(90);
});

describe('a slope', () => {
  test('gives disadvantage on the rolls of actions, for that round', async () => {
    const { said } = await play({ strategy: 'everyone-calms', rounds: 2, world: [7], dice: [12, 18, 3, 5] });
    expect(said.slice(2).map((words) => words.includes('disadvantage'))).toEqual([true, false]);
  });

  test('can be paid for with exhaustion, with no roll', async () => {
    const strategy = playing({ routine: () => 'attack', payOnSlope: () => true });
    const { text, said } = await play({ ...attacking, strategy, world: [7], dice: [2] });
    expect(text).toContain('gains a level of exhaustion');
    expect(said.slice(1)).toEqual(['Ana: Attack 2 against AC 11. A miss']);
  });
});

describe('a hazard', () => {
  test.each([
    [1, 1, 2],
    [4, 1, 2],
    [5, 2, 4],
    [10, 2, 4],
    [11, 4, 10],
    [16, 4, 10],
    [17, 10, 18],
  ])('at level %i deals %id10 on a 10 to 14, and %id10 on less', async (level, setback, dangerous) => {
    const party = ['Ana', 'Bo', 'Cy', 'Di'].map((name) => pc(name, { level, features: ['evasion'] }));
    const ones = (count) => Array(count).fill(1);
    const dice = [9, ...ones(dangerous), 10, ...ones(setback), 14, ...ones(setback), 15];
    const { pcs } = await play({ party, world: [9], dice });
    expect(pcs.map(({ damage }) => damage)).toEqual([dangerous, setback, setback, 0]);
  });

  test('takes its dice from the settings', async () => {
    expect((await play({ hazard: { tier1: { dangerous: '7' } }, world: [9], dice: [2] })).damage).toBe(7);
  });

  test('is saved against at disadvantage in a hole', async () => {
    expect((await play({ rounds: 2, world: [6, 1, 9], dice: [1, 1, 20, 14, 6, 1] })).damage).toBe(6);
  });
});

describe('an extra action', () => {
  test('is a second Dash', async () => {
    expect((await play({ rounds: 2, world: [20] })).covered()).toBe(150);
  });

  test('is a Dash after a Calm, or after getting free', async () => {
    expect((await play({ strategy: 'everyone-calms', world: [20], dice: [3] })).covered()).toBe(60);
    const freed = await play({ strategy: 'everyone-calms', rounds: 2, world: [6, 1, 20], dice: [1, 1, 13] });
    expect(freed.covered()).toBe(60);
  });

  test('is not given to a PC who wakes later in the round', async () => {
    const night = await play({ party: [pc('Ana', { hp: 2 })], rounds: 2, world: [9, 20], dice: [1, 1, 1, 10, 20] });
    expect(night.covered()).toBe(60);
  });
});

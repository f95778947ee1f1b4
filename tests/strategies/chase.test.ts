import { describe, expect, test } from 'vitest';
import strategies from '../../strategies/chase/index.js';
import { cellOf, foe, pc, play, rounds } from '../encounters/chase/support.js';

const dashes = ({ text }) => text.match(/Ann Dashes/g)?.length ?? 0;

test.each([
  ['always-dash', 5],
  ['dash-while-fresh', 3],
  ['never-dash', 0],
])('%s Dashes %i times in 5 rounds', async (strategy, times) => {
  expect(dashes(await play({ strategy, areas: [rounds(5)] }))).toBe(times);
});

test('always-dash does not Dash at speed 0', async () => {
  expect(dashes(await play({ strategy: 'always-dash', party: [pc('Ann', { exhaustion: 5 })] }))).toBe(0);
});

test('fight-them-off attacks the weakest in reach, and Dashes with none in reach', async () => {
  const party = [pc('Ann'), pc('Bo', { range: 60 })];
  const night = await play({ strategy: 'fight-them-off', party, pursuers: [foe('Rex'), foe('Pup', { hp: 9 })] });
  expect(night.text).toContain('Bo attacks Pup');
  expect(dashes(night)).toBe(1);
});

test('cover-the-slowest Helps the slowest, and tackles a pursuer beside it', async () => {
  const party = [pc('Ann'), pc('Bo'), pc('Cy', { speed: 20 })];
  const scene = { party, pursuers: [foe('Rex')], pursuerStart: 1, dice: { Rex: [20, 1, 1, 20] } };
  const { text } = await play({ strategy: 'cover-the-slowest', ...scene });
  expect(text).toMatch(/Ann Helps Cy.*Bo tries to shove Rex.*Cy Dodges/s);
});

describe('take-the-safest-branch', () => {
  const choice = async (areas, party = [pc('Ann')]) => {
    const night = await play({
      strategy: 'take-the-safest-branch',
      party,
      areas: [rounds(1, { next: ['a', 'b'] }), ...areas],
    });
    return /makes for (\w+)/.exec(night.text)[1];
  };

  test('looks past the next area', async () => {
    expect(await choice([rounds(1, { id: 'a' }), rounds(9, { next: [] }), rounds(3, { id: 'b' })])).toBe('b');
  });

  test('avoids harmful obstructions', async () => {
    const obstructions = [{ from: 2, to: 10, damage: '4d6' }];
    expect(await choice([rounds(2, { id: 'a', next: [], obstructions }), rounds(3, { id: 'b' })])).toBe('b');
  });

  test('takes a challenge only if the party is good at it', async () => {
    const areas = [rounds(2, { id: 'a', next: [] }), { type: 'challenge', id: 'b', skills: ['stealth'] }];
    expect(await choice(areas)).toBe('a');
    expect(await choice(areas, [pc('Ann', { skills: { stealth: 13 } })])).toBe('b');
  });
});

test.each([
  ['the default chase', { size: 5, level: 6 }, {}],
  ['wolves', { size: 4, level: 2 }, { pursuers: [{ creature: 'wolf', count: 3 }] }],
  ['archers', { size: 4, level: 3 }, { pursuers: [{ creature: 'goblin', count: 5 }] }],
  ['a long run alone', { size: 5, level: 5 }, { pursuers: [], moveDcBase: 24, areas: [rounds(12)] }],
])('veteran escapes %s more often than any other strategy', async (_, party, rules) => {
  const rates = {};
  for (const { name } of strategies)
    rates[name] = (await cellOf({ party, rules, strategies: [name] })).escapeRate(2000);
  const { veteran, ...others } = rates as Record<string, number>;
  expect(veteran).toBeGreaterThan(Math.max(...Object.values(others)) + 0.03);
});

import { replay, run } from 'outrun-sim';
import { DamageSource, setting } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { sprintWith } from '../testing/broken.js';

const configWith = (flaw) => ({ studies: [{ ...sprintWith(flaw), trials: 50 }] });
const hurts = (damage) => ({ eachRound: ({ pc, thorns }) => pc.hurt(damage, thorns) });
const manyOptions = Object.fromEntries(Array.from({ length: 21 }, (_, i) => [`option${i}`, 'An option']));

describe("a designer's mistake is named, with its fix", () => {
  test.each([
    [
      'plain settings',
      { encounter: { settings: { dc: setting.dc(10, 'A DC.') } } },
      /encounter\.settings: must be a schema.*setting\.group/,
    ],
    ['outcomes as a list', { encounter: { outcomes: ['escaped'] } }, /encounter\.outcomes: must be/],
    ['no way to escape', { encounter: { outcomes: { won: 'Won' } } }, /outcomes: must include 'escaped'/],
    ['no decisions', { encounter: { decisions: undefined } }, /decisions: is missing/],
    ['a decision with a taken name', { encounter: { decisions: ['memory'] } }, /Rename the decision/],
    ['too many options', { encounter: { options: manyOptions } }, /options: has too many: the limit is 20/],
    ['places with no frame', { encounter: { places: { fell: 'Falls' } } }, /places: need a `frame`/],
    ['an async compile', { encounter: { compile: async () => () => 'escaped' } }, /compile: must answer at once/],
    ['a compile that plays', { encounter: { compile: () => 'escaped' } }, /must return the function that plays/],
    ['rounds never counted', { encounter: { compile: () => () => 'escaped' } }, /`trial.round` at 0.*round\+\+/],
    ['half a round', { eachRound: ({ trial }) => (trial.round += 0.25) }, /a fraction in `trial.round`/],
    ['an async decision', { strategy: { go: async () => true } }, /"run" must answer at once. Take `async` off `go`/],
    ['NaN damage', hurts(Number.NaN), /trial 0, round 1: damage must be a whole number.*Fighter was dealt NaN/],
    ['no damage given', hurts(undefined), /was dealt undefined/],
    ['fractional damage', hurts(0.3), /fractional or negative/],
    ['negative damage', hurts(-5), /fractional or negative/],
  ])('%s', async (_, flaw, message) => {
    await expect(run(configWith(flaw))).rejects.toMatchObject({
      name: 'OutrunError',
      message: expect.stringMatching(message),
    });
  });

  test('a replay names the blow that was fractional', async () => {
    await expect(replay(configWith(hurts(0.5)), { trial: 0 })).rejects.toThrow(/round 1: .*Fighter was dealt 0.5/);
  });
});

test('damage to a creature that is down costs death saves, and the dead stay dead', async () => {
  const statuses = [];
  const compile =
    ({ trial }) =>
    () => {
      const [pc] = trial.party.members;
      trial.round++;
      for (const damage of [pc.hp, 1, 1, 1, 1]) {
        pc.hurt(damage, new DamageSource());
        statuses.push(pc.status);
      }
      return 'caught';
    };
  await replay(configWith({ encounter: { compile } }), { trial: 0 });
  expect(statuses).toEqual(['dying', 'dying', 'dying', 'dead', 'dead']);
});

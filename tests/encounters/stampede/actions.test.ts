import { describe, expect, test } from 'vitest';
import { cellOf, pc, play, playing, standing } from './table.js';

const two = [pc('Ana'), pc('Bo')];
const calming = { strategy: 'everyone-calms', headStart: 500, rounds: 6 };

describe('calming', () => {
  test('three successes in a row disperse the herd at once', async () => {
    const night = await play({ ...calming, party: two, dice: [15, 1, 15, 1, 15] });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 3 });
    expect(night.text).toContain('The herd is calmed');
  });

  test('a failure clears the streak', async () => {
    expect((await play({ ...calming, rounds: 7, dice: [15, 15, 14, 15, 15, 15] })).rounds).toBe(6);
  });

  test('a round with no check clears it', async () => {
    const night = await play({ ...calming, rounds: 7, world: [10, 10, 8], dice: [15, 15, 1, 15, 15, 15] });
    expect(night.rounds).toBe(6);
  });

  test('a herd calmed after a trampling has still overrun the party', async () => {
    const night = await play({ ...calming, herdRolls: 20, headStart: 0, calm: { successes: 1 }, dice: [1, 1, 15] });
    expect(night).toMatchObject({ outcome: 'overrun', rounds: 1 });
  });
});

describe('attacking', () => {
  const archer = [pc('Ana', { range: 100, attacks: 2, damage: '1d6+1' })];
  const strategy = playing({ routine: () => 'attack' });

  test('makes each of its attacks, and doubles the dice on a natural 20', async () => {
    const { text } = await play({ party: archer, strategy, dice: [11, 4, 20, 5, 6] });
    expect(text).toContain('The herd has 363 HP left');
  });

  test('stops when the herd is killed', async () => {
    const night = await play({ party: archer, strategy, rounds: 5, herd: { hp: 5 }, dice: [11, 4] });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 1 });
    expect(night.text).toContain('The herd is killed');
  });

  test('needs the herd in range', async () => {
    expect((await play({ party: archer, strategy, headStart: 101 })).text).toContain('takes no action');
  });
});

describe('Help', () => {
  const once =
    (action) =>
    ({ me, round }) =>
      me.index === 0 && round === 1 ? action : undefined;

  test("gives advantage on an ally's next check, and no later one", async () => {
    const strategy = playing({ action: once({ help: 1 }) });
    const { said } = await play({ party: two, strategy, rounds: 3, world: [10, 1, 1], dice: [10, 1, 10, 10, 10] });
    expect(said.slice(2).map((words) => words.includes('with advantage'))).toEqual([false, true, false, false]);
  });

  test('pulls an ally out of a hole', async () => {
    const night = await play({ party: two, strategy: 'rescue-the-fallen', world: [6, 2], dice: [1] });
    expect([night.covered('Ana'), night.covered('Bo')]).toEqual([30, 60]);
  });

  test("pulls an ally from under the herd to the helper's position, before it is trampled", async () => {
    const party = [pc('Ana'), pc('Bo', { speed: 15 })];
    const rules = { party, herdRolls: 20, headStart: 60, rounds: 2 };
    const night = await play({ ...rules, strategy: 'rescue-the-fallen' });
    expect([night.outcome, night.covered('Bo')]).toEqual(['escaped', 90]);
    expect((await play({ ...rules, dice: [1, 1] })).outcome).toBe('overrun');
  });

  test.each([
    ['beyond its speed', { party: [pc('Ana'), pc('Bo', { speed: 14 })], headStart: 60, dice: [1, 1] }],
    ['from under the herd', { party: two, headStart: 0, rounds: 1, dice: [1, 1, 1, 1] }],
  ])('cannot pull %s', async (_, rules) => {
    const { text } = await play({ herdRolls: 20, rounds: 2, strategy: 'rescue-the-fallen', ...rules });
    expect(text).toContain('Bo is trampled');
    expect(text).not.toContain('pulls');
  });
});

test('a move goes no further than the PC can, either way', async () => {
  const going = async (feet) => (await play({ strategy: playing({ move: () => feet }) })).covered();
  expect([await going(10), await going(999), await going(-999)]).toEqual([10, 60, -60]);
});

test.each([
  [{ routine: () => 'fly' }, /`routine` must return/],
  [{ action: () => 'fly' }, /`action` must return/],
  [{ action: () => null }, /`action` must return/],
  [{ action: () => 'get-free' }, /Ana is not stuck/],
  [{ action: () => 'attack' }, /out of Ana's range/],
  [{ action: () => 'calm' }, /twice in a round/],
  [{ action: () => ({ help: 0 }) }, /only another PC/],
  [{ action: () => ({ help: 2 }) }, /from 0 to 1/],
  [{ action: () => ({ pull: 1 }) }, /cannot pull Bo/],
  [{ move: () => Number.NaN }, /`move` must return/],
  [{ move: () => 'aside' }, /aside.allowed/],
  [{ act: () => ({ by: 1, feature: 'rage' }) }, /by: 0/],
])('an illegal move is refused with its fix (%#)', async (decisions, message) => {
  const night = play({ party: two, strategy: standing(decisions), world: [20], dice: [1] });
  await expect(night).rejects.toThrow(message);
  await expect(night).rejects.toThrow('illegal move');
});

describe('exact chances', () => {
  const TRIALS = 100_000;
  const expectRate = (count, chance) =>
    expect(Math.abs(count / TRIALS - chance)).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / TRIALS));

  test('of calming the herd in one round', async () => {
    const party = [pc('Ana', { skills: { animalHandling: 4, athletics: 0, acrobatics: 0 } })];
    const { incidents } = (
      await cellOf('everyone-calms', { party, rules: { rounds: 1, calm: { successes: 1 } } })
    ).tally(TRIALS);
    // The action is lost to a hole (60%) or a barrier (55%), and has disadvantage after a failed slope (60%).
    expectRate(incidents.calmed, (17 * 0.5 + 0.4 * 0.5 + 0.45 * 0.5 + (0.4 * 0.5 + 0.6 * 0.25)) / 20);
    expect(incidents.killed).toBe(0);
  });

  test('of killing it in one round', async () => {
    const study = { party: [pc('Ana', { range: 100 })], rules: { rounds: 1, herd: { hp: 1 } } };
    const { incidents } = (await cellOf(playing({ routine: () => 'attack' }), study)).tally(TRIALS);
    // As above, and a stumble hinders it as a slope does.
    expectRate(incidents.killed, (16 * 0.5 + 0.4 * 0.5 + 0.45 * 0.5 + 2 * (0.4 * 0.5 + 0.6 * 0.25)) / 20);
  });

  test('of the herd going first, and of harm from a hazard', async () => {
    const tally = (await cellOf('always-dash', { rules: { rounds: 1, headStart: 0 } })).tally(TRIALS);
    expectRate(tally.outcomes.escaped, 210 / 400);
    expectRate(TRIALS - tally.damageBySource.hazards.counts[0], 0.7 / 20);
  });
});

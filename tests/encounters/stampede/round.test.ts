import { describe, expect, test } from 'vitest';
import { cellOf, pc, play, playing, standing } from './table.js';

describe('the race', () => {
  test('a Dashing PC stays ahead until the last round, and escapes', async () => {
    const night = await play({ rounds: 10 });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 10, captureRound: null, damage: 0 });
    expect(night.covered()).toBe(600);
  });

  test('a PC level with the front is not trampled', async () => {
    expect((await play({ herdRolls: 20, headStart: 50 })).outcome).toBe('escaped');
  });

  test('a PC behind the front is trampled, and may run out from under the herd', async () => {
    const night = await play({ herdRolls: 20, headStart: 49, rounds: 2, dice: [3, 4] });
    expect(night).toMatchObject({ outcome: 'overrun', captureRound: 1, damage: 7, rounds: 2 });
  });

  test('a tie with the herd goes to the PC', async () => {
    expect((await play({ herdRolls: 10, headStart: 0 })).outcome).toBe('escaped');
    expect((await play({ herdRolls: 11, headStart: 0, dice: [1, 1] })).outcome).toBe('overrun');
  });

  test('turns go by initiative, and ties by list order', async () => {
    const party = [pc('Ana'), pc('Bo'), pc('Cy'), pc('Di', { abilities: { dex: 18 } })];
    const { text } = await play({ party, initiative: [5, 15, 5, 12], herdRolls: 9 });
    expect(text).toContain('The order is Di, Bo, the herd, Ana, Cy.');
    expect(text.match(/^\w+(?= Dashes)|^The herd(?= runs \d)/gm)).toEqual(['Di', 'Bo', 'The herd', 'Ana', 'Cy']);
  });
});

describe('under the herd', () => {
  const under = { herdRolls: 20, headStart: 0, rounds: 10, trampleDamage: '5', strategy: standing() };

  test('the third trampling passes a PC, and ends the run if it was the last', async () => {
    expect(await play(under)).toMatchObject({ outcome: 'overrun', rounds: 3, damage: 15 });
  });

  test('tramplings need not come in a row', async () => {
    const strategy = playing({ move: ({ round }) => (round === 1 ? 100 : 0) });
    const night = await play({ ...under, party: [pc('Ana', { speed: 50 })], strategy });
    expect(night).toMatchObject({ rounds: 4, damage: 15 });
  });

  test('a PC who drops saves at once, then fails a save for each trampling, and is stable when passed', async () => {
    const night = await play({ ...under, party: [pc('Ana', { hp: 5 })], dice: [10, 10] });
    expect(night).toMatchObject({ outcome: 'fallen', rounds: 3, pcs: [{ dead: false, lost: true }] });
    expect(night.text).toMatch(/has failed 2 of 3 death saves[\s\S]*herd has passed[\s\S]*is stable/);
  });

  test('tramplings and failed saves add up to death', async () => {
    const night = await play({ ...under, party: [pc('Ana', { hp: 5 })], dice: [9, 9] });
    expect(night).toMatchObject({ outcome: 'fallen', rounds: 2, pcs: [{ dead: true }] });
  });

  test('a stable PC who is trampled starts dying again', async () => {
    const night = await play({
      ...under,
      party: [pc('Ana', { hp: 5 })],
      headStart: 150,
      world: [9],
      dice: [1, 3, 3, 10, 10, 10, 10, 10],
    });
    expect(night.text).toMatch(/is stable[\s\S]*is dying again/);
  });

  test('a natural 20 wakes a PC, who takes its turn', async () => {
    const party = [pc('Ana', { hp: 5 })];
    const night = await play({ ...under, party, rounds: 1, strategy: 'always-dash', dice: [20] });
    expect([night.outcome, night.covered()]).toEqual(['overrun', 60]);
  });

  test('a passed PC meets no more complications', async () => {
    const party = [pc('Ana'), pc('Bo', { speed: 100 })];
    const strategy = playing({ move: ({ me }) => (me.index === 0 ? 0 : undefined) });
    const night = await play({
      ...under,
      party,
      strategy,
      initiative: [1, 20],
      rounds: 4,
      world: [10, 10, 10, 1],
      dice: [10],
    });
    expect(night.said.at(-1)).toMatch(/^Bo: Perception/);
  });
});

describe('the world', () => {
  test('a trial meets the same complications whatever the strategy, party and settings', async () => {
    const cells = await Promise.all([
      cellOf('always-dash', { party: { size: 7, level: 6 } }),
      cellOf('stand-and-fight', { party: { size: 2, level: 1 }, rules: { trampleRounds: 10, herd: { hp: 9000 } } }),
      cellOf('veteran', { party: { size: 4, level: 9 }, rules: { herdSpeed: 70 } }),
    ]);
    for (let trial = 0; trial < 25; trial++) {
      const [first, ...others] = cells.map(({ replay }) =>
        replay(trial).events.flatMap(({ text }) => text.match(/^(Complication|The herd's initiative): \d+/)?.[0] ?? []),
      );
      for (const rolls of others) {
        const shared = Math.min(first.length, rolls.length);
        expect(shared).toBeGreaterThan(1);
        expect(rolls.slice(0, shared)).toEqual(first.slice(0, shared));
      }
    }
  });
});

describe('a batch, which skips the steps that a turn does not need', () => {
  const party = ['barbarian', 'paladin', 'wizard', 'bard', 'monk'].map((name) => ({
    class: name,
    level: 6,
    currentHp: 14,
  }));
  const rules = { headStart: 60, calm: { nearOnly: true }, herd: { hp: 60 } };

  test.each([
    'always-dash',
    'dash-and-sprint',
    'everyone-calms',
    'everyone-calms+habits',
    'veteran',
    playing({ routine: ({ me }) => (me.index % 2 ? 'attack' : 'dash') }),
  ])('comes to what the replays tell (%#)', async (strategy) => {
    const { recorder, replay } = await cellOf(strategy, { party, rules });
    const { player } = recorder;
    for (let trial = 0; trial < 60; trial++) {
      const outcome = player.outcomes[recorder.play(trial)];
      const pcs = player.trial.party.members.map(({ hp }) => ({ hp }));
      expect(replay(trial)).toMatchObject({ outcome, rounds: player.trial.round, pcs });
    }
  });
});

import { describe, expect, test } from 'vitest';
import { cellOf, foe, pc, play, rounds } from './support.js';

const [ANN, BO] = [pc('Ann'), pc('Bo')];
const CHALLENGE = { type: 'challenge' };
const entered = ({ text }) => [...text.matchAll(/enters (.*?):/g)].map(([, name]) => name);

describe('a challenge', () => {
  test.each([
    ['easy', 5, 0.227],
    ['medium', 7, 0.09],
    ['hard', 9, 0.033],
  ])('%s is passed as often as the closed form says', async (difficulty, n, rounded) => {
    const [p, q, trials] = [0.5, 0.5, 100_000];
    const exact = p ** n * (1 + n * q + (n * (n + 1) * q ** 2) / 2);
    const party = ['Ann', 'Bo'].map((name) => pc(name, { skills: { athletics: 5 } }));
    const rules = { areas: [{ type: 'challenge', difficulty }], pursuerStart: 1 };
    const { escapeRate } = await cellOf({ party, rules, strategies: ['never-dash'] });
    expect(exact).toBeCloseTo(rounded, 3);
    expect(Math.abs(escapeRate(trials) - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / trials));
  });

  test('PCs roll their best listed skill in party order, and a pass that is begun is a round', async () => {
    const party = [ANN, pc('Bo', { speed: 40, skills: { athletics: 9, stealth: 2, perception: 1 } })];
    const night = await play({
      party,
      areas: [{ ...CHALLENGE, skills: ['stealth', 'perception'] }],
      dice: { Ann: [20, 20, 20] },
    });
    expect(night.rounds).toBe(3);
    expect(night.rollsOf('Bo', 'Stealth 12 + 2 = 14 against DC 14')).toHaveLength(2);
  });

  test("it has none of the Move check's other rules", async () => {
    const night = await play({ party: [pc('Ann', { speed: 0, skills: { athletics: 10 } })], areas: [CHALLENGE] });
    expect(night.rollsOf('Ann', 'Athletics 12 + 10 = 22 against DC 22')).toHaveLength(5);
    expect(night.text).not.toContain('Obstruction');
  });

  test('after a failure the party goes on, with the pursuers closer', async () => {
    const night = await play({ areas: [CHALLENGE, rounds(1)], pursuers: [foe('Rex')], dice: { Ann: [1, 1, 1] } });
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 4, tracks: ['Front: Ann. Point-Blank: Rex.'] });
  });

  test('a second failure is capture, even with no pursuers, and loses nobody', async () => {
    const night = await play({ areas: [CHALLENGE, CHALLENGE], dice: { Ann: Array(6).fill(1) } });
    expect(night).toMatchObject({ outcome: 'caught', captureRound: 6, pcs: [{ lost: false }] });
  });
});

describe('branches', () => {
  const areas = [
    rounds(1, { id: 'gate', next: ['roofs', 'sewer'] }),
    rounds(1, { id: 'roofs', next: [] }),
    rounds(1, { id: 'sewer' }),
    rounds(1, { id: 'docks' }),
  ];

  test('the strategy picks by id or by area, and the first is taken if it does not', async () => {
    expect(entered(await play({ areas }))).toEqual(['gate', 'roofs']);
    expect(entered(await play({ areas, branch: () => 'sewer' }))).toEqual(['gate', 'sewer', 'docks']);
    expect(entered(await play({ areas, branch: (view) => view.branches[1] }))).toEqual(['gate', 'sewer', 'docks']);
  });

  test('an area that is not on offer is an illegal move', async () => {
    await expect(play({ areas, branch: () => 'docks' })).rejects.toThrow(/after gate, there is no branch "docks"/);
  });
});

describe('other readings', () => {
  const both = async (reading, scene) => [await play(scene), await play({ ...scene, readings: [reading] })];
  const fails = { Ann: [1, 1, 1] };

  test("caught-on-contact: a PC is lost when a pursuer ends its turn in the PC's section", async () => {
    const scene = { party: [ANN, BO], pursuers: [foe('Rex')], dice: { Bo: [12, 1], Rex: [12, 17] } };
    const [usual, other] = await both('caught-on-contact', scene);
    expect([usual.outcome, other.outcome]).toEqual(['escaped', 'split']);
    expect(other.pcs[1]).toMatchObject({ lost: true, everDown: false });
  });

  test('leader-pulls-away: a surge from Front drops everyone else back', async () => {
    const scene = { party: [ANN, BO], pursuers: [foe('Rex')], dice: { Ann: [12, 17] } };
    expect((await both('leader-pulls-away', scene)).map(({ tracks }) => tracks[0])).toEqual([
      'Front: Ann, Bo. Short Range: Rex.',
      'Front: Ann. Point-Blank: Bo. Medium Range: Rex.',
    ]);
    expect((await play({ ...scene, pursuerStart: 4, leaderPullsAway: true })).text).toContain('Rex falls behind');
  });

  test('own-successes: each PC needs its own', async () => {
    const scene = { party: [ANN, BO], areas: [{ type: 'chase', frontSuccesses: 2 }], dice: { Bo: [12, 12, 1, 20] } };
    expect((await both('own-successes', scene)).map((night) => night.rounds)).toEqual([1, 4]);
  });

  test('failed-challenge-catches: the first failure is capture', async () => {
    const nights = await both('failed-challenge-catches', { areas: [CHALLENGE], dice: fails });
    expect(nights.map(({ outcome }) => outcome)).toEqual(['escaped', 'caught']);
  });

  test('failed-challenge-repeats: it is tried again from nothing, with the pursuers closer', async () => {
    const scene = { areas: [CHALLENGE, rounds(1)], pursuers: [foe('Rex')], dice: { Ann: [20, 1, 1, 1] } };
    const [usual, other] = await both('failed-challenge-repeats', scene);
    expect([usual.rounds, other.rounds]).toEqual([5, 10]);
    expect(other.tracks).toEqual(['Front: Ann. Point-Blank: Rex.']);
  });

  test('best-pc-rolls: the best PC rolls, with Help if anyone is there to give it', async () => {
    const scene = { party: [ANN, pc('Bo', { skills: { stealth: 6 } })], areas: [CHALLENGE] };
    const [usual, other] = await both('best-pc-rolls', scene);
    expect([usual, other].map(({ rollsOf }) => rollsOf('Ann', '').length)).toEqual([3, 0]);
    expect(other.rollsOf('Bo', 'Stealth with advantage')).toHaveLength(5);
    expect((await play({ areas: [CHALLENGE], readings: ['best-pc-rolls'] })).text).not.toContain('advantage');
  });

  test('dashes-refresh: free Dashes come back between areas', async () => {
    const nights = await both('dashes-refresh', { areas: [rounds(3), rounds(3)], turn: () => 'dash' });
    expect(nights.map(({ rollsOf }) => rollsOf('Ann', 'Constitution').length)).toEqual([3, 0]);
  });

  test('exhaustion-2024: a level is -2 and -5 ft, in place of disadvantage', async () => {
    const [usual, other] = await both('exhaustion-2024', { party: [pc('Ann', { exhaustion: 1 })] });
    expect(usual.rollsOf('Ann', 'Move')[0]).toContain('disadvantage (12, 12): 12 + 4 = 16 against DC 16');
    expect(other.rollsOf('Ann', 'Move')[0]).toContain('Athletics 12 + 2 = 14 against DC 17');
  });
});

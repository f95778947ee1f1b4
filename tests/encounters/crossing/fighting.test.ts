import {
  breakOut,
  cutThrough,
  EAST,
  gallop,
  heading,
  mounted,
  NORTH,
  type Plan,
  SOUTH,
  type Stance,
  stealth,
  WEST,
} from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { battlesAt, cross, type Game, JUST_AHEAD, pc } from './table.js';

/** Rides into a battle at (300, 10), and fights it loudly. `dice` are those of the fights. */
function fight({ dice, party = [pc('Ash')], rules, ...game }: Game) {
  const riding = Array(party.length).fill(20);
  const script = Array.isArray(dice) ? [...riding, ...dice] : dice;
  return cross({ moves: [mounted(NORTH)], ...game, party, rules: { ...JUST_AHEAD, ...rules }, dice: script });
}

const taking = (...stances: Stance[]) => [breakOut(NORTH, stances)];
const named = (...attacks: number[]) => attacks.map((attack, i) => pc('ABCDEFG'[i], { attack }));

describe('the save', () => {
  test('takes the better of Strength and Dexterity, and meeting the DC is enough', async () => {
    for (const saves of [{ str: 3 }, { dex: 3 }]) {
      const party = [pc('Ash', { saves })];
      expect(await fight({ party, dice: [10, 5, 5, 5] })).toMatchObject({ hp: [30], unused: [] });
      expect(await fight({ party, dice: [9, 7, 5, 5, 5] })).toMatchObject({ hp: [23], unused: [] });
    }
  });

  test('has advantage when dodging', async () => {
    expect(await fight({ plans: taking('dodge'), dice: [2, 13, 5] })).toMatchObject({ hp: [30], unused: [] });
  });

  test.each([['evasion'], ['rage'], ['evasion', 'rage']])('is for half, rounded down, with %s', async (...features) => {
    expect((await fight({ party: [pc('Ash', { features })], dice: [2, 7, 5, 5, 5] })).hp).toEqual([27]);
  });

  test('ends the run at once if all are down', async () => {
    const night = await fight({ party: [pc('Ash', { currentHp: 3 })], dice: [2, 7] });
    expect(night).toMatchObject({ outcome: 'fallen', damage: 3, pursuit: [], unused: [] });
  });
});

describe('attacks and Break Free', () => {
  test.each([
    [[20, 13], '5 + 1 = 6'],
    [[20, 12], '5 does'],
    [[20, 20], '5 + 2 = 7'],
    [[20, 1], '5 - 1 = 4'],
  ])('with the reins, at disadvantage: %j', async (attack, sum) => {
    const night = await fight({ dice: [20, ...attack, 5] });
    expect(night.told('break-free')[0]).toContain(`Break Free ${sum}`);
  });

  test.each([
    [13, 0, '5 + 2 = 7'],
    [12, 0, '5 does'],
    [20, -20, '5 + 4 = 9'],
    [1, 20, '5 - 1 = 4'],
  ])('free: a d20 of %i at a bonus of %i', async (d20, attack, sum) => {
    const night = await fight({ party: named(attack, 0), plans: taking('free', 'dodge'), dice: [20, 20, 20, d20, 5] });
    expect(night.told('break-free')[0]).toContain(`Break Free ${sum}`);
  });

  test('the total must be greater than the DC', async () => {
    expect((await fight({ dice: [20, 15, 15, 12] })).at).toEqual([300, 10]);
    expect((await fight({ dice: [20, 15, 15, 13] })).at).not.toEqual([300, 10]);
  });

  test('an attacker who dropped does not attack, and a stance stands when its holder drops', async () => {
    const party = [pc('Ash', { currentHp: 1 }), pc('Bo', { currentHp: 1 }), pc('Cy')];
    const dice = [...[2, 1], ...[2, 2, 1], 20, ...[13, 5], ...[10, 10]];
    const night = await fight({ party, plans: taking('reins', 'dodge', 'free'), dice });
    expect(night.told('break-free')[0]).toContain('5 + 2 = 7');
    expect(night.unused).toEqual([]);
  });
});

describe('stances', () => {
  const stancesOf = async (game: Game) =>
    (await fight(game))
      .told('choice')
      .at(-1)
      ?.replace(/^.*?\. /, '');

  test.each([
    [[1, 5, 3, 3, 3, 0], 1, 'Attacking freely: B, C. Attacking, reins in hand: D. Dodging: A, E, F.'],
    [[1, 5, 3, 3], 0, 'Attacking freely: B, C. Dodging: A, D.'],
    [[1, 5], 1, 'Attacking, reins in hand: B. Dodging: A.'],
    [[1, 5], 3, 'Dodging: A, B.'],
  ])('the standard ones, for attacks of %j and %i pack horses', async (attacks, packHorses, stances) => {
    expect(await stancesOf({ party: named(...attacks), rules: { packHorses } })).toBe(stances);
  });

  test("a downed PC's horse needs no holder", async () => {
    const party = [pc('Ash', { currentHp: 1 }), pc('Bo'), pc('Cy')];
    const dice = (sides: number, who?: string) => (who === 'Ash' || !who ? 2 : sides);
    expect(await stancesOf({ party, dice, rounds: 2 })).toBe('Attacking freely: Bo. Dodging: Cy.');
  });

  test.each([
    [['free', 'reins'], 0],
    [['free', 'dodge'], 1],
    [['reins', 'reins'], 1],
    [['reins', 'dodge'], 2],
  ])('%j with %i pack horses is short of a holder', async (stances, packHorses) => {
    const night = fight({ party: named(0, 0), plans: taking(...(stances as Stance[])), rules: { packHorses } });
    await expect(night).rejects.toThrow(/illegal move.*need 1 more to dodge/);
  });

  test('a stance or a plan that is none is illegal', async () => {
    await expect(fight({ plans: taking() })).rejects.toThrow(/Ash's stance must be/);
    await expect(fight({ plans: [gallop(NORTH) as unknown as Plan] })).rejects.toThrow(/`fight` must return/);
  });

  test.each(['move', 'fight'])('a PC who casts before the %s takes none, and holds no horse', async (when) => {
    const party = [pc('A', { attack: 5 }), pc('B', { features: ['bless'], resources: { slots: 1 } })];
    const act: Game['act'] = (view) => (view.engulfed === (when === 'fight') ? [{ by: 1, feature: 'bless' }] : []);
    expect(await stancesOf({ party, act })).toBe('Attacking, reins in hand: A.');
    expect(await stancesOf({ party, act, plans: taking('free', 'dodge') })).toBe('Attacking, reins in hand: A.');
  });
});

describe('breaking out', () => {
  // The party is 70 ft south of the centre, the rim is at 75 ft, and a move of 60 ft meets it at these offsets.
  const north = (60 * 60 - 75 * 75 + 70 * 70) / (2 * 70);
  const east = Math.sqrt(60 * 60 - north * north);
  const near = (x: number, y: number) => [expect.closeTo(x, 1), expect.closeTo(y, 1)];

  test.each([
    ['north, to the east on a tie', NORTH, near(300 + east, 10 + north)],
    ['just west of north', heading(-1, 100), near(300 - east, 10 + north)],
    ['west, for the whole move', WEST, [240, 10]],
    ['south, as far as the edge', SOUTH, [300, 0]],
  ])('%s', async (_, way, at) => {
    expect((await fight({ plans: [breakOut(way)] })).at).toEqual(at);
  });

  test('goes to the nearest point of the rim if the move cannot reach it', async () => {
    expect((await fight({ rules: { engulfed: { exitMove: 4 } } })).at).toEqual([300, 5]);
  });

  test('over the northern edge escapes, with no more death saves', async () => {
    const party = [pc('Ash', { currentHp: 1 }), pc('Bo')];
    const dice = [...[2, 1], 20, ...[15, 15], 20];
    const night = await fight({ party, rules: { map: { length: 25 } }, plans: taking('reins', 'reins'), dice });
    expect(night).toMatchObject({ outcome: 'escaped', unused: [] });
  });

  test('into another zone begins a new, loud engulfment, which is first fought next round', async () => {
    const rules = battlesAt([300, 80], [420, 10], [410, 10]);
    const { seen } = await cross({ rules, plans: [breakOut(EAST)], rounds: 2 });
    expect(seen.slice(1)).toMatchObject([
      { asked: 'fight', round: 1, quiet: true },
      { asked: 'fight', round: 2, quiet: false, successes: 0, x: 360, battle: { id: 2 } },
    ]);
  });
});

describe('cutting through', () => {
  const dodging = [cutThrough(['dodge'])];
  const rolling = (...breakFree: number[]) => breakFree.flatMap((d20) => [20, 20, d20]);

  test('takes three successes, not in a row, and ends on the far rim with its reward', async () => {
    const rules = { pursuit: { start: 4 } };
    const night = await fight({ rules, plans: dodging, dice: rolling(14, 2, 14, 14), rounds: 4 });
    expect(night).toMatchObject({ at: [300, 155], pursuit: [5, 6, 7, 2], unused: [] });
  });

  test('goes through the centre from wherever the party is', async () => {
    const night = await fight({ rules: battlesAt([342, 66]), plans: dodging, rounds: 3 });
    expect(night.at).toEqual([342 + 45, 66 + 60]);
  });

  test('can be given up for breaking out, which needs a success of its own', async () => {
    const plans = [...dodging, ...taking('dodge')];
    expect((await fight({ plans, dice: rolling(14, 2), rounds: 2 })).at).toEqual([300, 10]);
  });

  test('is rewarded once a battle', async () => {
    const rules = { pursuit: { start: 8, caughtAt: 20 }, engulfed: { cutSuccesses: 1 } };
    const night = await fight({ rules, moves: [mounted(NORTH), mounted(SOUTH)], plans: dodging, rounds: 2 });
    expect(night).toMatchObject({ at: [300, 5], pursuit: [3, 4] });
  });

  test('saves a party whose Pursuit would fill in that very round', async () => {
    const night = await fight({ rules: { pursuit: { start: 7 } }, plans: dodging, rounds: 3 });
    expect(night).toMatchObject({ outcome: 'stalled', pursuit: [8, 9, 4] });
  });
});

test('a round with a fight costs the greater of its move and the fight', async () => {
  const rules = { ...battlesAt([300, 170]), pursuit: { start: 3 } };
  expect((await cross({ rules, moves: [gallop(NORTH)], dice: 13 })).pursuit).toEqual([4]);
  expect((await cross({ rules: JUST_AHEAD, dice: 5, rounds: 2 })).pursuit).toEqual([2, 3]);
});

describe('a quiet engulfment', () => {
  test('makes saves, attacks and Break Free one step better, in every round of it', async () => {
    const round = [...[2, 13], ...[2, 13], ...[2, 13], ...[13], ...[2, 13], ...[2, 9]];
    const game = { rules: JUST_AHEAD, party: named(0, 0, 0), plans: taking('reins', 'free', 'dodge'), rounds: 2 };
    const night = await cross({ ...game, dice: [...round, ...round] });
    expect(night).toMatchObject({ damage: 0, unused: [] });
    expect(night.told('break-free')).toEqual(Array(2).fill(expect.stringContaining('9 + 3 = 12')));
  });

  test('does nothing for death saves', async () => {
    const party = [pc('Ash', { currentHp: 1 }), pc('Bo')];
    const dice = [...[2, 2, 1], ...[20, 20], ...[2, 2], 9];
    const night = await cross({ rules: JUST_AHEAD, party, plans: taking('dodge', 'dodge'), dice });
    expect(night.unused).toEqual([]);
    expect(night.told('death-save')).toEqual(['Ash has failed 1 of 3 death saves.']);
  });

  test('also begins when a battle drifts over a party that crept, but not one that rode', async () => {
    // Of a ring of battles just clear of the party, some are sure to drift onto it.
    const ring = Array.from({ length: 40 }, (_, i) => ({ x: 300 + 71 * Math.cos(i), y: 71 * Math.sin(i) }));
    const rules = { battles: { positions: ring, driftStep: 5 } };
    expect((await cross({ rules, moves: [stealth(NORTH, 0)] })).seen[1].quiet).toBe(true);
    expect((await cross({ rules, moves: [mounted(NORTH, 0)] })).seen[1].quiet).toBe(false);
  });
});

test('the dying roll in each fight, are shielded from the melee, and are tended once the party is free', async () => {
  const party = [pc('Ash', { currentHp: 1 }), pc('Bo')];
  const dice = [...[2, 2, 1, 20, 20, 2, 9], ...[20, 20, 20, 9]];
  const moves = [mounted(NORTH), stealth(EAST)];
  const night = await fight({ party, moves, plans: taking('dodge', 'dodge'), dice, rounds: 3 });
  expect(night.told('death-save')).toHaveLength(2);
  expect(night.seen.map(({ status }) => status[0])).toEqual(['conscious', 'conscious', 'dying', 'stable']);
  expect(night.unused).toEqual([]);
});

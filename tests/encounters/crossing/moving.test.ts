import { breakOut, EAST, gallop, heading, mounted, NORTH, SOUTH, stealth, WEST } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { battlesAt, cross, JUST_AHEAD, pc } from './table.js';

const several = (count: number, sheet = {}) => Array.from({ length: count }, (_, i) => pc(`PC ${i + 1}`, sheet));

describe('stealth', () => {
  test('on an empty field is caught in round 5, at 75 ft, with no die rolled', async () => {
    const night = await cross({ rounds: 100, dice: [] });
    expect(night).toMatchObject({ outcome: 'caught', rounds: 5, captureRound: 5, at: [300, 75] });
    expect(night.pursuit).toEqual([2, 4, 6, 8, 10]);
  });

  test('stalls after the last round, unless it is caught in it', async () => {
    expect(await cross({ rounds: 4 })).toMatchObject({ outcome: 'stalled', rounds: 4, captureRound: null });
    expect(await cross({ rounds: 5 })).toMatchObject({ outcome: 'caught' });
  });
});

describe('riding', () => {
  test('seven riders at +2 and a pack horse gallop 60 ft on average', async () => {
    // At +2 against DC 13, ten faces of the d20 pass and ten fail, so these 256 nights are equally likely.
    const party = several(7, { skills: { animalHandling: 2 } });
    let covered = 0;
    for (let passes = 0; passes < 256; passes++) {
      const dice = Array.from({ length: 8 }, (_, check) => 10 + ((passes >> check) & 1));
      covered += (await cross({ party, rules: { packHorses: 1 }, moves: [gallop(NORTH)], dice })).at?.[1] ?? 0;
    }
    expect(covered / 256).toBe(60);
  });

  test.each([
    ['mounted', 10, 60, mounted],
    ['mounted', 9, 50, mounted],
    ['mounted', 1, 50, mounted],
    ['gallop', 13, 120, gallop],
    ['gallop', 12, 105, gallop],
    ['gallop', 9, 105, gallop],
  ])('%s: a total of %i goes %i ft, and throws nobody', async (_, d20, feet, pace) => {
    expect(await cross({ moves: [pace(NORTH)], dice: [d20] })).toMatchObject({ at: [300, feet], hp: [30], unused: [] });
  });

  test('a rider who fails by the margin is thrown', async () => {
    expect(await cross({ moves: [gallop(NORTH)], dice: [8, 3, 4] })).toMatchObject({ at: [300, 105], hp: [23] });
    const party = [pc('Ash', { skills: { animalHandling: -1 } })];
    expect(await cross({ party, moves: [mounted(NORTH)], dice: [1, 6] })).toMatchObject({ at: [300, 50], hp: [24] });
  });

  test('the allowance is never under minSpeed', async () => {
    expect((await cross({ party: several(9), moves: [mounted(NORTH)], dice: 9 })).at).toEqual([300, 10]);
    expect((await cross({ party: several(9), moves: [gallop(NORTH)], dice: 9 })).at).toEqual([300, 0]);
  });

  test('a pack horse takes the best Animal Handling, at disadvantage only when mounted, and throws nobody', async () => {
    const game = { party: [pc('Ash'), pc('Bo', { skills: { animalHandling: 5 } })], rules: { packHorses: 2 } };
    const galloping = await cross({ ...game, moves: [gallop(NORTH)], dice: [20, 20, 8, 1] });
    expect(galloping).toMatchObject({ at: [300, 105], damage: 0, unused: [] });
    const riding = await cross({ ...game, moves: [mounted(NORTH)], dice: [20, 20, 20, 4, 5, 20] });
    expect(riding).toMatchObject({ at: [300, 50], unused: [] });
  });

  test('a handler who drops leads the pack horse this round, and counts as a failure from the next', async () => {
    const party = [pc('Ash'), pc('Bo', { currentHp: 2, skills: { animalHandling: 5 } })];
    const dice = [...[20, 1, 1, 1, 8], ...[20, 8]];
    const night = await cross({ party, rules: { packHorses: 1 }, moves: [gallop(NORTH)], dice, rounds: 2 });
    expect(night.seen[1]).toMatchObject({ y: 105, status: ['conscious', 'stable'] });
    expect(night).toMatchObject({ at: [300, 105 + 90], unused: [] });
  });

  test('a party that is all thrown down has fallen, even at the edge', async () => {
    const rules = { map: { length: 50 } };
    const night = await cross({ rules, party: [pc('Ash', { currentHp: 2 })], moves: [gallop(NORTH)], dice: 1 });
    expect(night).toMatchObject({ outcome: 'fallen', at: [300, 0], damage: 2, pcs: [{ lost: true, dead: false }] });
  });

  test.each([
    [91, 4],
    [90, 5],
    [60, 5],
    [59, 6],
  ])('a gallop of %i ft takes Pursuit from 5 to %i', async (feet, pursuit) => {
    const night = await cross({ rules: { pursuit: { start: 5 } }, moves: [gallop(NORTH, feet)] });
    expect(night).toMatchObject({ at: [300, feet], pursuit: [pursuit] });
  });

  test('a mounted round costs 1, and Pursuit stops at 0', async () => {
    expect((await cross({ moves: [mounted(NORTH), gallop(NORTH)], rounds: 3 })).pursuit).toEqual([1, 0, 0]);
  });
});

describe('the map', () => {
  test('any heading is followed for the true distance', async () => {
    expect((await cross({ moves: [gallop(heading(-3, 4))] })).at).toEqual([300 - 72, 96]);
  });

  test.each([
    ['west', WEST, [0, 0]],
    ['east', EAST, [100, 0]],
    ['south', SOUTH, [50, 0]],
    ['north-east', heading(2, 1), [100, 25]],
  ])('an edge stops a party going %s, and the gallop is costed by what it covered', async (_, way, at) => {
    expect(await cross({ rules: { map: { width: 100 } }, moves: [gallop(way)] })).toMatchObject({ at, pursuit: [1] });
  });

  test('reaching the northern edge ends the run before Pursuit is added', async () => {
    const night = await cross({ rules: { map: { length: 15 }, pursuit: { start: 9 } } });
    expect(night).toMatchObject({ outcome: 'escaped', pursuit: [] });
  });

  test('a party stops where it first touches a zone', async () => {
    const night = await cross({ rules: battlesAt([300, 180], [342, 100]), moves: [gallop(NORTH)] });
    expect(night.seen[1]).toMatchObject({ asked: 'fight', x: 300, y: 100 - 56, battle: { id: 1 } });
  });

  test('a zone that is only grazed, or is past the northern edge, stops nobody', async () => {
    const rules = { ...battlesAt([370, 60]), gallop: { noisePull: 0 } };
    expect((await cross({ rules, moves: [gallop(NORTH)] })).seen).toHaveLength(1);
    const beyond = { ...battlesAt([300, 180]), map: { length: 100 } };
    expect((await cross({ rules: beyond, moves: [gallop(NORTH)] })).outcome).toBe('escaped');
  });

  test('a fixed map that covers the start is refused, and a random one starts the party engulfed', async () => {
    await expect(cross({ rules: battlesAt([300, 69]) })).rejects.toThrow(/positions\[0\].*covers the start/);
    const { seen } = await cross({ rules: { battles: { positions: null, radius: 1000 } } });
    expect(seen[0]).toMatchObject({ asked: 'fight', round: 1, quiet: false });
  });

  test('a random map has one battle in each cell, anywhere in it', async () => {
    const rules = { map: { width: 2000, length: 3100 }, battles: { positions: null, rows: 15, columns: 20 } };
    const cells = (await cross({ rules })).battlesAfter(0).map(([x, y]) => [x / 100, (y - 100) / 200]);
    expect(cells.map(([column, row]) => Math.floor(column) + 20 * Math.floor(row))).toEqual([...Array(300).keys()]);
    for (const axis of [0, 1]) {
      const within = cells.map((cell) => cell[axis] % 1);
      expect([Math.min(...within), Math.max(...within)]).toEqual([expect.closeTo(0, 1), expect.closeTo(1, 1)]);
    }
  });
});

describe('battles', () => {
  test('within earshot of where a gallop stopped move toward it', async () => {
    const rules = battlesAt([450, 120], [149, 120], [300 - 60, 120 + 80]);
    const night = await cross({ rules, moves: [gallop(NORTH)] });
    expect(night.battlesAfter(1)).toEqual([
      [435, 120],
      [149, 120],
      [300 - 51, 120 + 68],
    ]);
  });

  test('never move past the party, and ignore other paces', async () => {
    const rules = { battles: { positions: [{ x: 310, y: 60 }], radius: 5 } };
    expect((await cross({ rules, moves: [gallop(NORTH, 60)] })).battlesAfter(1)).toEqual([[300, 60]]);
    expect((await cross({ rules, moves: [mounted(NORTH)] })).battlesAfter(1)).toEqual([[310, 60]]);
  });

  test('that come over a free party engulf it, the nearest first', async () => {
    const { seen } = await cross({ rules: battlesAt([380, 120], [225, 120]), moves: [gallop(NORTH)] });
    expect(seen[1]).toMatchObject({ asked: 'fight', round: 1, y: 120, battle: { id: 1, x: 240 } });
  });

  test('drift 1d4 × 5 ft in eight directions, even off the map', async () => {
    const positions = Array.from({ length: 1600 }, () => ({ x: 0, y: 400 }));
    const night = await cross({ rules: { battles: { positions, driftStep: 5 } } });
    const counts = new Map<string, number>();
    for (const [x, y] of night.battlesAfter(1)) {
      const way = `${Math.hypot(x, y - 400).toFixed(6)} ${((Math.atan2(x, y - 400) * 4) / Math.PI + 8).toFixed(6)}`;
      counts.set(way, (counts.get(way) ?? 0) + 1);
    }
    const ways = [5, 10, 15, 20].flatMap((feet) =>
      [5, 6, 7, 8, 9, 10, 11, 12].map((eighth) => `${feet.toFixed(6)} ${eighth.toFixed(6)}`),
    );
    expect([...counts.keys()].sort()).toEqual(ways.sort());
    // 50 of each are expected, with a standard deviation of 7.
    expect(Math.min(...counts.values())).toBeGreaterThan(22);
    expect(Math.max(...counts.values())).toBeLessThan(78);
  });

  test('that hold the party neither drift nor hear', async () => {
    const rules = { battles: { ...JUST_AHEAD.battles, driftStep: 5 } };
    const night = await cross({ rules, moves: [gallop(NORTH)], dice: 9, rounds: 3 });
    expect([1, 2, 3].flatMap(night.battlesAfter)).toEqual(Array(3).fill([300, 80]));
  });
});

test.each([
  ['nothing', () => undefined, /`move` must return/],
  ['of its own making', () => ({ kind: 'gallop', heading: NORTH }), /`move` must return/],
  ['along a heading of its own making', () => gallop({ x: 0, y: 9 }), /`move` must return/],
  ['a plan', () => breakOut(NORTH), /`move` must return/],
  ['up to a negative limit', () => gallop(NORTH, -1), /limit must be 0 ft or more/],
  ['up to a limit that is no number', () => gallop(NORTH, Number.NaN), /limit must be 0 ft or more/],
])('a move that is %s is illegal', async (_, move, why) => {
  const night = cross({ moves: [stealth(NORTH), move], rounds: 2 });
  await expect(night).rejects.toThrow(/"scripted" made an illegal move.*trial 0, round 2/);
  await expect(night).rejects.toThrow(why);
});

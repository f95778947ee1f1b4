import { breakOut, crossing, cutThrough, gallop, mounted, NORTH } from 'outrun-sim/kit';
import { expect, test } from 'vitest';
import { mergeDeep } from '../../../src/base/objects.js';
import { battlesAt, cross, type Game, JUST_AHEAD, pc } from './table.js';

type Night = Awaited<ReturnType<typeof cross>>;

const RANDOM_MAP = { rules: { battles: { positions: null } } };
const LOUD = { rules: JUST_AHEAD, moves: [mounted(NORTH)] };
const battles = (night: Night) => night.battlesAfter(0).length;
const breakFree = (night: Night) =>
  night
    .told('break-free')
    .at(-1)
    ?.match(/Free (.*?) (beats|does)/)?.[1];
/** The party's d20s are these, in turn, and a PC's all show `others`. */
const breakingFreeOn = (others: number, ...d20s: number[]) => {
  let rolled = 0;
  return (sides: number, who?: string) => (who ? Math.min(others, sides) : d20s[rolled++ % d20s.length]);
};

/** For each reading: a game, what to look at, and what that is as written and under the reading. */
const CASES: Record<string, [() => Game, (night: Night) => unknown, unknown, unknown]> = {
  'map-turned': [() => ({}), ({ picture, at }) => [at?.[0], picture?.y.domain[1]], [300, 450], [225, 600]],
  'fewer-battles': [() => RANDOM_MAP, battles, 8, 6],
  'more-battles': [() => RANDOM_MAP, battles, 8, 12],
  'thrown-by-total': [
    () => ({
      party: [pc('Ash'), pc('Bo', { skills: { animalHandling: 1 } })],
      moves: [mounted(NORTH), gallop(NORTH)],
      rules: { mounted: { fallDamage: '1' }, gallop: { fallDamage: '10' } },
      dice: [2, 2, 10, 10],
      rounds: 2,
    }),
    ({ hp }) => hp,
    [30, 30],
    [19, 30],
  ],
  'tie-breaks-free': [() => ({ ...LOUD, dice: breakingFreeOn(12, 13) }), ({ at }) => at?.[0] !== 300, false, true],
  'pack-horse-bolts': [
    () => ({ rules: { packHorses: 1 }, moves: [gallop(NORTH)], dice: [20, 20, 2] }),
    ({ at }) => at?.[1],
    120,
    105,
  ],
  'all-battles-hear': [
    () => ({ rules: battlesAt([300, 440]), moves: [gallop(NORTH)] }),
    (night) => night.battlesAfter(1),
    [[300, 440]],
    [[300, 425]],
  ],
  'sees-centres': [() => ({ rules: JUST_AHEAD }), ({ seen }) => seen[0].inSight.length, 1, 0],
  'quiet-for-a-round': [
    () => ({ rules: JUST_AHEAD, dice: 5, rounds: 2 }),
    ({ said }) => said.filter((words) => /Break Free: with advantage/.test(words)).length,
    2,
    1,
  ],
  'cut-in-a-row': [
    () => ({ ...LOUD, plans: [cutThrough()], dice: breakingFreeOn(15, 20, 20, 2, 20), rounds: 4 }),
    ({ at }) => at?.[1],
    155,
    10,
  ],
  'breaking-out-is-free': [
    () => ({ ...LOUD, plans: [breakOut(NORTH), breakOut(NORTH), cutThrough()], dice: 5, rounds: 3 }),
    ({ pursuit }) => pursuit,
    [1, 2, 3],
    [1, 1, 2],
  ],
  'reins-dropped': [
    () => ({ ...LOUD, rules: { ...JUST_AHEAD, packHorses: 1 }, party: [pc('A'), pc('B'), pc('C'), pc('D')] }),
    breakFree,
    '15 + 3 = 18',
    '15 + 6 = 21',
  ],
  'reins-critical-four': [() => ({ ...LOUD, dice: 20 }), breakFree, '20 + 2 = 22', '20 + 4 = 24'],
  'pursuit-below-zero': [() => ({ moves: [gallop(NORTH)], rounds: 2 }), ({ pursuit }) => pursuit, [0, 0], [-1, -2]],
  'bonus-kept': [() => ({ ...LOUD, dice: breakingFreeOn(15, 2), rounds: 3 }), breakFree, '2 + 1 = 3', '2 + 3 = 5'],
};

test.each(Object.entries(crossing.readings ?? {}))('%s changes the play as it says', async (name, { rules }) => {
  const [game, look, asWritten, otherwise] = CASES[name];
  const patch = typeof rules === 'function' ? rules(crossing.settings.parse({})) : rules;
  expect(look(await cross(game()))).toEqual(asWritten);
  expect(look(await cross({ ...game(), rules: mergeDeep(game().rules ?? {}, patch) as object }))).toEqual(otherwise);
});

import { defineFeature, passed, type Roll, totalOf } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import type { Form } from '../../src/dnd/form.js';
import { type Arena, inArena, pc } from './arena.js';

const exactly = (value: number) => expect.closeTo(value, 12);
const odds = (...rolls: Roll[]) => rolls.map((roll) => roll.chance(passed));
/** A check, a Strength save, a Dexterity save and an attack that need an 11, and a death save. */
const everyTest = (form: Form) =>
  odds(form.check('athletics', 11), form.save('str', 11), form.save('dex', 11), form.attack(11), form.deathSave());

/** Ash has `own`, and Bo, who has slots to spare, uses each of `given` on her. */
const withFeatures = (own: string[], given: string[], act: (form: Form, arena: Arena) => void, sheet = {}) =>
  inArena(
    [
      pc('Ash', { features: own, ...sheet }),
      ...given.map((name) => pc(name, { features: [name], resources: { slots: 1 } })),
    ],
    (arena) => {
      for (const [i, name] of given.entries()) arena.use(i + 1, name, [0]);
      act(arena.pcs[0].form, arena);
    },
    { luck: true },
  );

describe('alone', () => {
  test.each<[string, string[], string[], number[]]>([
    ['nothing', [], [], [0.5, 0.5, 0.5, 0.5, 0.55]],
    ['danger-sense', ['danger-sense'], [], [0.5, 0.5, 0.75, 0.5, 0.55]],
    ['halfling-luck', ['halfling-luck'], [], [0.525, 0.525, 0.525, 0.525, 0.55 * 1.05]],
    ['aura-of-protection', ['aura-of-protection'], [], [0.5, 0.55, 0.55, 0.5, 0.6]],
    ['lucky', ['lucky'], [], [0.75, 0.75, 0.75, 0.75, 1 - 0.45 * 0.45]],
    ['rage, until it is used', ['rage'], [], [0.5, 0.5, 0.5, 0.5, 0.55]],
    ['bless', [], ['bless'], [0.5, 0.625, 0.625, 0.625, 0.675]],
    ['guidance', [], ['guidance'], [0.625, 0.5, 0.5, 0.5, 0.55]],
    ['bardic-inspiration', [], ['bardic-inspiration'], [0.725, 0.725, 0.725, 0.725, 0.775]],
  ])('%s', (_, own, given, chances) =>
    withFeatures(own, given, (form) => expect(everyTest(form)).toEqual(chances.map(exactly))),
  );

  test('rage gives advantage on Strength alone', () =>
    withFeatures(['rage'], [], (_, { pcs: [ash], use }) => {
      use(0, 'rage');
      expect(everyTest(ash.form)).toEqual([0.75, 0.75, 0.5, 0.5, 0.55].map(exactly));
    }));

  test('danger-sense makes a lower Dexterity save the better chance', () =>
    withFeatures(
      ['danger-sense'],
      [],
      (form) =>
        expect(odds(form.save(['str', 'dex'], 11), form.save(['str', 'dex'], 22))).toEqual([0.75, 0.1].map(exactly)),
      { saves: { str: 3 } },
    ));

  test.each([
    [4, 1],
    [9, 2],
    [17, 3],
  ])('jack-of-all-trades at level %i adds %i to initiative, and nothing to skills', (level, bonus) =>
    withFeatures(
      ['jack-of-all-trades'],
      [],
      (form) => {
        expect(form.initiative().mean(totalOf)).toEqual(exactly(10.5 + bonus));
        expect(form.check('stealth').mean(totalOf)).toEqual(exactly(10.5));
      },
      { level, skills: { stealth: 0 } },
    ),
  );

  test('reliable-talent lifts a proficient d20 to 10', () =>
    withFeatures(
      ['reliable-talent'],
      [],
      (form) => {
        const rolls = [form.check('stealth', 13), form.check('stealth', 14), form.check('athletics', 10)];
        expect(odds(...rolls)).toEqual([1, 0.5, 0.55].map(exactly));
      },
      { proficiencies: ['stealth'], skills: { stealth: 3 } },
    ));

  test.each([
    [4, 6],
    [5, 8],
    [10, 10],
    [15, 12],
  ])("a level %i bard's inspiration is a d%i", (level, sides) =>
    inArena([pc('Ash'), pc('Bard', { level, features: ['bardic-inspiration'] })], ({ pcs: [ash], use }) => {
      use(1, 'bardic-inspiration', [0]);
      expect(odds(ash.form.check('stealth', 20))).toEqual([exactly((1 + (sides + 1) / 2) / 20)]);
    }),
  );
});

describe('combined', () => {
  test('halfling luck with advantage or disadvantage rerolls one die only, and only once', () =>
    withFeatures(['halfling-luck'], [], (form, { pcs: [ash], dice, roll }) => {
      // A final 1 with advantage takes three in a row. With disadvantage, of two 1s one always stays.
      expect(odds(form.check('stealth', 2, { advantage: true }))).toEqual([exactly(1 - 1 / 8000)]);
      expect(odds(form.check('stealth', 2, { disadvantage: true }))).toEqual([exactly((361 + 38 * 0.95) / 400)]);
      expect(odds(form.check('stealth', 11, { advantage: true }))).toEqual([exactly(1 - (81 + 19 / 2) / 400)]);
      dice(1, 1, 1);
      expect(totalOf(roll(ash, (now) => now.check('stealth', 2, { advantage: true })))).toBe(1);
    }));

  test('bless, an aura and danger-sense', () =>
    withFeatures(['danger-sense', 'aura-of-protection'], ['bless'], (form) => {
      const failing = [8, 7, 6, 5].map((faces) => (faces / 20) ** 2 / 4);
      expect(odds(form.save('dex', 11))).toEqual([exactly(1 - failing.reduce((a, b) => a + b))]);
    }));

  test('guidance, inspiration and lucky: the die is tried first, and counts for the reroll too', () =>
    withFeatures(['lucky'], ['guidance', 'bardic-inspiration'], (form) => {
      let passes = 0;
      for (let way = 0; way < 20 * 4 * 8 * 20; way++) {
        const [d20, d4, d8, again] = [way % 20, (way / 20) % 4, (way / 80) % 8, way / 640].map(
          (n) => Math.floor(n) + 1,
        );
        const inspired = d20 + d4 + 8 >= 18 ? d8 : 0;
        passes += +(Math.max(d20, again) + d4 + inspired >= 18);
      }
      expect(odds(form.check('stealth', 18))).toEqual([exactly(passes / 12_800)]);
    }));

  test('reliable-talent and halfling luck under exhaustion', () =>
    withFeatures(
      ['reliable-talent', 'halfling-luck'],
      [],
      (form) => expect(odds(form.check('stealth', 10), form.check('stealth', 11))).toEqual([1, 110 / 400].map(exactly)),
      { proficiencies: ['stealth'], skills: { stealth: 0 }, exhaustion: 1 },
    ));

  test('no die saves a natural 1 on an attack', () =>
    withFeatures([], ['bless', 'bardic-inspiration'], (form) => expect(odds(form.attack(3))).toEqual([exactly(0.95)])));

  test('two blessings are one', () =>
    inArena(
      ['Ash', 'Bo'].map((name) => pc(name, { features: ['bless'], resources: { slots: 1 } })),
      ({ pcs: [ash], use }) => {
        use(0, 'bless', [0]);
        use(1, 'bless', [0]);
        expect(odds(ash.form.attack(11))).toEqual([exactly(0.625)]);
      },
    ));
});

describe('auras', () => {
  const paladin = (name: string, cha: number, sheet = {}) =>
    pc(name, { features: ['aura-of-protection'], abilities: { str: 10, dex: 10, con: 10, cha }, ...sheet });
  const bonuses = ({ pcs, roll, dice }: Arena) =>
    pcs.map((member) => {
      dice(10);
      return totalOf(roll(member, (form) => form.save('con', 10))) - 10;
    });

  test("don't stack, and last while the paladin is conscious", () =>
    inArena([pc('Ash'), paladin('Great', 18), paladin('Small', 14)], (arena) => {
      expect(bonuses(arena)).toEqual([4, 4, 4]);
      arena.hurt(arena.pcs[1], 30);
      expect(bonuses(arena)).toEqual([2, 2, 2]);
      arena.pcs[1].heal(1);
      expect(bonuses(arena)).toEqual([4, 4, 4]);
    }));

  test('reach 10 ft', () =>
    inArena([paladin('Pal', 16), pc('Near'), pc('Far')], (arena) => {
      arena.standAt(0, 10, 11);
      expect(bonuses(arena)).toEqual([3, 3, 0]);
    }));

  test("are not added twice to a sheet's totals", () =>
    inArena([paladin('Pal', 16, { saves: { con: 5 }, savesIncludeAura: true }), pc('Ash')], (arena) =>
      expect(bonuses(arena)).toEqual([5, 3]),
    ));
});

test("a config's own feature changes the odds of those who list it", () => {
  const sureSeat = defineFeature({
    name: 'sure-seat',
    summary: 'Advantage on Animal Handling.',
    always: {
      test(test) {
        if (test.skill === 'animalHandling') test.advantage = true;
      },
    },
  });
  return inArena(
    [pc('Ash', { features: ['sure-seat'] }), pc('Bo')],
    ({ pcs }) =>
      expect(odds(...pcs.map(({ form }) => form.check('animalHandling', 11)))).toEqual([0.75, 0.5].map(exactly)),
    { features: [sureSeat] },
  );
});

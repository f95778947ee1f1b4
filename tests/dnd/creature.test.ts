import { passed } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { inArena, pc } from './arena.js';

const exactly = (chance: number) => expect.closeTo(chance, 12);

describe('d20 tests', () => {
  test('meet the DC, keep the higher or lower d20, and cancel advantage against disadvantage', () =>
    inArena([pc('Ash', { skills: { athletics: 2 } })], ({ pcs: [{ form }] }) => {
      const chance = (edge: object) => form.check('athletics', 15, edge).chance(passed);
      const edges = [{}, { advantage: true }, { disadvantage: true }, { advantage: true, disadvantage: true }];
      expect(edges.map(chance)).toEqual([0.4, 0.64, 0.16, 0.4].map(exactly));
    }));

  test('heed a natural 20 or 1 on attacks, and not on checks or saves', () =>
    inArena([pc('Ash')], ({ pcs: [{ form }] }) => {
      const chances = (dc: number) => [form.attack(dc), form.check('stealth', dc), form.save('con', dc)];
      expect(chances(30).map((roll) => roll.chance(passed))).toEqual([0.05, 0, 0].map(exactly));
      expect(chances(0).map((roll) => roll.chance(passed))).toEqual([0.95, 1, 1].map(exactly));
    }));
});

describe('hit points', () => {
  test.each([
    [9, 1, 'conscious'],
    [10, 0, 'dying'],
    [39, 0, 'dying'],
    [40, 0, 'dead'],
  ])('%i damage to a PC with 10 of 30 leaves %i, %s', async (damage, hp, status) => {
    const { pcs } = await inArena([pc('Ash', { currentHp: 10 })], ({ pcs: [ash], hurt }) => {
      hurt(ash, damage);
      expect(ash.status).toBe(status);
    });
    expect(pcs[0]).toMatchObject({ hp, damage: 10 - hp, everDown: hp === 0, lost: status === 'dead' });
  });

  test('healing stops at the maximum, wakes the downed and not the dead, and undoes no damage taken', () =>
    inArena([pc('Ash'), pc('Bo')], ({ pcs: [ash, bo], hurt }) => {
      hurt(ash, 35);
      ash.heal(99);
      expect(ash).toMatchObject({ hp: 30, status: 'conscious', damageTaken: 30, everDown: true });
      hurt(bo, 60);
      bo.heal(5);
      expect(bo).toMatchObject({ hp: 0, status: 'dead' });
    }));
});

describe('death saves', () => {
  test.each([
    [[10, 10, 9, 9], 'dying', 0],
    [[10, 9, 10, 9, 10], 'stable', 0],
    [[9, 10, 9, 10, 9], 'dead', 0],
    [[1], 'dying', 0],
    [[1, 9], 'dead', 0],
    [[9, 9, 20], 'conscious', 1],
  ])('of %j leave a PC %s', (d20s, status, hp) =>
    inArena([pc('Ash')], ({ pcs: [ash], hurt, dice }) => {
      hurt(ash, 30);
      dice(...d20s);
      for (const _ of d20s) ash.makeDeathSave();
      expect(ash).toMatchObject({ status, hp });
    }),
  );

  test('are counted afresh after waking, and after stabilising', () =>
    inArena([pc('Ash')], ({ pcs: [ash], hurt }) => {
      hurt(ash, 30);
      ash.failDeathSaves(2);
      ash.heal(1);
      hurt(ash, 1);
      ash.failDeathSaves(2);
      ash.stabilise();
      ash.failDeathSaves(2);
      expect(ash.status).toBe('dying');
    }));
});

describe('exhaustion', () => {
  // By level: the chances of a check, a save and an attack that need an 11, and of a death save; speed; hit points.
  const LEVELS = {
    2014: [
      [0.25, 0.5, 0.5, 0.55, 25, 31],
      [0.25, 0.5, 0.5, 0.55, 12.5, 31],
      [0.25, 0.25, 0.25, 0.3025, 12.5, 31],
      [0.25, 0.25, 0.25, 0.3025, 12.5, 15],
      [0.25, 0.25, 0.25, 0.3025, 0, 15],
    ],
    // A natural 20 still hits.
    2024: [1, 2, 3, 4, 5].map((level) => [
      ...[0.5, 0.5, 0.5, 0.55].map((p, i) => Math.max(p - level / 10, i < 2 ? 0 : 0.05)),
      25 - 5 * level,
      31,
    ]),
  };

  test.each(['2014', '2024'] as const)('by the %s rules, level by level, and no damage', (exhaustion) =>
    inArena(
      [pc('Ash', { hp: 31, speed: 25 })],
      ({ pcs: [ash] }) => {
        for (const level of LEVELS[exhaustion]) {
          ash.gainExhaustion();
          const { form } = ash;
          const rolls = [form.check('stealth', 11), form.save('con', 11), form.attack(11), form.deathSave()];
          expect([...rolls.map((roll) => roll.chance(passed)), ash.speed, ash.hp]).toEqual(level.map(exactly));
        }
        ash.gainExhaustion();
        expect(ash).toMatchObject({ status: 'dead', everDown: true, damageTaken: 0 });
      },
      { exhaustion },
    ),
  );

  test('at the start caps hit points and healing, at least at 1, while the maximum still sets instant death', () =>
    inArena([pc('Ash', { exhaustion: 4 }), pc('Bo', { hp: 1, exhaustion: 4 })], ({ pcs: [ash, bo], hurt }) => {
      expect([ash.hp, bo.hp]).toEqual([15, 1]);
      hurt(ash, 44);
      ash.heal(99);
      expect(ash.hp).toBe(15);
    }));
});

import { passed, totalOf } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import type { Form } from '../../src/dnd/form.js';
import { inArena, pc } from './arena.js';

const caster = (features: string[], slots = 2, sheet = {}) => pc('Cas', { features, resources: { slots }, ...sheet });
const check = (form: Form) => form.check('stealth', 15);

describe('healing', () => {
  test.each([
    ['healing-word', [4], 4 + 3, 'slots'],
    ['cure-wounds', [8], 8 + 3, 'slots'],
    ['potion-of-healing', [4, 3], 7 + 2, 'potions'],
  ])('%s wakes a PC who is down, at its cost', (name, faces, hp, resource) =>
    inArena(
      [pc('Cas', { features: [name], spellModifier: 3, resources: { [resource]: 1 } }), pc('Ash')],
      ({ pcs: [, ash], views, use, hurt, dice }) => {
        hurt(ash, 30);
        dice(...faces);
        use(0, name, [1]);
        expect(ash).toMatchObject({ hp, status: 'conscious' });
        expect(views[0].canUse(name)).toBe(false);
        expect(() => use(0, name, [1])).toThrow(/nothing left to spend/);
      },
    ),
  );

  test('second-wind heals its user once, by its fighter levels', () =>
    inArena(
      [{ class: 'Fighter 3 / Rogue 2', hp: 40, currentHp: 5 }, pc('Ash')],
      ({ pcs: [fighter], views, use, dice }) => {
        expect(() => use(0, 'second-wind', [1])).toThrow(/cannot use second-wind on Ash/);
        dice(10);
        use(0, 'second-wind');
        expect([fighter.hp, views[0].canUse('second-wind')]).toEqual([18, false]);
      },
    ));
});

describe('durations', () => {
  test.each(['bless', 'guidance'])('%s lasts 10 rounds, that of its casting included', (name) =>
    inArena([caster([name])], ({ views: [view], use, endRounds }) => {
      endRounds(2);
      use(0, name);
      endRounds(9);
      expect([view.isUnder(name), view.concentrating]).toEqual([true, true]);
      endRounds(1);
      expect([view.isUnder(name), view.concentrating]).toEqual([false, false]);
    }),
  );

  test('longstrider adds 10 ft for the encounter, once, and before any halving', () =>
    inArena([caster(['longstrider']), pc('Ash', { exhaustion: 2 })], ({ pcs: [cas, ash], use, endRounds, hurt }) => {
      use(0, 'longstrider', [1]);
      use(0, 'longstrider', [1]);
      hurt(cas, 30);
      endRounds(500);
      expect(ash.speed).toBe(20);
    }));

  test('rage halves weapon damage alone, and lapses after a round with no fighting', () =>
    inArena([pc('Ash', { features: ['rage'] })], ({ pcs: [ash], views: [view], use, hurt, endRounds }) => {
      use(0, 'rage');
      hurt(ash, 7, 'weapon');
      hurt(ash, 7, 'fall');
      endRounds(1);
      expect([ash.hp, view.isUnder('rage')]).toEqual([20, true]);
      endRounds(1);
      expect(view.isUnder('rage')).toBe(false);
    }));

  test('rage lasts 10 rounds of attacking', () =>
    inArena([pc('Ash', { features: ['rage'] })], ({ pcs: [ash], views: [view], use, dice, endRounds }) => {
      const attack = ash.party.ownRoll((form) => form.attack(10));
      let rounds = 0;
      for (use(0, 'rage'); view.isUnder('rage'); rounds++) {
        dice(2);
        ash.attack(attack);
        endRounds(1);
      }
      expect(rounds).toBe(10);
    }));
});

describe('what a roll spends', () => {
  test('guidance goes on the next check, needed or not', () =>
    inArena([caster(['guidance'], 0)], ({ pcs: [cas], views: [view], use, roll, dice }) => {
      use(0, 'guidance');
      dice(5, 20, 3, 5);
      const totals = [(form: Form) => form.save('con', 15), check, check].map((test) => totalOf(roll(cas, test)));
      expect([totals, view.concentrating]).toEqual([[5, 23, 5], false]);
    }));

  test('inspiration is kept for a failure that it could turn', () =>
    inArena([pc('Bard', { features: ['bardic-inspiration'] }), pc('Ash')], ({ pcs: [, ash], use, roll, dice }) => {
      use(0, 'bardic-inspiration', [1]);
      dice(15, 6, 7, 8, 7);
      expect([1, 2, 3, 4].map(() => totalOf(roll(ash, check)))).toEqual([15, 6, 15, 7]);
    }));

  test.each([
    [{}, true, 3],
    [{ lucky: 1 }, true, 1],
    [{ lucky: 0 }, true, 0],
    [{}, false, 0],
  ])('lucky with the resources %j and luck %s turns %i failures', (resources, luck, turned) =>
    inArena(
      [pc('Ash', { features: ['lucky'], resources })],
      ({ pcs: [ash], roll, dice }) => {
        dice(15, ...Array(turned).fill([2, 20]).flat(), 2);
        const results = Array.from({ length: turned + 2 }, () => passed(roll(ash, check)));
        expect(results).toEqual([...Array(turned + 1).fill(true), false]);
      },
      { luck },
    ),
  );
});

describe('concentration', () => {
  test.each([
    [3, 10, true],
    [3, 9, false],
    [23, 11, true],
    [23, 10, false],
  ])('after %i damage, a save of %i keeps it: %s', (damage, d20, kept) =>
    inArena([caster(['bless']), pc('Ash'), pc('Bo')], ({ pcs: [cas], views, use, hurt, dice }) => {
      use(0, 'bless', [1, 2]);
      dice(d20);
      hurt(cas, damage);
      expect(views.map((view) => view.isUnder('bless'))).toEqual([false, kept, kept]);
    }),
  );

  test("is not tested by a target's wounds, and ends when the caster drops or concentrates on another spell", () =>
    inArena([caster(['bless', 'guidance']), pc('Ash')], ({ pcs: [cas, ash], views: [, view], use, hurt }) => {
      use(0, 'bless', [1]);
      hurt(ash, 20);
      use(0, 'guidance', [1]);
      expect([view.isUnder('bless'), view.isUnder('guidance')]).toEqual([false, true]);
      hurt(cas, 30);
      expect(view.isUnder('guidance')).toBe(false);
    }));
});

describe('resources', () => {
  test('slots are one pool, and expeditious-retreat takes one only while it is not up', () =>
    inArena([caster(['expeditious-retreat', 'speak-with-animals'])], ({ views: [view], use }) => {
      use(0, 'expeditious-retreat');
      use(0, 'speak-with-animals');
      use(0, 'expeditious-retreat');
      expect([view.resource('slots'), view.has('speaks-with-animals')]).toEqual([0, true]);
      expect(view.usable.map(({ name }) => view.canUse(name))).toEqual([true, false]);
    }));

  test('cunning-action is free, and step-of-the-wind takes 1 ki', () =>
    inArena(
      [pc('Ash', { features: ['cunning-action', 'step-of-the-wind'], resources: { ki: 2 } })],
      ({ views, use }) => {
        for (const name of ['cunning-action', 'step-of-the-wind', 'cunning-action']) use(0, name);
        expect(views[0].resource('ki')).toBe(1);
      },
    ));

  test('uses come from level and Charisma, unless the sheet says what is left', () =>
    inArena(
      [
        ...[2, 3, 6, 12, 17].map((level) => ({ name: `${level}`, class: 'barbarian', level })),
        { class: 'barbarian', level: 6, resources: { rage: 1 } },
        { class: 'bard', level: 1, abilities: { cha: 18 } },
      ],
      ({ views }) => {
        expect(views.map((view) => view.resource('rage'))).toEqual([2, 3, 4, 5, 6, 1, 0]);
        expect(views[6].resource('bardic-inspiration')).toBe(4);
      },
    ));

  test('lands-stride and find-familiar need no use', () =>
    inArena([pc('Ash', { features: ['lands-stride', 'find-familiar'] }), pc('Bo')], ({ views }) => {
      expect(views.map((view) => view.has('ignores-difficult-terrain') && view.has('has-owl'))).toEqual([true, false]);
    }));
});

test.each<[string, number, number[], RegExp]>([
  ['bles', 0, [0], /bless/],
  ['bless', 9, [0], /no PC with the index 9/],
  ['bless', 0, [0, 1, 2, 3], /on 4 creatures/],
  ['bless', 0, [1, 1], /on the indices 1,1/],
  ['bless', 0, [2], /Far, who is out of range/],
  ['cure-wounds', 0, [1], /Near, who is out of range/],
  ['cure-wounds', 0, [3], /Dead, who is lost/],
  ['cure-wounds', 3, [0], /Dead is down/],
  ['bardic-inspiration', 0, [0], /on Cas/],
])('%s by PC %i on %j is illegal, and costs nothing', (name, by, on, why) =>
  inArena(
    [
      caster(['bless', 'cure-wounds', 'bardic-inspiration']),
      ...['Near', 'Far', 'Dead'].map((who) => caster(['cure-wounds'], 1, { name: who })),
    ],
    ({ pcs, views, use, hurt, standAt }) => {
      standAt(0, 30, 31, 0);
      hurt(pcs[3], 60);
      expect(() => use(by, name, on)).toThrow(why);
      expect(views[0].resource('slots')).toBe(2);
    },
  ),
);

test.each([
  [2.5, 3],
  [-1, 0],
])('a homebrew feature with %d uses can be used %i times', (count, times) =>
  inArena(
    [pc('Ash', { features: ['knack'] })],
    ({ views: [ash], use }) => {
      for (let used = 0; used < times; used++) use(0, 'knack');
      expect(ash.canUse('knack')).toBe(false);
    },
    { features: [{ name: 'knack', summary: 'Does nothing.', uses: () => count, use: { takes: 'action' } }] },
  ),
);

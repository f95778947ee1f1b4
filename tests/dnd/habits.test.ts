import { BonusDashes, Buffs, defineFeature, Healing, type Needs } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { inArena, pc } from './arena.js';

const caster = (name: string, features: string[], slots = 3) => pc(name, { features, resources: { slots } });
const hurt = (...hp: number[]) => hp.map((currentHp) => pc(`At ${currentHp}`, { currentHp }));
const CHECKS: Needs = { tests: [{ kind: 'check', ability: 'str', skill: 'athletics' }] };
const SAVES: Needs = { tests: [{ kind: 'save', ability: 'con' }] };

describe('healing', () => {
  test('goes to the weakest in reach, never to the dead or the unhurt, and not twice at once', () =>
    inArena([caster('Cas', ['healing-word', 'cure-wounds']), ...hurt(1, 9, 4, 2)], ({ pcs, views, ...arena }) => {
      arena.hurt(pcs[1], 99);
      arena.standAt(0, 0, 5, 5, 60);
      const healing = new Healing(views);
      const word = healing.choose(views[0], 'bonus-action', 10);
      expect(word).toEqual({ by: 0, feature: 'healing-word', on: [4] });
      const cure = { by: 0, feature: 'cure-wounds', on: [3] };
      expect(healing.choose(views[0], 'action', 10)).toEqual(cure);
      expect(healing.choose(views[0], 'action', 10, [cure])?.on).toEqual([2]);
      expect(healing.choose(views[0], 'action', 3)).toBeUndefined();
      expect(new Healing(views.slice(0, 1)).choose(views[0], 'action', 99)).toBeUndefined();
    }));

  test('does not promise the last slot twice', () =>
    inArena([caster('Cas', ['healing-word', 'cure-wounds'], 1), ...hurt(1, 2)], ({ views }) => {
      const chosen = [{ by: 0, feature: 'healing-word', on: [1] }];
      expect(new Healing(views).choose(views[0], 'action', 10, chosen)).toBeUndefined();
    }));
});

describe('buffs', () => {
  const all = caster('Cas', ['bless', 'guidance', 'longstrider', 'speak-with-animals', 'rage']);

  test.each<[Needs, string | undefined]>([
    [{}, undefined],
    [CHECKS, 'guidance'],
    [{ ...CHECKS, fighting: true }, 'rage'],
    [SAVES, 'bless'],
    [{ speed: true }, 'longstrider'],
    [{ traits: ['speaks-with-animals'] }, 'speak-with-animals'],
  ])('that meet the needs %j: %s', (needs, feature) =>
    inArena([all], ({ views }) => expect(new Buffs(views, needs).choose(views[0], 'any')?.feature).toBe(feature)),
  );

  test('go to the neediest who lack them, and break no concentration', () =>
    inArena([all, caster('Pal', ['bless']), ...hurt(9, 3, 5, 7)], ({ views, use }) => {
      const buffs = new Buffs(views, SAVES);
      expect(buffs.choose(views[0], 'action')?.on).toEqual([3, 4, 5]);
      use(0, 'bless', [3, 4, 5]);
      expect(buffs.choose(views[1], 'action')?.on).toEqual([2, 0, 1]);
      expect(buffs.choose(views[0], 'action')).toBeUndefined();
      expect(new Buffs(views, CHECKS).choose(views[0], 'action')).toBeUndefined();
    }));

  test('are prepared as far as slots and concentration allow', () =>
    inArena([all, ...hurt(9, 3, 5)], ({ views }) => {
      const uses = new Buffs(views, {
        tests: [...(SAVES.tests ?? []), ...(CHECKS.tests ?? [])],
        speed: true,
      }).prepare();
      expect(uses.map(({ feature, on }) => `${feature} ${on}`)).toEqual([
        'bless 2,3,1',
        'longstrider 2',
        'longstrider 3',
      ]);
    }));

  test('may be homebrew, but not a hindrance', () => {
    const adding = (name: string, bonus: number) =>
      defineFeature({
        name,
        summary: 'Changes every d20 test.',
        use: {
          takes: 'action',
          effect: {
            test(test) {
              test.bonus += bonus;
            },
          },
        },
      });
    return inArena(
      [caster('Ash', ['boon']), caster('Bo', ['bane'])],
      ({ views }) => expect(new Buffs(views, CHECKS).prepare()).toEqual([{ by: 0, feature: 'boon', on: [0] }]),
      { features: [adding('boon', 2), adding('bane', -2)] },
    );
  });
});

test('a bonus-action Dash is the cheapest that breaks no concentration', () =>
  inArena(
    [
      pc('All', { features: ['step-of-the-wind', 'cunning-action'], resources: { ki: 1 } }),
      pc('Monk', { features: ['step-of-the-wind'], resources: { ki: 0 } }),
      caster('Wiz', ['expeditious-retreat'], 1),
      caster('Busy', ['expeditious-retreat', 'bless']),
    ],
    ({ views, use }) => {
      use(2, 'expeditious-retreat');
      use(3, 'bless');
      const dashes = new BonusDashes(views);
      const chosen = views.map((view) => dashes.choose(view)?.feature);
      expect(chosen).toEqual(['cunning-action', undefined, 'expeditious-retreat', undefined]);
    },
  ));

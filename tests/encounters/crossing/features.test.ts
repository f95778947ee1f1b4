import { type CrossingView, defineFeature, EAST, gallop, mounted, NORTH, stealth, type Use } from 'outrun-sim/kit';
import { describe, expect, test } from 'vitest';
import { cross, JUST_AHEAD, pc } from './table.js';

const cleric = (sheet = {}) =>
  pc('Cleric', {
    features: ['bless', 'guidance', 'healing-word', 'cure-wounds', 'longstrider', 'speak-with-animals'],
    resources: { slots: 3 },
    ...sheet,
  });
const casts = (...features: string[]): Use[] => features.map((feature) => ({ by: 0, feature }));
const usesIn = ({ told }: Awaited<ReturnType<typeof cross>>) => told('feature').filter((text) => / uses /.test(text));

describe('actions', () => {
  test('a PC has an action and a bonus action each round, and still rides', async () => {
    const party = [cleric({ currentHp: 1, resources: { slots: 4 } })];
    const act = () => casts('cure-wounds', 'healing-word');
    const night = await cross({ party, act, moves: [mounted(NORTH)], dice: [8, 4, 10, 1, 1, 10], rounds: 2 });
    expect(night).toMatchObject({ hp: [15], at: [300, 120], unused: [] });
    await expect(cross({ party, act: () => casts('cure-wounds', 'guidance') })).rejects.toThrow(/no action left/);
  });

  test('a PC who is healed awake rides in that round', async () => {
    const party = [cleric(), pc('Ash', { currentHp: 1 })];
    const dice = [...[20, 1, 1, 1], ...[3, 20, 20]];
    const act = ({ round }: CrossingView) => (round === 2 ? [{ by: 0, feature: 'healing-word', on: [1] }] : []);
    const night = await cross({ party, act, moves: [gallop(NORTH)], dice, rounds: 2 });
    expect(night).toMatchObject({ hp: [30, 3], at: [300, 105 + 120], unused: [] });
  });

  test.each(['longstrider', 'speak-with-animals'])('%s does nothing for a rider', async (name) => {
    const night = await cross({ party: [cleric()], act: () => casts(name), moves: [gallop(NORTH)], dice: [12] });
    expect(night.at).toEqual([300, 105]);
  });

  test('only what modifies rolls works in a fight', async () => {
    const night = cross({
      party: [cleric()],
      rules: JUST_AHEAD,
      act: (view) => (view.engulfed ? casts('healing-word') : []),
    });
    await expect(night).rejects.toThrow(/healing-word does not modify rolls/);
  });

  test('no feature touches Break Free', async () => {
    const party = [cleric({ features: ['guidance', 'halfling-luck', 'lucky'] })];
    const act = (view: CrossingView) => (view.engulfed ? casts('guidance') : []);
    const night = await cross({
      party,
      rules: JUST_AHEAD,
      act,
      luck: true,
      moves: [mounted(NORTH)],
      dice: [20, 20, 1],
    });
    expect(night.told('break-free')).toEqual(['Break Free 1 does not beat DC 13.']);
  });
});

describe('prepared', () => {
  const game = { party: [cleric()], prepare: casts('bless') };

  test('buffs cost their slots and no action, and last from round 1', async () => {
    const blessed: unknown[] = [];
    const act = ({ pcs: [view] }: CrossingView) => {
      blessed.push([view.isUnder('bless'), view.resource('slots')]);
      return [];
    };
    await cross({ ...game, act, rules: { prepared: true, stealth: { pursuit: 0 } }, rounds: 11 });
    expect(blessed).toEqual([...Array(10).fill([true, 2]), [false, 2]]);
    const fight = await cross({ ...game, rules: { ...JUST_AHEAD, prepared: true } });
    expect(fight.told('choice').at(-1)).toContain('reins in hand: Cleric');
  });

  test('is off unless the rules allow it, and is only for buffs', async () => {
    expect(usesIn(await cross(game))).toEqual([]);
    const healing = cross({ ...game, prepare: casts('cure-wounds'), rules: { prepared: true } });
    await expect(healing).rejects.toThrow(/cure-wounds is no buff/);
  });
});

describe('habits', () => {
  test('spend nothing while all is well, nor in a quiet fight', async () => {
    expect(usesIn(await cross({ party: [cleric()], habits: true, rules: JUST_AHEAD }))).toEqual([]);
  });

  test('heal the frail, and guide the worst rider once the party is pressed', async () => {
    const party = [cleric(), pc('Hurt', { currentHp: 4 }), pc('Clumsy', { skills: { animalHandling: -5 } })];
    expect(usesIn(await cross({ party, habits: true, moves: [stealth(EAST)] }))).toEqual([
      'Cleric uses healing-word on Hurt.',
      'Cleric uses guidance on Clumsy.',
    ]);
  });

  test('bless those with the worst saves in a loud fight, once', async () => {
    const party = [cleric(), ...[9, -1, -2].map((str) => pc(`Save ${str}`, { saves: { str, dex: str } }))];
    const dice = (sides: number, who?: string) => (who ? sides : 1);
    const rules = { ...JUST_AHEAD, engulfed: { breakFreeDc: 30 } };
    const night = await cross({ party, habits: true, rules, moves: [mounted(NORTH)], dice, rounds: 3 });
    expect(usesIn(night)).toEqual(['Cleric uses bless on Save -2, Save -1, Cleric.']);
  });

  test("use a config's own feature", async () => {
    const salve = defineFeature({
      name: 'salve',
      summary: 'Twice, heals 10 by touch.',
      uses: () => 2,
      use: { takes: 'action', range: 5, heals: () => '10' },
    });
    const party = [pc('Ash', { features: ['salve'] }), pc('Bo', { currentHp: 1 }), pc('Cy', { currentHp: 2 })];
    expect((await cross({ party, habits: true, features: [salve], rounds: 3 })).hp).toEqual([30, 11, 12]);
  });
});

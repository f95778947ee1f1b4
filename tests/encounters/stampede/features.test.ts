import { describe, expect, test } from 'vitest';
import { defineFeature } from '../../../src/kit.js';
import { cellOf, pc, play, playing, standing, using } from './table.js';

const caster = (name, ...features) => pc(name, { features, resources: { slots: 2, ki: 1, potions: 1 } });
const always =
  (feature) =>
  ({ me }) =>
    me.hasBonusAction && me.canUse(feature) ? { by: me.index, feature } : undefined;

describe('bonus actions', () => {
  test.each([
    ['cunning-action', 270],
    ['expeditious-retreat', 270],
    ['step-of-the-wind', 210],
  ])('%s Dashes for as long as it can be paid for', async (feature, feet) => {
    const party = [pc('Ana', { features: [feature], resources: { slots: 1, ki: 1 } })];
    expect((await play({ party, rounds: 3, strategy: playing({ act: always(feature) }) })).covered()).toBe(feet);
  });

  test('there is one a turn, and none in a turn lost at a barrier', async () => {
    const party = [caster('Ana', 'cunning-action')];
    const strategy = playing({ act: () => ({ by: 0, feature: 'cunning-action' }) });
    await expect(play({ party, strategy })).rejects.toThrow('no bonus-action left');
    expect((await play({ party, strategy, world: [8], dice: [1] })).text).not.toContain('uses');
  });
});

test('longstrider takes the action, and adds 10 ft from then on', async () => {
  const night = await play({
    party: [caster('Ana', 'longstrider')],
    rounds: 2,
    strategy: playing({ act: using('longstrider') }),
  });
  expect(night.covered()).toBe(40 + 80);
});

test('ranges go by positions', async () => {
  const strategy = playing({ act: using('longstrider', { by: 1, on: [0] }) });
  await expect(play({ party: [pc('Ana'), caster('Bo', 'longstrider')], strategy })).rejects.toThrow('out of range');
});

test('an aura reaches 10 ft along the path', async () => {
  const paladin = pc('Ana', { features: ['aura-of-protection'], abilities: { cha: 16, dex: 10 } });
  const party = [paladin, pc('Bo', { speed: 35 }), pc('Cy', { speed: 36 })];
  const { pcs } = await play({ party, rounds: 2, world: [10, 9], dice: [12, 12, 12, 4] });
  expect(pcs.map(({ damage }) => damage)).toEqual([0, 0, 4]);
});

test('speaking with animals gives advantage on calming', async () => {
  const strategy = playing({ routine: () => 'calm', act: using('speak-with-animals') });
  const { said } = await play({ party: [caster('Ana', 'speak-with-animals')], strategy, rounds: 2, dice: [2, 15] });
  expect(said[1]).toMatch(/with advantage.*listens/);
});

test('a rage entered after a trampling lasts, and halves the next ones but not a hazard', async () => {
  const rules = { herdRolls: 20, headStart: 0, rounds: 3, trampleDamage: '9', world: [10, 9] };
  const night = await play({
    ...rules,
    party: [pc('Ana', { features: ['rage'] })],
    strategy: standing({ act: using('rage') }),
    dice: [12, 6],
  });
  expect(night.damage).toBe(9 + 6 + 4 + 4);
});

test('a trampling can break concentration', async () => {
  const party = [caster('Ana', 'expeditious-retreat')];
  const strategy = standing({ act: using('expeditious-retreat') });
  const { text } = await play({ party, strategy, headStart: 0, rounds: 2, trampleDamage: '4', dice: [9] });
  expect(text).toContain('no longer has expeditious-retreat');
});

describe('habits', () => {
  const strategy = 'always-dash+habits';

  test('wake a fallen ally in range, who then takes its turn', async () => {
    const party = [caster('Ana', 'healing-word'), pc('Bo', { hp: 2 })];
    const night = await play({ party, strategy, world: [9], dice: [15, 1, 1, 1, 2] });
    expect([night.pcs[1].hp, night.covered('Bo')]).toEqual([2, 60]);
  });

  test('put buffs up before the start only if the party is prepared', async () => {
    const party = [caster('Ana', 'longstrider')];
    expect((await play({ party, strategy })).covered()).toBe(60);
    expect((await play({ party, strategy, prepared: true })).covered()).toBe(80);
  });

  test('spend nothing on speed once the herd cannot catch up', async () => {
    const party = [caster('Ana', 'step-of-the-wind')];
    expect((await play({ party, strategy, rounds: 4, headStart: 60 })).text).toContain('uses step-of-the-wind');
    expect((await play({ party, strategy, rounds: 4, headStart: 150 })).text).not.toContain('uses');
  });

  test('use homebrew', async () => {
    const features = [defineFeature({ name: 'boots', summary: '', use: { takes: 'bonus-action', dash: true } })];
    const party = [pc('Ana', { features: ['boots'] })];
    expect((await play({ party, strategy, features, rounds: 4, headStart: 60 })).text).toContain('uses boots');
  });

  test('are counted in what was spent', async () => {
    const { spent } = (await cellOf(strategy, { party: { size: 7, level: 6 } })).tally(200);
    expect(Object.keys(spent)).toEqual(expect.arrayContaining(['cunning-action', 'bardic-inspiration', 'longstrider']));
  });
});

import { describe, expect, test } from 'vitest';
import { defineFeature } from '../../../src/kit.js';
import { foe, pc, play, rounds } from './support.js';

const BO = pc('Bo');
const BOW = foe('Bow', { range: 150, attack: 9, damage: '8' });
const having = (features, more = {}) => pc('Ann', { features, resources: { slots: 2 }, ...more });
/** Ann's uses in one round. */
const uses =
  (round, ...list) =>
  (view) =>
    view.round === round && view.pc.index === 0 ? list.map(([feature, on]) => ({ by: 0, feature, on })) : undefined;

describe('actions and bonus actions', () => {
  test('a bonus Dash uses a free Dash and leaves the action', async () => {
    const act = () => [{ by: 0, feature: 'cunning-action' }];
    const night = await play({ party: [having(['cunning-action'])], act, turn: () => 'dodge', areas: [rounds(4)] });
    expect(night.rollsOf('Ann', 'Move check, Athletics with advantage')).toHaveLength(4);
    expect(night.text.match(/Ann Dodges/g)).toHaveLength(4);
    expect(night.rollsOf('Ann', 'Constitution')).toHaveLength(1);
  });

  test('a second Dash in one turn is not taken', async () => {
    const night = await play({
      party: [having(['cunning-action'])],
      act: uses(1, ['cunning-action']),
      turn: () => 'dash',
    });
    expect(night.text.match(/Ann Dashes/g)).toHaveLength(1);
  });

  test('a spell that takes the action leaves no other, and longstrider lowers the DC at once', async () => {
    const night = await play({ party: [having(['longstrider'])], act: uses(1, ['longstrider']), turn: () => 'dash' });
    expect(night.rollsOf('Ann', 'Move')[0]).toContain('Athletics 12 + 4 = 16 against DC 14');
  });

  test.each([
    [{ act: uses(1, ['longstrider'], ['guidance']) }, /Ann has no action left for guidance/],
    [{ act: (view) => (view.pc.index === 1 ? [{ by: 0, feature: 'guidance' }] : []) }, /it is Bo's turn/],
    [{ act: uses(1, ['cunning-action']), areas: [{ type: 'challenge' }] }, /a challenge has none/],
    [{ act: () => ({ by: 0, feature: 'guidance' }) }, /must return a list/],
  ])('an illegal use is refused (%#)', async (scene, message) => {
    const party = [having(['longstrider', 'guidance', 'cunning-action']), BO];
    await expect(play({ party, ...scene })).rejects.toThrow(message);
  });

  test('features are used in a challenge too', async () => {
    const night = await play({
      party: [having(['guidance'])],
      act: uses(1, ['guidance']),
      areas: [{ type: 'challenge' }],
    });
    expect(night.text.match(/guidance adds/g)).toHaveLength(1);
  });

  test('buffs start up only if the party is prepared', async () => {
    const scene = { party: [having(['longstrider'])], prepare: () => [{ by: 0, feature: 'longstrider' }] };
    expect((await play(scene)).text).toContain('DC 16');
    expect((await play({ ...scene, prepared: true })).text).toContain('DC 14');
  });
});

describe('distance', () => {
  test.each([
    ['cure-wounds', 0, true],
    ['cure-wounds', 1, false],
    ['bless', 2, true],
    ['healing-word', 2, true],
    ['healing-word', 3, false],
  ])('%s at %i sections back reaches: %s', async (feature, behind, reaches) => {
    const dice = { Bo: [12, ...Array(behind).fill(1)] };
    const night = play({ party: [having([feature]), BO], act: uses(4, [feature, [1]]), areas: [rounds(4)], dice });
    if (reaches) expect((await night).text).toContain(`uses ${feature} on Bo`);
    else await expect(night).rejects.toThrow(/out of range/);
  });

  test('an aura covers Front and Point-Blank together, and no further', async () => {
    const party = [having(['aura-of-protection'], { abilities: { cha: 16 } }), BO];
    const dice = { Bo: [12, 12, 1, 1, 12, 1, 1] };
    const night = await play({ party, turn: () => 'dash', freeDashes: 0, areas: [rounds(3)], dice });
    expect(night.rollsOf('Bo', 'Constitution').map((line) => line.includes('+ 3'))).toEqual([true, true, false]);
  });
});

describe('what lasts', () => {
  test('a hit can break concentration', async () => {
    const dice = { Ann: [12, 12, 12, 9] };
    const night = await play({
      party: [having(['expeditious-retreat'])],
      act: uses(1, ['expeditious-retreat']),
      pursuers: [BOW],
      dice,
    });
    expect(night.text).toMatch(/Concentration 9 against DC 10.*\nAnn no longer has expeditious-retreat/);
  });

  test('rage gives advantage on Athletics and halves attacks, and lapses after a quiet round', async () => {
    const dice = { Bow: [12, 12, 12, 1] };
    const night = await play({
      party: [having(['rage'])],
      act: uses(1, ['rage']),
      pursuers: [BOW],
      areas: [rounds(3)],
      dice,
    });
    expect(night.rollsOf('Ann', 'Move').map((line) => line.includes('advantage'))).toEqual([true, true, false]);
    expect(night.damage).toBe(4 + 8);
  });
});

describe('habits', () => {
  const strategy = 'dash-while-fresh+habits';

  test('heal whoever a few more hits would drop, and nobody else', async () => {
    const party = [having(['healing-word'], { hp: 90 }), pc('Bo', { hp: 33 })];
    const { events } = await play({ party, pursuers: [BOW], areas: [rounds(3)], strategy });
    const heals = events.filter(({ text }) => text.includes('uses healing-word on Bo'));
    expect(heals.map(({ round }) => round)).toEqual([3]);
  });

  test('keep the action for a free Dash, and then buff the slowest', async () => {
    const party = [having(['longstrider']), pc('Bo', { speed: 25, skills: { athletics: 6 } }), pc('Cy', { speed: 20 })];
    const dice = { Cy: Array(9).fill(20) };
    const { events } = await play({ party, pursuers: [foe('Rex')], areas: [rounds(4)], strategy, dice });
    expect(events.filter(({ kind }) => kind === 'feature')).toMatchObject([
      { round: 4, text: 'Ann uses longstrider on Cy.' },
    ]);
  });

  test('use a homebrew feature', async () => {
    const features = [
      defineFeature({ name: 'winged-boots', summary: '', use: { takes: 'bonus-action', effect: { speed: 30 } } }),
    ];
    const night = await play({ party: [having(['winged-boots'])], features, strategy });
    expect(night.rollsOf('Ann', 'Move')[0]).toContain('DC 10');
  });
});

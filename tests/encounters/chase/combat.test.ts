import { describe, expect, test } from 'vitest';
import { attack, chase, defineStrategy, grapple, help, shove } from '../../../src/kit.js';
import { foe, once, pc, play, rounds } from './support.js';

const [ANN, BO, REX] = [pc('Ann'), pc('Bo'), foe('Rex')];
const targets = ({ text }, who) =>
  [...text.matchAll(new RegExp(`${who} attacks (.*)\\.`, 'g'))].map(([, name]) => name);
const atRex = (action) => (view) => action(view.pursuers[0]);

/** Rex goes first, misses, and surges into Front. */
const playAlongside = (scene) =>
  play({
    pursuers: [REX],
    pursuerStart: 1,
    areas: [rounds(2)],
    ...scene,
    dice: { Rex: [20, 1, 1, 20], ...scene.dice },
  });

describe('attacks', () => {
  test('melee crosses from Point-Blank at disadvantage, unless it has reach, and no further', async () => {
    const pursuers = [REX, foe('Pike', { reach: true })];
    const near = await play({ pursuers, pursuerStart: 1 });
    expect(near.rollsOf('Rex', 'Attack with disadvantage')).toHaveLength(1);
    expect(near.rollsOf('Pike', 'Attack 12')).toHaveLength(1);
    expect((await play({ pursuers })).text).not.toContain('attacks');
  });

  test.each([
    [29, 2, 0],
    [30, 2, 1],
    [89, 3, 0],
    [90, 3, 1],
    [150, 4, 1],
  ])('a range of %i ft from section %i makes %i attacks', async (range, pursuerStart, attacks) => {
    expect(targets(await play({ pursuers: [foe('Bow', { range })], pursuerStart }), 'Bow')).toHaveLength(attacks);
  });

  test("a ranged attack has disadvantage only with an enemy in the attacker's section", async () => {
    const pursuers = [foe('Bow', { range: 80 })];
    const { rollsOf } = await play({ pursuers, pursuerStart: 1, areas: [rounds(2)], dice: { Bow: [1, 1, 20] } });
    expect(rollsOf('Bow', 'Attack').map((line) => line.includes('disadvantage'))).toEqual([false, true]);
  });

  test('a natural 20 rolls the dice twice, and adds the bonus once', async () => {
    const pursuers = [foe('Bow', { range: 80, damage: '1d6+1' })];
    expect((await play({ pursuers, dice: { Bow: [1, 20, 2, 5] } })).damage).toBe(8);
  });

  test('a pursuer picks the fewest sections away, then the fewest HP, then the first', async () => {
    const party = [pc('Ann', { hp: 9 }), pc('Bo', { hp: 8 }), pc('Cy', { hp: 8 }), pc('Di')];
    const night = await play({
      party,
      pursuers: [foe('Bow', { range: 80 })],
      areas: [rounds(2)],
      dice: { Di: [12, 12, 1] },
    });
    expect(targets(night, 'Bow')).toEqual(['Bo', 'Di']);
  });

  test('it picks rightly from a party of 64', async () => {
    const party = Array.from({ length: 64 }, (_, index) => pc(`P${index}`, { hp: index === 63 ? 5 : 9 }));
    const night = await play({ party, pursuers: [REX, foe('Bow', { range: 30 })] });
    expect([targets(night, 'Rex'), targets(night, 'Bow')]).toEqual([[], ['P63']]);
  });

  test('a PC at 0 HP is lost at once, with no death saves, and further attacks find another', async () => {
    const pursuers = [foe('Bow', { range: 80, attack: 9, damage: '25', attacks: 3 })];
    const night = await play({ party: [ANN, BO], pursuers, areas: [rounds(3)] });
    expect(targets(night, 'Bow')).toEqual(['Ann', 'Bo']);
    expect(night).toMatchObject({ outcome: 'caught', rounds: 1, captureRound: 1, damage: 40 });
    expect(night.pcs[0]).toMatchObject({ everDown: true, dead: false, lost: true });
  });

  test('killing the only PC in Front moves everyone up before the Move check', async () => {
    const pursuers = [foe('Bow', { range: 80, attack: 9, damage: '20' })];
    const party = [pc('Ann'), pc('Bo', { hp: 30 })];
    const night = await play({
      party,
      pursuers,
      pursuerStart: 1,
      areas: [rounds(3)],
      dice: { Bow: [20, 1, 12, 1, 1], Bo: [12, 1, 1] },
    });
    expect(night.text).toMatch(/Ann is out of the chase\.\nFront is empty.*\nBow: Move check/);
  });

  test("a PC's attacks go to its target until that is out, and killing the last pursuer ends the route", async () => {
    const party = [pc('Ann', { range: 60, attacks: 4 })];
    const turn = (view) => attack(view.pursuers[1]);
    const night = await play({ party, pursuers: [foe('Rex', { hp: 8 }), foe('Fang')], turn, areas: [rounds(5)] });
    expect(targets(night, 'Ann')).toEqual(['Fang', 'Fang', 'Rex']);
    expect(night).toMatchObject({ outcome: 'escaped', rounds: 1, damage: 0 });
  });
});

describe('Dodge and Help', () => {
  test("Dodging gives attacks disadvantage until the PC's next turn", async () => {
    const night = await play({
      pursuers: [foe('Bow', { range: 80 })],
      areas: [rounds(2)],
      turn: once('Ann', () => 'dodge'),
    });
    expect(night.rollsOf('Bow', 'Attack').map((line) => line.includes('disadvantage'))).toEqual([true, false]);
  });

  test('but not at speed 0', async () => {
    const party = [pc('Ann', { exhaustion: 5 })];
    const night = await play({ party, pursuers: [foe('Bow', { range: 80 })], turn: () => 'dodge' });
    expect(night.rollsOf('Bow', 'Attack 12')).toHaveLength(1);
  });

  test("Help gives advantage on an ally's next Move check, even in the next round", async () => {
    const night = await play({ party: [ANN, BO], areas: [rounds(3)], turn: once('Bo', (view) => help(view.pcs[0])) });
    expect(night.rollsOf('Ann', 'Move').map((line) => line.includes('advantage'))).toEqual([false, true, false]);
  });

  test('Help at a pursuer gives advantage to one attack', async () => {
    const turn = (view) => (view.round > 1 ? 'none' : (view.pc.index === 0 ? help : attack)(view.pursuers[0]));
    const night = await playAlongside({ party: [ANN, pc('Bo', { attacks: 2, damage: '1' })], turn });
    expect(night.rollsOf('Bo', 'Attack').map((line) => line.includes('with advantage'))).toEqual([true, false]);
  });

  test("and lapses at the helper's next turn", async () => {
    const night = await playAlongside({ turn: (view) => (view.round === 1 ? help : attack)(view.pursuers[0]) });
    expect(night.rollsOf('Ann', 'Attack 12')).toHaveLength(1);
  });
});

describe('grapples and shoves', () => {
  test('a grappled pursuer fails its next Move check, and its grappler runs at half speed', async () => {
    const night = await playAlongside({ turn: once('Ann', atRex(grapple)), dice: { Ann: [12, 13, 15] } });
    expect(night.rollsOf('Ann', 'Move')[0]).toContain('DC 19');
    expect(night.tracks[1]).toBe('Front: Ann. Point-Blank: Rex.');
  });

  test('the hold is lost if the grappler leaves the section', async () => {
    const night = await playAlongside({ turn: once('Ann', atRex(grapple)), dice: { Ann: [12, 13, 1] } });
    expect(night.text).toContain('Rex is grappled');
    expect(night.rollsOf('Rex', 'Move')).toHaveLength(2);
  });

  test('a tie changes nothing, and each attack of the action is another try', async () => {
    const night = await playAlongside({ party: [pc('Ann', { attacks: 2 })], turn: once('Ann', atRex(grapple)) });
    expect(night.text.match(/tries to grapple/g)).toHaveLength(2);
    expect(night.text).not.toContain('is grappled');
  });

  test('a prone pursuer is easier to hit from alongside, and standing takes half its speed', async () => {
    const turn = (view) => (view.round > 1 ? 'none' : (view.pc.index === 0 ? shove : attack)(view.pursuers[0]));
    const night = await playAlongside({ party: [ANN, BO], turn, dice: { Ann: [12, 13] } });
    expect(night.rollsOf('Bo', 'Attack with advantage')).toHaveLength(1);
    expect(night.rollsOf('Rex', 'Move')[1]).toContain('DC 19');
  });
});

test.each([
  [atRex(attack), /Ann cannot attack Rex: the target must be a pursuer within/],
  [atRex(grapple), /Ann cannot grapple Rex: the target must be a pursuer in the same section/],
  [(view) => attack(view.pcs[1]), /Ann cannot attack Bo/],
  [(view) => help(view.pc), /Ann cannot help Ann/],
  [(view) => attack(view.target), /`turn` must return 'dash'/],
  [() => 'sprint', /`turn` must return 'dash'/],
  [() => null, /`turn` must return 'dash'/],
])('an illegal action is refused, with the reason (%#)', async (turn, message) => {
  await expect(play({ party: [ANN, BO], pursuers: [REX], turn })).rejects.toThrow(message);
});

test('a turn that decides nothing follows the routine, and an unknown routine is refused', async () => {
  const strategy = (routine) =>
    defineStrategy(chase, {
      name: 'mine',
      summary: 'A test.',
      routine: () => routine,
      turn: ({ round }) => (round === 1 ? 'dodge' : undefined),
    });
  expect((await play({ strategy: strategy('dash'), areas: [rounds(2)] })).text).toMatch(/Ann Dodges.*Ann Dashes/s);
  await expect(play({ strategy: strategy('sprint') })).rejects.toThrow(/`routine` must return 'dash'/);
});

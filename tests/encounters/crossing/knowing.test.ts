import {
  breakOut,
  type CrossingView,
  crossing,
  defineStrategy,
  EAST,
  gallop,
  mounted,
  NORTH,
  scout,
  sendOwl,
  stealth,
} from 'outrun-sim/kit';
import { playScripted } from 'outrun-sim/testing';
import { expect, test } from 'vitest';
import { battlesAt, cross, pc } from './table.js';

const ids = (sightings: readonly { id: number }[]) => sightings.map(({ id }) => id);
const wizard = (sheet = {}) => pc('Wiz', { features: ['find-familiar'], ...sheet });

test('a battle is in sight within radius + vision of its centre, the boundary included', async () => {
  const { seen } = await cross({ rules: battlesAt([300, 130], [169, 0], [300 + 50, 120]) });
  expect(ids(seen[0].inSight)).toEqual([0, 2]);
  expect(seen[0].known).toEqual(seen[0].inSight);
});

test('one that has passed out of sight is known by where and when it was last seen', async () => {
  const rules = { battles: { positions: [{ x: 190, y: 0 }], driftStep: 5 } };
  const night = await cross({ rules, moves: [mounted(EAST)], rounds: 2 });
  expect(night.battlesAfter(1)).not.toEqual([[190, 0]]);
  expect(night.seen[1]).toMatchObject({ inSight: [], known: [{ id: 0, x: 190, y: 0, round: 1, exact: true }] });
});

test('the owl reports every centre to its grain, for a round and 1 Pursuit', async () => {
  const rules = battlesAt([44, 406], [301, 101]);
  const night = await cross({ rules, party: [wizard()], moves: [sendOwl()], dice: [], rounds: 2 });
  expect(night.seen[1]).toMatchObject({ y: 0, pursuit: 1 });
  expect(night.seen[1].known).toEqual([
    { id: 0, x: 30, y: 420, round: 1, exact: false },
    { id: 1, x: 301, y: 101, round: 2, exact: true },
  ]);
});

test('the owl needs a conscious PC with find-familiar', async () => {
  await expect(cross({ moves: [sendOwl()] })).rejects.toThrow(/illegal move.*the owl needs/);
  const party = [wizard({ currentHp: 1 }), pc('Bo')];
  const night = cross({ party, moves: [gallop(NORTH), sendOwl()], dice: 2, rounds: 2 });
  await expect(night).rejects.toThrow(/round 2: the owl needs/);
});

test('the scout reports exactly what is in sight from its range along the heading, for 2 Pursuit', async () => {
  const rules = battlesAt([550, 0], [551, 0], [300, 200], [421, 103]);
  const { seen } = await cross({ rules, moves: [scout(EAST)], dice: [], rounds: 2 });
  expect(seen[1]).toMatchObject({ x: 300, y: 0, pursuit: 2 });
  expect(seen[1].known).toEqual([
    { id: 0, x: 550, y: 0, round: 1, exact: true },
    { id: 3, x: 421, y: 103, round: 1, exact: true },
  ]);
});

/** What `look` makes of the first view, for a strategy that does not ask to remember. */
async function firstView<Seen>(rules: object, look: (view: CrossingView) => Seen) {
  const seen: Seen[] = [];
  const strategy = defineStrategy(crossing, {
    name: 'looking',
    summary: 'Looks about.',
    move(view) {
      seen.push(look(view));
      return stealth(EAST);
    },
    fight: () => breakOut(NORTH),
  });
  const study = { name: 'test', encounter: 'crossing', party: [pc('Ash')], rules, strategies: [strategy] };
  await playScripted(study, { dice: (sides) => sides });
  return seen[0];
}

test('the gap counts only battles in sight', async () => {
  expect(await firstView(battlesAt([300, 130]), (view) => [view.gap(NORTH), view.gap(EAST)])).toEqual([60, Infinity]);
  expect(await firstView(battlesAt([300, 131]), (view) => view.gap(NORTH))).toBe(Infinity);
});

test('a strategy must ask to remember, and can change nothing that it is shown', async () => {
  await expect(firstView({}, (view) => view.known)).rejects.toThrow(/remembers: true/);
  const changes = (view: CrossingView) => [
    Reflect.set(view, 'pursuit', 0),
    Reflect.set(view.pcs[0], 'hp', 99),
    Reflect.set(view.rules.gallop, 'dc', 0),
  ];
  expect(await firstView({}, changes)).toEqual([false, false, false]);
});

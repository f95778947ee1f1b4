import { expect, test } from 'vitest';
import { CARRY_ON } from '../../../src/kit.js';
import { cellOf, pc, play, playing, using } from './table.js';

const NOTHING = 10;
const [HOLE, HAZARD] = [6, 9];

/** The turns on which `action` is asked, if it always carries on. */
async function asked(scene, decisions = {}) {
  const turns = [];
  const action = ({ me, round, alarmed }) => {
    turns.push(`${me.name} ${round}${alarmed ? '!' : ''}`);
    return CARRY_ON;
  };
  const night = await play({ rounds: 3, ...scene, strategy: playing({ action, ...decisions }) });
  return { ...night, turns };
}

test('a decision that is set aside is not asked again, and the PC keeps to its routine', async () => {
  const night = await asked({});
  expect([night.turns, night.covered()]).toEqual([['Ana 1'], 180]);
});

test('with `alarm`, it is set aside from the start', async () => {
  expect((await asked({}, { alarm: () => 0 })).turns).toEqual([]);
});

test('it is asked again of a PC who is hurt, and of nobody else', async () => {
  const scene = { party: [pc('Ana'), pc('Bo')], world: [NOTHING, HAZARD], dice: [12, 3, 20] };
  expect((await asked(scene)).turns).toEqual(['Ana 1', 'Bo 1', 'Ana 2']);
});

test('it is asked again of everyone while a PC is stuck', async () => {
  const scene = { party: [pc('Ana'), pc('Bo')], headStart: 300, world: [NOTHING, HOLE, 2], dice: [1, 20] };
  expect((await asked(scene)).turns).toEqual(['Ana 1', 'Bo 1', 'Ana 2!', 'Bo 2!']);
});

test("the alarm is raised by a lead under the PC's `alarm`, unless the herd cannot reach it", async () => {
  // It goes after the herd, and starts its turns 50, 40, 30 and 20 ft ahead.
  const scene = { party: [pc('Ana', { speed: 20 })], herdRolls: 20, rounds: 4 };
  expect((await asked(scene, { alarm: () => 45 })).turns).toEqual(['Ana 2!', 'Ana 3!']);
  await expect(asked(scene, { alarm: () => 'near' })).rejects.toThrow(/illegal move.*`alarm` must return a number/);
});

test('a PC who is not asked still runs at the speed that an ally gives it', async () => {
  const party = [pc('Ana', { features: ['longstrider'], resources: { slots: 1 } }), pc('Bo')];
  const cast = using('longstrider', { on: [1] });
  const act = (view) => (view.me.distanceTo(view.pcs[1]) === 0 && cast(view)) || CARRY_ON;
  const rules = { rounds: 3, headStart: 300, dcs: { visibility: 0, obstacle: 0 } };
  const { replay, recorder } = await cellOf(playing({ act, alarm: () => 0 }), { party, rules });
  const nights = Array.from({ length: 30 }, (_, trial) => {
    recorder.play(trial);
    const steps = replay(trial).picture.shapes.filter(({ kind, round }) => kind === 'step' && round === 3);
    return { batch: recorder.player.trial.measures[0].value, told: Math.min(...steps.map(({ y }) => y)) };
  });
  expect(nights.map(({ batch }) => batch)).toEqual(nights.map(({ told }) => Math.round(told)));
});

test('a PC sees the same of allies who carry on in a batch as in a replay', async () => {
  const seen = [];
  const action = ({ me, pcs }) => {
    if (me.index > 0) return CARRY_ON;
    seen.push(pcs.map(({ speedNow, movement, actionsLeft }) => [speedNow, movement, actionsLeft]));
    return undefined;
  };
  const { replay, recorder } = await cellOf(playing({ action }), {
    party: ['Ana', 'Bo', 'Cy'].map((name) => pc(name)),
  });
  for (let trial = 0; trial < 20; trial++) recorder.play(trial);
  const inBatch = seen.splice(0);
  for (let trial = 0; trial < 20; trial++) replay(trial);
  expect(seen).toEqual(inBatch);
});

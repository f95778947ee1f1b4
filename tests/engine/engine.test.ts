import fc from 'fast-check';
import { breakOut, crossing, defineStrategy, gallop, NORTH, run, stealth } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { spreadOf } from '../../src/analysis/estimates.js';
import { builtins } from '../../src/builtins.js';
import { Engine } from '../../src/engine/engine.js';
import { Job } from '../../src/engine/job.js';
import { Player } from '../../src/engine/player.js';
import { Recorder } from '../../src/engine/recorder.js';
import { replayTrial } from '../../src/engine/replay.js';
import { mergeTallies } from '../../src/engine/tally.js';
import { inProcess } from '../../src/node/in-process.js';
import { cellsAt } from '../../src/study/cells.js';
import { resolveStudies } from '../../src/study/resolve.js';

const engine = (options, workers = 1) => new Engine({ ...inProcess(() => builtins), workers }, options);

async function cellsOf(given) {
  const [study] = await resolveStudies({ studies: [{ encounter: 'crossing', ...given }] }, { builtins });
  return cellsAt(study);
}

async function played(cells, trials, options = {}, on = engine()) {
  const job = new Job(cells, options);
  await on.extend([job], trials);
  return job;
}

describe('jobs', () => {
  test('come to the same however they are cut up or extended', async () => {
    const cells = await cellsOf({ strategies: ['always-gallop', 'always-gallop+habits'] });
    const whole = await played(cells, 3000, { paired: true });
    const pieces = await played(cells, 7, { paired: true });
    await engine({ taskMilliseconds: 0.3 }, 3).extend([pieces], 3000);
    expect(JSON.stringify([pieces.tallies, pieces.joint])).toBe(JSON.stringify([whole.tallies, whole.joint]));
  });

  test.each(['crossing', 'chase', 'stampede'])(
    'of the %s come to the same in a specialised cell',
    async (encounter) => {
      const cells = await cellsOf({ encounter, party: { size: 5, level: 6 }, strategies: ['veteran'] });
      const tallyOf = (specialised) => {
        const recorder = new Recorder(new Player(cells[0], builtins));
        for (let trial = 0; trial < 400; trial++) {
          recorder.play(trial);
          if (specialised) recorder.player.specialise();
        }
        return recorder.tally();
      };
      expect(tallyOf(true)).toEqual(tallyOf(false));
    },
  );

  test('count joint outcomes trial by trial', async () => {
    const cells = await cellsOf({
      party: { size: 4, level: 3 },
      strategies: ['always-gallop', 'gallop-and-cut-through'],
    });
    const nights = Array.from({ length: 40 }, (_, trial) => cells.map((cell) => replayTrial(cell, builtins, trial)));
    const { joint } = await played(cells, 40, { paired: true });
    expect(joint.escaped[0][1]).toBe(
      nights.filter((pair) => pair.every(({ outcome }) => outcome === 'escaped')).length,
    );
    expect(joint.damage[1][0]).toBe(nights.reduce((sum, [a, b]) => sum + a.damage * b.damage, 0));
  });

  test('have a replay that stops telling a very long night, and still gives its totals', async () => {
    const rules = { maxRounds: 3000, pursuers: [], moveDcBase: 0, areas: [{ type: 'chase', rounds: 3000 }] };
    const [cell] = await cellsOf({ encounter: 'chase', rules, strategies: ['never-dash'] });
    const { events, picture, rounds, outcome } = replayTrial(cell, builtins, 0);
    const [last, cut, ending] = events.slice(-3);
    expect([rounds, outcome, ending.text]).toEqual([3000, 'escaped', 'Escaped, in round 3000.']);
    expect(cut.text).toBe(`This night is too long to tell after round ${last.round}.`);
    expect(events.length + events.flatMap(({ dice = [] }) => dice).length + picture.shapes.length).toBeCloseTo(
      50_000,
      -2,
    );
  });

  test('stop when cancelled', async () => {
    const cancel = new AbortController();
    const on = engine({ signal: cancel.signal, onProgress: () => cancel.abort(), taskMilliseconds: 1 });
    await expect(played(await cellsOf({}), 1e9, {}, on)).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('trial K meets the same map and drift under every strategy and DC', async () => {
    const battles = async (given) => {
      const { picture } = replayTrial((await cellsOf(given))[0], builtins, 5);
      return picture.shapes.filter(({ kind, round }) => kind === 'zone' && round <= 2);
    };
    const rules = { battles: { clearStart: 300 } };
    const creeping = await battles({ rules, strategies: ['always-stealth'] });
    expect(creeping).toHaveLength(24);
    expect(await battles({ rules, strategies: ['always-mounted'], dcShift: 3, party: { size: 2, level: 9 } })).toEqual(
      creeping,
    );
  });
});

describe('tallies', () => {
  test('merge associatively and in any order', async () => {
    const cells = await cellsOf({ party: { size: 3, level: 2 }, strategies: ['always-gallop+habits'] });
    const range = fc.record({ from: fc.nat(1000), trials: fc.integer({ min: 1, max: 30 }) });
    const property = fc.asyncProperty(fc.tuple(range, range, range), async (ranges) => {
      const [a, b, c] = await Promise.all(
        ranges.map(async ({ from, trials }) => (await played(cells, trials, { from })).tally),
      );
      expect(JSON.stringify(mergeTallies(mergeTallies(a, b), c))).toBe(
        JSON.stringify(mergeTallies(mergeTallies(c, b), a)),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('hold many billions of trials, and trials numbered past 2 ** 32', async () => {
    const { tally } = await played(await cellsOf({ strategies: ['always-gallop'] }), 1000, { from: 5e9 });
    let huge = tally;
    for (let doublings = 0; doublings < 26; doublings++) huge = mergeTallies(huge, huge);
    expect(huge.outcomes.escaped).toBe(tally.outcomes.escaped * 2 ** 26);
    expect(spreadOf(huge.damage)).toMatchObject({ count: 1000 * 2 ** 26, mean: spreadOf(tally.damage).mean });
    expect(tally.worst.trial).toBeGreaterThanOrEqual(5e9);
  });
});

describe('the library', () => {
  const study = { encounter: 'crossing', party: { size: 4, level: 4 } };
  const own = (decisions) =>
    defineStrategy(crossing, {
      name: 'mine',
      summary: '',
      move: () => gallop(NORTH),
      fight: () => breakOut(NORTH),
      ...decisions,
    });
  const runOwn = (decisions) => run({ studies: [{ ...study, strategies: [own(decisions)], trials: 50 }] });

  test('plays an inline strategy like the one that it copies', async () => {
    const { cells } = (await run({ studies: [{ ...study, strategies: [own(), 'always-gallop'], trials: 500 }] }))
      .studies[0];
    expect(cells[0].tally.damage).toEqual(cells[1].tally.damage);
  });

  test('plays to a precision, and no further than it must', async () => {
    const strategies = ['always-gallop', 'always-stealth'];
    const { cells } = (await run({ studies: [{ ...study, strategies, precision: 0.005 }] }, { workers: 1 })).studies[0];
    const { value, low, high } = cells[0].escapeRate;
    expect((high - low) / 2).toBeLessThanOrEqual(0.005);
    expect(cells[0].trials).toBeLessThan(1.2 * value * (1 - value) * (1.96 / 0.005) ** 2);
    expect(cells[1].trials).toBe(1000);
  });

  test('plays the main point when the sweep leaves it out', async () => {
    const given = { ...study, strategies: ['always-gallop'], trials: 200 };
    const [swept, alone] = (
      await run({ studies: [{ ...given, name: 'a', sweep: { size: [2] } }, given] }, { workers: 1 })
    ).studies;
    expect(swept.cells).toHaveLength(1);
    expect(swept.offSweep[0].tally).toEqual(alone.cells[0].tally);
  });

  test("gives a strategy fresh memory and its own random numbers, which leave the party's dice alone", async () => {
    const starts = [];
    const move = (view, mind) => {
      if (view.round === 1) starts.push([mind.memory.moves, mind.random()]);
      mind.memory.moves++;
      return gallop(NORTH);
    };
    const results = await runOwn({ memory: () => ({ moves: 0 }), move });
    expect(results.studies[0].cells).toEqual((await runOwn({})).studies[0].cells);
    expect(new Set(starts.map(([moves]) => moves))).toEqual(new Set([0]));
    expect(new Set(starts.map(([, random]) => random)).size).toBe(50);
  });

  test('tells a strategy nothing of a fixed map', async () => {
    const told = [];
    const strategy = own({
      notes: ({ rules }) => told.push(rules),
      move: (view) => told.push(view.rules) && gallop(NORTH),
    });
    const rules = { battles: { positions: [{ x: 12, y: 345 }] } };
    await run({ studies: [{ ...study, rules, strategies: [strategy], trials: 1 }] });
    expect(told.length).toBeGreaterThan(2);
    expect(JSON.stringify(told)).not.toContain('345');
  });

  test.each([
    [
      { move: (view) => (view.round < 2 ? stealth(NORTH) : view.nothing.here) },
      /"mine" failed .*trial 0, round 2: .*engine\.test\.ts:\d+/,
    ],
    [{ move: () => undefined }, /"mine" made an illegal move .*trial 0, round 1: `move` must return/],
    [{ move: () => gallop(NORTH, -1) }, /illegal move .*limit must be 0 ft or more/],
    [{ notes: () => JSON.parse('{') }, /"mine" failed .*before the first trial/],
  ])('names a strategy that goes wrong: %#', async (decisions, message) => {
    await expect(runOwn(decisions)).rejects.toThrow(message);
  });
});

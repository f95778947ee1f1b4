import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OutrunError } from '../../src/base/errors.js';
import { builtins } from '../../src/builtins.js';
import { cellsAt, mainPoint, sweepCells } from '../../src/study/cells.js';
import { resolveStudies } from '../../src/study/resolve.js';
import { typicalStrategy } from '../../src/study/strategies.js';

const resolve = (config, overrides) => resolveStudies(config, { builtins, source: 'sim.yaml' }, overrides);
const study = async (given, overrides) =>
  (await resolve({ studies: [{ encounter: 'crossing', strategies: ['always-gallop'], ...given }] }, overrides))[0];
const cells = async (given, overrides) => sweepCells(await study(given, overrides));

const mira = { name: 'Mira', class: 'rogue', level: 3 };

describe('a study expands into cells', () => {
  test('in the order of its strategies, with the last axis fastest', async () => {
    const found = await cells({
      strategies: ['always-mounted', 'always-gallop'],
      sweep: { size: [2, 1], level: [3, 9] },
    });
    expect(found.map(({ strategy, party }) => `${strategy.name} ${party.length} ${party[0].level}`)).toEqual(
      ['always-mounted', 'always-gallop'].flatMap((name) => ['2 3', '2 9', '1 3', '1 9'].map((at) => `${name} ${at}`)),
    );
  });

  test('rules merge deeply over the defaults, and a list replaces a list', async () => {
    const rules = { gallop: { dc: 14 }, battles: { positions: [{ x: 1, y: 200 }] } };
    const [cell] = await cells({ rules, sweep: { 'rules.battles.positions': [[]] } });
    expect(cell.rules).toMatchObject({ gallop: { dc: 14, speed: 120 }, battles: { positions: [], radius: 70 } });
  });

  test('dcShift moves every DC, a swept one too, and nothing else', async () => {
    const [plain] = await cells({ rules: { engulfed: { saveDc: 11 } } });
    const [{ rules }] = await cells({ sweep: { dcShift: [2], 'rules.engulfed.saveDc': [11] } });
    expect(rules).toEqual({
      ...plain.rules,
      mounted: { ...plain.rules.mounted, dc: 12 },
      gallop: { ...plain.rules.gallop, dc: 15 },
      engulfed: { ...plain.rules.engulfed, saveDc: 13, ac: 15, breakFreeDc: 15 },
    });
  });

  test('an item of a list can be swept', async () => {
    const rules = { battles: { positions: [{ x: 1, y: 200 }] } };
    const [cell] = await cells({ rules, sweep: { 'rules.battles.positions.0.y': [300] } });
    expect(cell.rules.battles.positions).toEqual([{ x: 1, y: 300 }]);
  });

  test("its `typical` strategy is played, and stands in for the encounter's", async () => {
    const found = await study({ strategies: ['steer-around'], typical: 'veteran' });
    expect(found.strategies.map(({ name }) => name)).toEqual(['steer-around', 'veteran']);
    expect(typicalStrategy(found).name).toBe('veteran');
  });

  test('the main point is the unswept party and settings', async () => {
    const sweep = { size: [2], dcShift: [3], 'rules.gallop.dc': [9] };
    const resolved = await study({ party: { size: 5, level: 2 }, rules: { gallop: { dc: 14 } }, sweep });
    expect(mainPoint(resolved)).toEqual({ size: 5, dcShift: 0, 'rules.gallop.dc': 14 });
  });

  test('`at` holds an axis, swept or not', async () => {
    const found = await cells({ sweep: { size: [2, 3], dcShift: [0, 1] } }, { at: { size: 6, level: 9 } });
    expect(found.map(({ params }) => params)).toEqual([0, 1].map((dcShift) => ({ size: 6, dcShift })));
    expect(found[0].party.map(({ level }) => level)).toEqual([9, 9, 9, 9, 9, 9]);
  });

  test('a party given as an override takes size and level out of the sweep', async () => {
    const found = await cells({ sweep: { size: [2, 3], dcShift: [1] } }, { party: [mira, mira] });
    expect(found.map(({ params }) => params)).toEqual([{ dcShift: 1 }]);
    expect(found[0].party.map(({ name }) => name)).toEqual(['Mira', 'Mira 2']);
  });

  test("one encounter's strategy selects that encounter's studies", async () => {
    const studies = [{ encounter: 'stampede' }, { encounter: 'crossing' }];
    expect((await resolve({ studies }, { strategy: 'always-gallop' })).map(({ name }) => name)).toEqual(['crossing']);
  });

  test("a strategy's parameters can be set", async () => {
    const strategies = [{ strategy: 'stealth-then-cut-through', params: { stopShort: 30 }, name: 'wary' }];
    const [{ strategy }] = cellsAt(await study({ strategies }));
    expect(strategy).toMatchObject({ name: 'wary', params: { stopShort: 30, creepWithin: 25 } });
  });
});

describe('bad input names the place and the fix', () => {
  test.each([
    [{ rules: { gallop: { dcc: 3 } } }, /studies\[0\]\.rules\.gallop: .*"dcc".*Did you mean "dc"/],
    [{ rules: { galop: {} } }, /Did you mean "gallop"/],
    [{ trails: 5 }, /sim\.yaml: studies\[0\]: .*Did you mean "trials"/],
    [{ strategies: ['always-galop'] }, /strategies\[0\]: .*Did you mean "always-gallop"/],
    [{ strategies: ['always-gallop', 'always-gallop'] }, /"always-gallop" twice/],
    [{ typical: 'vetran' }, /typical: .*Did you mean "veteran"/],
    [{ encounter: 'crosing' }, /encounter: .*Did you mean "crossing"/],
    [{ rules: { engulfed: { damage: '2x6' } } }, /engulfed\.damage: "2x6" is not a dice expression/],
    [{ rules: { engulfed: { damage: '999999d999999' } } }, /too many dice/],
    [{ rules: { map: { width: -5 } } }, /map\.width: must be at least 1, not -5/],
    [{ rules: { gallop: { dc: '13' } } }, /gallop\.dc: must be a number, not "13"/],
    [{ rules: { battles: { rows: 1000, columns: 1000 } } }, /too many battles/],
    [{ rules: { battles: { positions: [{ x: 300, y: 69 }] } } }, /positions\[0\]: .*covers the start/],
    [{ encounter: 'STAMPEDE' }, /Did you mean "stampede"/],
    [{ remarks: 'none' }, /no setting "remarks"\. The choices are name, /],
    [{ expect: [{ escapeRate: { min: 60 } }] }, /min: must be at most 1, not 60\.$/],
    [{ party: mira }, /party: must be a list, even of one character/],
    [{ party: [] }, /party: is empty/],
    [{ party: { size: 13, level: 1 } }, /party\.size: must be at most 12/],
    [{ party: Array(101).fill(mira) }, /too many characters/],
    [{ party: [{ ...mira, features: ['evasoin'] }] }, /for Mira, .*Did you mean "evasion"/],
    [{ party: [mira], sweep: { level: [1, 2] } }, /`level` cannot vary for listed characters/],
    [{ sweep: { 'gallop.dc': [1] } }, /Did you mean "rules\.gallop\.dc"/],
    [{ sweep: { level: [21] } }, /at level=21: level: must be at most 20/],
    [{ sweep: { 'rules.gallop.dc': [1.5] } }, /rules\.gallop\.dc: must be a whole number/],
    [{ sweep: { 'rules.battles.positions.3.x': [1] }, rules: { battles: { positions: [] } } }, /no axis/],
    [{ sweep: { dcShift: [] } }, /sweep\.dcShift: must not be empty/],
    [{ readings: ['map-turnd'] }, /Did you mean "map-turned"/],
    [{ trials: 0 }, /trials: must be at least 1/],
    [{ trials: 5, precision: 0.1 }, /both `trials` and `precision`/],
  ])('%j', async (given, message) => {
    const error = await cells(given).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OutrunError);
    expect(error.message).toMatch(message);
  });

  test('a sweep of a billion cells is refused before it is expanded', async () => {
    const values = Array.from({ length: 1000 }, (_, value) => value);
    const sweep = { 'rules.vision': values, 'rules.owl.grain': values, 'rules.scout.range': values };
    await expect(study({ sweep })).rejects.toThrow('1000000000 cells');
  });

  test('any value, anywhere in a config, gives cells or our own error', async () => {
    const keys = ['name', 'encounter', 'party', 'rules', 'readings', 'strategies', 'sweep', 'trials', 'expect'];
    const words = ['size', 'level', 'dcShift', 'gallop', 'rules.gallop', 'rules.areas', 'areas', 'pursuers', 'file'];
    const value = fc.anything({ maxDepth: 3, key: fc.constantFrom(...words, 'strategy', '__proto__', 'constructor') });
    const encounter = fc.constantFrom(...builtins.encounters.map(({ name }) => name));
    const config = fc.oneof(
      fc
        .tuple(encounter, fc.constantFrom(...keys), value)
        .map(([encounter, key, any]) => ({ studies: [{ encounter, [key]: any }] })),
      fc.anything(),
    );
    const answered = (input) =>
      resolve(input)
        .then((studies) => studies.flatMap(sweepCells).length > 0)
        .catch((error) => {
          if (!(error instanceof OutrunError)) throw error;
        });
    await fc.assert(fc.asyncProperty(config, answered), { seed: 1, numRuns: 2000 });
  });
});

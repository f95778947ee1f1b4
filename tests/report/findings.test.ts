import { defineStrategy } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { compareStudy } from '../../src/analysis/compare.js';
import { optimizeStudy } from '../../src/analysis/optimize.js';
import { sensitivityOf } from '../../src/analysis/sensitivity.js';
import { tuneStudy } from '../../src/analysis/tune.js';
import { compareSection } from '../../src/report/findings/compare.js';
import { optimizeSection } from '../../src/report/findings/optimize.js';
import { sensitivitySection } from '../../src/report/findings/sensitivity.js';
import { tuneSection } from '../../src/report/findings/tune.js';
import { chartSvg } from '../../src/report/svg.js';
import { analyse, jumper, leap, leapConfig } from '../analysis/leap.js';

const ODD = `it's "<b>" \\ datum.x`;

const tuned = async (options) => {
  const rules = { odds: [0.9, 0.7, 0.5], risks: [0.02, 0.1, 0.2] };
  const config = leapConfig({ rules, strategies: [jumper('plain'), jumper(ODD, 0.1)] });
  return tuneSection(await analyse(tuneStudy, config, { vary: 'ledge', ...options }));
};
const compared = async (edge, study = {}, options = {}) =>
  compareSection(
    await analyse(
      compareStudy,
      leapConfig({ strategies: [jumper('plain'), jumper(ODD, edge, 'rope')], ...study }),
      options,
    ),
  );
const optimized = async (slope) => {
  const strategy = defineStrategy(leap, {
    name: 'keen',
    summary: '',
    params: { [ODD]: { default: 0, min: 0, max: 2 } },
    jump: (_, { params }) => ({ edge: slope * params[ODD], option: 'run' }),
  });
  return optimizeSection(await analyse(optimizeStudy, leapConfig({ strategies: [strategy] })));
};
const probed = async (rules) =>
  sensitivitySection(
    await analyse(sensitivityOf, leapConfig({ rules, strategies: [jumper(ODD), jumper('roped', 0, 'rope')] })),
  );

describe('each answer comes first, and its charts draw without a warning', () => {
  test.each([
    [
      /^Use ledge 1: playing plain, the party escapes on (69|70|71)% .* loses a PC on (9|10)\.\d%/,
      () => tuned({ escape: 0.7 }),
    ],
    [/^No value comes near 10% escapes, and the nearest is ledge 2:/, () => tuned({ escape: 0.1 })],
    [/^No value that keeps .* within 5% comes near 70% .* ledge 0:/, () => tuned({ escape: 0.7, maxLoss: 0.05 })],
    [/^No value keeps .* within 1%: .* with ledge 0\.$/, () => tuned({ escape: 0.7, maxLoss: 0.01 })],
    [
      /^The best for escaping is plain, by \+\d+.* points/,
      () => compared(-0.2, { sweep: { 'rules.ropes': [false, true] } }),
    ],
    [/^No strategy wins outright: .* is within 1 point of/, () => compared(0)],
    [/^No winner is clear at the cap/, () => compared(0, {}, { independent: true, trials: 100 })],
    [/^Give keen .* 2, for \+\d+.* points/, () => optimized(0.1)],
    [/^Keep the defaults of keen, since/, () => optimized(-0.1)],
    [/^What matters most is the reading tailwind: .* by \+(29|30)/, () => probed({ risks: [0.3] })],
    [/no step of a setting and no reading moves escapes/, () => probed({ dc: 60 })],
  ])('%s', async (finding, make) => {
    const section = await make();
    expect(section.finding).toMatch(finding);
    const warnings = [];
    for (const { spec } of section.charts)
      expect(await chartSvg(spec, (text) => warnings.push(text))).not.toMatch(/NaN|<b>/);
    expect(warnings).toEqual([]);
    for (const { head, rows } of section.tables) for (const row of rows) expect(row).toHaveLength(head.length);
  });
});

test('a tuning shows the neighbours on each side, and which of them lose too many', async () => {
  const [{ rows }] = (await tuned({ escape: 0.7, maxLoss: 0.15 })).tables;
  expect(rows.map((row) => [row[0], row.at(-1)])).toEqual([
    ['0', ''],
    ['1', 'chosen'],
    ['2', 'over the loss limit'],
  ]);
});

test('a winner that loses more PCs is said to, in the answer itself', async () => {
  const strategies = [jumper('careful'), jumper('rash', 0.1, 'pray')];
  const { finding } = compareSection(
    await analyse(compareStudy, leapConfig({ strategies, rules: { prayerRisk: 0.2 } })),
  );
  expect(finding).toMatch(/is rash, .* at a cost of \+(19|20|21)\S* points .* in losses/);
});

test('a comparison names the options that good play never takes', async () => {
  expect((await compared(-0.2)).notes[0]).toBe('Good play never uses: the rope and prayer.');
});

test('a large sweep is thinned on the map, and counted whole in the table', async () => {
  const sweep = { 'rules.scenery': Array.from({ length: 150 }, (_, i) => i), 'rules.ropes': [false, true] };
  const { charts, tables } = await compared(-0.1, { sweep }, { trials: 1000 });
  expect(charts[1].caption).toMatch(/It shows (9\d|10\d) of the 300 points/);
  expect(tables[2].rows.map(([, best]) => best)).toEqual(['150', '150']);
});

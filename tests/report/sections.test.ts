import { mainCell, mainCells, run } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { quantile, wilson } from '../../src/analysis/estimates.js';
import { pictureChart } from '../../src/report/charts/picture.js';
import { formatRate } from '../../src/report/format.js';
import { composeReport } from '../../src/report/report.js';
import { studySections } from '../../src/report/sections/index.js';
import { chartSvg } from '../../src/report/svg.js';
import { coinConfig } from '../support/coin.js';
import { awkwardConfig, crossingConfig } from '../support/reports.js';

const played = async (config) => (await run(config, { workers: 1 })).studies[0];
const sectionOf = (study, id) => studySections(study).find((section) => section.id === id);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

describe('every chart draws with no warning from Vega, and no words are missing', () => {
  const fourAxes = {
    size: [2, 4],
    'rules.gallop.fallDamage': ['1d4', '4d10'],
    'rules.battles.positions': [[{ x: 300, y: 200 }], range(1, 4).map((i) => ({ x: 100 * i, y: 300 }))],
    'rules.engulfed.staysQuiet': [true, false],
  };
  const alone = { party: { size: 1, level: 20 }, strategies: ['always-gallop'], trials: 1 };
  test.each([
    ['two axes', crossingConfig({ sweep: { size: [2, 3], level: [1, 3] } })],
    ['four axes that miss the main point', crossingConfig({ sweep: fourAxes, trials: 20 })],
    ['one PC, one strategy and one trial', crossingConfig(alone)],
    ['thirteen PCs and strategies with awkward names', awkwardConfig()],
    ['a chase', { studies: [{ encounter: 'chase', trials: 50 }] }],
    ['a stampede', { studies: [{ encounter: 'stampede', trials: 50 }] }],
    ["a designer's encounter that nobody escapes", coinConfig({ rules: { percent: 0 } })],
  ])('%s', async (_, config) => {
    const sections = studySections(await played(config));
    const charts = sections.flatMap(({ charts = [] }) => charts);
    const warnings = [];
    for (const { id, spec } of charts) {
      const svg = await chartSvg(spec, (warning) => warnings.push(`${id}: ${warning}`));
      expect(svg, id).toContain('aria-label');
      expect(svg, id).not.toMatch(/NaN|undefined|Infinity/);
    }
    expect(warnings).toEqual([]);
    expect(new Set(charts.map(({ id }) => id)).size).toBe(charts.length);
    expect(JSON.stringify(sections)).not.toMatch(/NaN|undefined|\[object/);
  });
});

test('the headline gives escape and harm for the typical strategy, and names any that is never worth choosing', async () => {
  const strategies = ['always-stealth', 'always-mounted', 'steer-around'];
  const study = await played(crossingConfig({ party: { size: 4, level: 20 }, strategies, trials: 1000 }));
  const [{ finding, notes, tables }] = studySections(study);
  const { escapeRate, anyLost } = mainCell(study);
  expect(finding).toContain(`steer-around, the party escapes on ${formatRate(escapeRate)}`);
  expect(finding).toContain(`loses a PC on ${formatRate(anyLost)}`);
  expect(tables[0].rows.map(([name]) => name)).toEqual(strategies.toReversed());
  expect(notes.find((note) => note.startsWith('Never'))).toMatch(/: always-mounted and always-stealth\.$/);
});

test('noise alone gives no winner, no loser and no effect', async () => {
  const sections = studySections(await played(coinConfig({ party: { size: 3, level: 5 }, sweep: { level: [5, 6] } })));
  const words = sections.flatMap(({ finding, notes = [] }) => [finding, ...notes]).join('\n');
  expect(words).toMatch(/no clear change.*No single absence.*/s);
  expect(words).not.toMatch(/Never worth|With tails/);
});

test('a curve holds the other axes at the main point, or at the nearest value played', async () => {
  const study = await played(crossingConfig({ sweep: { level: [1, 4, 9], dcShift: [0, 3] } }));
  const { charts, notes } = sectionOf(study, 'by-dcShift');
  const cells = study.cells.filter(({ params }) => params.level === 4);
  expect(notes).toEqual(['For level 4.']);
  expect(charts[0].spec.data.values.map(({ value }) => value)).toEqual(cells.map(({ escapeRate }) => escapeRate.value));
});

test('a long axis is thinned for its chart, which says so, and the finding still covers all of it', async () => {
  const study = await played(coinConfig({ sweep: { 'rules.percent': range(0, 100) }, trials: 20 }));
  const { charts, notes, finding } = sectionOf(study, 'by-percent');
  expect(charts[0].spec.data.values).toHaveLength(2 * 25);
  expect(notes.join()).toContain('25 of 101 values');
  expect(finding).toMatch(/from 100%.* to 0%/);
});

test('each PC has a row by name, with the 90th percentile and the chance to be lost', async () => {
  const study = await played(crossingConfig());
  const { damage, lost } = mainCell(study).tally.pcs[1];
  const [name, , , bad, , risk] = sectionOf(study, 'pcs').tables[0].rows[1];
  expect([name, Number.parseInt(bad, 10), risk]).toEqual([
    'Wizard',
    quantile(damage, 0.9),
    formatRate(wilson(lost, 200)),
  ]);
});

test('with no captures, the report says so and draws no empty chart', async () => {
  const { charts, notes } = sectionOf(
    await played(crossingConfig({ rules: { pursuit: { caughtAt: 500 } } })),
    'rounds',
  );
  expect(charts.map(({ id }) => id)).toEqual(['rounds']);
  expect(notes).toEqual(['No trial had a capture under any strategy.']);
});

test('what was spent is counted over all nights, those without a use too', async () => {
  const study = await played(crossingConfig({ strategies: ['steer-around+habits'], party: { size: 4, level: 5 } }));
  const { from, counts } = mainCell(study).tally.spent['second-wind'];
  const uses = counts.reduce((sum, count, i) => sum + count * (from + i), 0);
  const [, , mean] = sectionOf(study, 'spent').tables[0].rows.find(([name]) => name === 'Second wind');
  expect(uses).toBeLessThan(180);
  expect(Number.parseFloat(mean)).toBeCloseTo(uses / 200, 1);
});

test("the study's notes, readings and fixed settings are shown", async () => {
  const study = { ...(await played(crossingConfig({ dcShift: 2 }))), notes: ['a', 'b', 'c', 'd'], readings: ['odd'] };
  expect(studySections(study)[0].notes.join(' ')).toMatch(/For 3 PCs, level 3, DCs \+2\..* a b c .*1 more note/);
  expect(sectionOf(study, 'played').notes).toEqual([expect.stringContaining('odd'), 'a', 'b', 'c', 'd']);
});

test('a strategy keeps one colour in every chart, and in every study of its encounter', async () => {
  const [first] = crossingConfig({ sweep: { dcShift: [0, 1] }, trials: 20 }).studies;
  const second = { ...first, name: 'second', strategies: ['steer-around', 'always-mounted'] };
  const results = await run({ studies: [first, second] }, { workers: 1 });
  const colours = new Map(results.studies.flatMap(mainCells).map(({ strategy }) => [strategy, new Set()]));
  JSON.stringify(composeReport({ results }), (_, node) => {
    if (node?.range?.[0]?.startsWith('#'))
      for (const [i, name] of (node.domain ?? []).entries()) colours.get(name)?.add(node.range[i]);
    return node;
  });
  expect([...colours.values()].map(({ size }) => size)).toEqual([1, 1, 1]);
  expect(new Set([...colours.values()].flatMap((set) => [...set])).size).toBe(3);
});

test('a picture shows things as they stood in the round asked for', async () => {
  const picture = {
    x: { title: 'Round', domain: [0, 2] },
    y: { title: 'Section', domain: [0, 6], labels: ['Out', 'a', 'b', 'c', 'd', 'e', 'Front'] },
    shapes: [
      ...range(0, 2).map((round) => ({ kind: 'step', name: 'Mira', round, x: round, y: round })),
      ...range(0, 2).map((round) => ({ kind: 'zone', name: 'Fog', round, x: round, y: 1, radius: 0.1 })),
      { kind: 'marker', name: 'Caught', tone: 'grave', round: 2, x: 2, y: 2 },
    ],
  };
  const svg = await chartSvg(pictureChart(picture, { round: 1 }));
  const tips = [...svg.matchAll(/aria-label="([^"&]*)/g)].map(([, tip]) => tip);
  expect(tips).toEqual(['Fog, round 1', 'Mira, at the start', 'Mira, round 1']);
  for (const label of picture.y.labels) expect(svg).toContain(`>${label}</text>`);
});

test("a zone's name stays whole at the edge of a map, and goes when the zone has left", async () => {
  const zones = { West: [0, 200], North: [200, 410], Middle: [200, 200], Gone: [480, 200] };
  const shapes = Object.entries(zones).map(([name, [x, y]]) => ({ kind: 'zone', name, round: 0, x, y, radius: 70 }));
  const axis = { title: 'Feet', domain: [0, 400] };
  const svg = await chartSvg(pictureChart({ x: axis, y: axis, toScale: true, shapes }));
  const labels = [...svg.matchAll(/translate\(([\d.]+),([\d.]+)\)"[^>]*>(West|North|Middle|Gone)</g)];
  const baseline = 3;
  expect(labels.map(([, x, y, name]) => [name, Math.round(x), Math.round(y) - baseline])).toEqual([
    ['West', 12, 200],
    ['North', 200, 7],
    ['Middle', 200, 200],
  ]);
});

test('two kinds of marker of one tone can be told apart', async () => {
  const shapes = ['Trampled', 'Drops', 'Trampled'].map((name, x) => ({
    kind: 'marker',
    name,
    tone: 'bad',
    round: x,
    x,
    y: 1,
  }));
  const axis = { title: 'Round', domain: [0, 2] };
  const svg = await chartSvg(pictureChart({ x: axis, y: axis, shapes }));
  const [first, drop, second] = [...svg.matchAll(/aria-label="(?:Trampled|Drops), [^>]* d="([^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect(second).toBe(first);
  expect(drop).not.toBe(first);
});

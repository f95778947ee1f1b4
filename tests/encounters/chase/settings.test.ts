import { describe, expect, test } from 'vitest';
import { CREATURES } from '../../../src/encounters/chase/creatures.js';
import { pursuersOf } from '../../../src/encounters/chase/pursuers.js';
import { chase } from '../../../src/kit.js';
import { folderWith, outrunJson } from '../../support/cli.js';
import { cellOf, pc, play, rounds } from './support.js';

const fielded = async (pursuers, party = [pc('Ann')]) => {
  const { cell } = await cellOf({ party, rules: { pursuers } });
  return pursuersOf(cell.rules as never, cell.party).map(({ character }) => character);
};

test.each([
  [
    { areas: [rounds(1, { id: 'a', next: ['b'] }), rounds(1, { id: 'b', next: ['a'] })] },
    /areas\[1\]: the route loops: a → b → a/,
  ],
  [
    { areas: [rounds(1, { id: 'a' }), rounds(1), rounds(1, { next: ['a'] })] },
    /loops: a → areas\[1\] → areas\[2\] → a/,
  ],
  [
    { areas: [rounds(1, { next: ['sewr'] }), rounds(1, { id: 'sewer' })] },
    /areas\[0\].next\[0\]: .*Did you mean "sewer"/,
  ],
  [{ areas: [rounds(1, { id: 'a' }), rounds(1, { id: 'a' })] }, /areas\[1\].id: an earlier area/],
  [{ areas: [{ type: 'chase' }] }, /areas\[0\]: has no end/],
  [{ areas: [rounds(1, { distance: 60 })] }, /has rounds and distance/],
  [{ areas: [{ type: 'race', rounds: 1 }] }, /areas\[0\].type: must be 'chase' or 'challenge'/],
  [{ areas: [{ type: 'chase', round: 1 }] }, /Did you mean "rounds"/],
  [{ areas: [] }, /areas: must not be empty/],
  [{ obstructions: [{ from: 2, to: 5 }, { from: 5 }] }, /obstructions\[1\]: shares a 2d10 result/],
  [{ obstructions: [{ from: 5, to: 3 }] }, /to: must be at least `from`/],
  [{ obstructions: [{ from: 2, save: 'dex' }] }, /saveDc: is missing/],
  [{ pursuers: [{ creature: 'wolves' }] }, /Did you mean "wolf"/],
  [{ pursuers: [{ count: 150 }, { count: 51 }] }, /201 is too many pursuers/],
  [{ pursuers: [{ range: 30, reach: true }] }, /has range and reach/],
  [{ pursuers: [{ character: { name: 'Nobody' } }] }, /pursuers\[0\]: character.hp: is missing/],
  [{ track: { medium: 10 } }, /track.medium: must be at least/],
])('bad rules are refused with the place and the fix (%#)', async (rules, message) => {
  await expect(cellOf({ rules })).rejects.toThrow(message);
});

test('parsed rules parse to themselves', () => {
  const pursuers = [{ creature: 'wolf' }, { character: pc('Rival'), count: 2 }];
  for (const given of [{}, { pursuers, obstructions: [{ from: 2, damage: 3 }] }]) {
    const rules = chase.settings.parse(given);
    expect(chase.settings.parse(JSON.parse(JSON.stringify(rules)))).toEqual(rules);
  }
});

test('dcShift moves the Move DC, the Dash save and the saves of obstructions', async () => {
  const obstructions = [{ from: 2, save: 'dex', saveDc: 12 }];
  const { cell } = await cellOf({
    rules: { areas: [rounds(3, { obstructions })], pursuers: [{ ac: 12 }] },
    dcShift: 2,
  });
  const areas = [{ rounds: 3, obstructions: [{ from: 2, saveDc: 14 }] }];
  expect(cell.rules).toMatchObject({ moveDcBase: 24, dashSaveDc: 12, areas, pursuers: [{ ac: 12 }] });
});

describe('pursuers', () => {
  test('a creature gives the numbers that an entry leaves out, and each has a name of its own', async () => {
    const pursuers = await fielded([{ creature: 'wolf', count: 2, hp: 20 }, { creature: 'ogre' }, { name: 'Ann' }]);
    expect(pursuers.map(({ name }) => name)).toEqual(['Wolf 1', 'Wolf 2', 'Ogre', 'Ann 1']);
    expect(pursuers[0]).toMatchObject({ hp: 20, currentHp: 20, ac: 13, speed: 40, damage: '2d4+2' });
  });

  test.each(Object.keys(CREATURES))('a pack of %s draws blood', async (creature) => {
    const { tally } = await cellOf({ rules: { pursuers: [{ creature, count: 3 }] }, strategies: ['never-dash'] });
    const { from, counts } = tally(20).damage;
    expect(from + counts.length - 1).toBeGreaterThan(0);
  });

  test('a character keeps its own numbers and features', async () => {
    const character = pc('Rival', { features: ['halfling-luck'], skills: { acrobatics: 7 } });
    const { rollsOf } = await play({ pursuers: [{ character }], freeDashes: 0, dice: { Rival: [12, 1, 15] } });
    expect(rollsOf('Rival', 'Move')[0]).toContain('Acrobatics (a 1, rerolled: 15) 15 + 7');
  });

  test("it spends no luck, whatever the party's strategy", async () => {
    const pursuers = [{ character: pc('Rival', { features: ['lucky'] }) }];
    const { text } = await play({ pursuers, strategy: 'veteran', freeDashes: 0, dice: { Rival: [12, 2] } });
    expect(text).toContain('Rival drops back');
  });

  test('one is read from a file', () => {
    const studies = [{ encounter: 'chase', rules: { pursuers: [{ file: 'rival.json', count: 2 }] } }];
    const folder = folderWith({ 'rival.json': pc('Rival'), 'sim.config.json': { studies } });
    expect(outrunJson(folder, 'replay', '--trial', 0).events[0].text).toContain('2 pursuers (Rival × 2)');
  });

  test('by default there is one for each PC, and a standard party has a real contest', async () => {
    expect(await fielded(undefined, [pc('Ann'), pc('Bo')])).toHaveLength(2);
    for (const size of [1, 2, 3, 5, 7, 9, 12]) {
      for (const level of [1, 4, 8, 13, 20]) {
        const rate = (await cellOf({ party: { size, level }, strategies: [chase.typical] })).escapeRate(500);
        expect(rate, `${size} PCs of level ${level}`).toBeGreaterThan(0.25);
        expect(rate, `${size} PCs of level ${level}`).toBeLessThan(0.85);
      }
    }
  });
});

test("the GM's sheet has the numbers in force", async () => {
  const areas = [
    rounds(2, { id: 'gate', next: ['roofs', 'market'] }),
    rounds(1, { id: 'roofs', obstructionUpTo: 12, next: [] }),
    { type: 'challenge', id: 'market' },
  ];
  const { cell } = await cellOf({
    party: [pc('Ann')],
    rules: { areas, pursuers: [{ creature: 'wolf', count: 4 }] },
    dcShift: -2,
  });
  const { tables, trackers, pcColumns } = chase.sheet(cell.rules as never, cell.party);
  expect(tables[0].rows).toEqual([['Wolf × 4', '+2', '+2 vs 12', '4', '13', '11', '+4, 2d4+2']]);
  expect(tables.slice(1).map(({ rows }) => rows[0][0])).toEqual(['2–8', '2–12']);
  expect(pcColumns.slice(1)).toMatchObject([{ values: ['+4 vs 14'] }, { boxes: [3] }]);
  expect(trackers[1]).toMatchObject({ boxes: ['1', '2'], note: 'A chase of 2 rounds. Then roofs or market.' });
});

test('a replay draws every runner in every round, within its frame', async () => {
  const { picture } = await play({ party: [pc('Ann'), pc('Bo')], areas: [rounds(3)], dice: { Bo: [12, 1, 12, 1] } });
  const line = picture.shapes.filter(({ kind, name }) => kind === 'step' && name === 'Bo');
  expect(line.map(({ y }) => picture.y.labels[y])).toEqual(['Front', 'Point-Blank', 'Point-Blank', 'Short Range']);
  expect(picture.x.domain).toEqual([0, 3]);
});

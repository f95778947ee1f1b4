import { crossing } from 'outrun-sim/kit';
import { expect, test } from 'vitest';
import type { GmSheet } from '../../../src/encounters/encounter.js';
import { standardParty } from '../../../src/party/standard.js';
import { battlesAt } from './table.js';

const sheetFor = (rules: object) => crossing.sheet?.(crossing.settings.parse(rules), standardParty(2, 3)) as GmSheet;
const bands = ({ trackers }: GmSheet) => trackers[0].note?.match(/(?<=At )[\d–]+(?=,)/g);
const zones = ({ map }: GmSheet) => map?.shapes.filter((shape) => shape.kind === 'zone') ?? [];

test('it gives the numbers in force', () => {
  const text = JSON.stringify(
    sheetFor({ gallop: { dc: 17 }, engulfed: { saveDc: 19, breakFreeDc: 21, damage: '3d6' } }),
  );
  for (const words of [
    'DC 17. 12 or less: thrown',
    'DC 19 Strength or Dexterity, or 3d6',
    'against DC 19',
    '22 or more',
    'needing 22',
  ]) {
    expect(text).toContain(words);
  }
});

test.each([
  [10, ['0–2', '3–5', '6–8', '9']],
  [20, ['0–5', '6–11', '12–17', '18–19']],
  [4, ['0–1', '2', '3']],
])('the bands of Pursuit cover a track of %i', (caughtAt, ranges) => {
  const sheet = sheetFor({ pursuit: { caughtAt } });
  expect(bands(sheet)).toEqual(ranges);
  expect(sheet.trackers[0].boxes).toHaveLength(caughtAt + 1);
});

test('a fixed map is drawn as given', () => {
  const sheet = sheetFor(battlesAt([283, 91], [10, 400]));
  expect(zones(sheet)).toMatchObject([
    { x: 283, y: 91, radius: 70 },
    { x: 10, y: 400 },
  ]);
  expect(sheet.procedures.map(({ title }) => title)).toEqual(['A round', 'A fight']);
});

test('a random map has one example, and says how to roll another', () => {
  const sheet = sheetFor({});
  expect(zones(sheet)).toHaveLength(8);
  expect(sheetFor({}).map).toEqual(sheet.map);
  expect(sheet.procedures[2].steps[0]).toContain('2 rows of 4 cells, each 150 ft wide and 175 ft deep');
});

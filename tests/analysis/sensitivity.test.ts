import { expect, test } from 'vitest';
import { sensitivityOf } from '../../src/analysis/sensitivity.js';
import { builtins } from '../../src/builtins.js';
import { describeSettings } from '../../src/encounters/describe-settings.js';
import { analyse, jumper, leapConfig } from './leap.js';

const strategies = [jumper('plain'), jumper('roped', -0.15, 'rope')];
const measure = (study) => analyse(sensitivityOf, leapConfig({ strategies, ...study }));
const movesOf = ({ factors }, name, rate = 'escapeRate') =>
  factors
    .find((factor) => factor.name === name)
    .effects.map(({ direction, value, change }) => [direction, value, change[rate].value]);
const about = (value) => expect.toSatisfy((found) => Math.abs(found - value) < 0.012);

test('ranks settings, numbers in lists and readings by how far they move escapes', async () => {
  const result = await measure({ rules: { risks: [0.3] } });
  expect(result.factors.slice(0, 3).map(({ name }) => name)).toEqual(['tailwind', 'ropes', 'rules.odds.0']);
  expect(movesOf(result, 'rules.dc')).toEqual([
    ['lower', 9, about(0.05)],
    ['higher', 11, about(-0.05)],
  ]);
  expect(movesOf(result, 'rules.risks.0', 'anyLost')).toEqual([
    ['lower', 0.2, about(-0.1)],
    ['higher', 0.4, about(0.1)],
  ]);
});

test('pairs its trials, so an idle setting shows no change at all', async () => {
  expect(movesOf(await measure(), 'rules.scenery').map(([, , change]) => change)).toEqual([0, 0]);
});

test('measures a reading under its own strategy, against that same strategy', async () => {
  const result = await measure();
  expect(result.factors.find(({ name }) => name === 'ropes').strategy).toBe('roped');
  expect(movesOf(result, 'ropes')).toEqual([['on', undefined, about(0.2)]]);
});

test('switches off a reading that the study has on, and moves settings from where it put them', async () => {
  const result = await measure({ readings: ['tailwind'] });
  expect(movesOf(result, 'tailwind')).toEqual([['off', undefined, about(-0.3)]]);
  expect(movesOf(result, 'rules.wind').map(([, value]) => value)).toEqual([0.28, 0.32]);
});

test('says what it could not measure', async () => {
  const { skipped } = await measure({ rules: { ropes: true, risks: new Array(201).fill(0) } });
  expect(skipped.map(({ name }) => name)).toEqual(['rules.ledge', 'ropes', 'rules.risks']);
});

test.each(builtins.encounters)('covers every numeric setting and reading of $name', async (encounter) => {
  const { factors } = await analyse(sensitivityOf, { studies: [{ encounter: encounter.name }] }, { trials: 20 });
  const numbers = describeSettings(encounter.settings).filter((setting) => typeof setting.default === 'number');
  const wanted = [...numbers.map(({ path }) => `rules.${path}`), ...Object.keys(encounter.readings)];
  expect(factors.map(({ name }) => name)).toEqual(expect.arrayContaining(wanted));
});

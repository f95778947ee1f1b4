import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wilson } from '../../src/analysis/estimates.js';
import {
  axisLabel,
  formatMean,
  formatPercent,
  formatPoints,
  formatRate,
  paramsLabel,
} from '../../src/report/format.js';

test.each([
  [78, 100, '78% (69–85)'],
  [77_700, 100_000, '77.7% (77.4–78.0)'],
  [7_770_000, 10_000_000, '77.70% (77.67–77.73)'],
  [0, 1000, '0% (0–0.4)'],
  [1, 1, '100% (21–100)'],
  [1, 250, '0.4% (0.1–2.2)'],
])('%i of %i reads as %s: digits stop where the interval does', (hits, trials, text) => {
  expect(formatRate(wilson(hits, trials))).toBe(text);
});

test('only what never or always happened reads as 0% or 100%', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 1e12 }), fc.integer({ min: 1, max: 9 }), (trials, few) => {
      expect(Number.parseFloat(formatPercent(wilson(few, trials)))).toBeGreaterThan(0);
      expect(Number.parseFloat(formatPercent(wilson(trials - few, trials)))).toBeLessThan(100);
    }),
    { seed: 1 },
  );
});

test('means, whole numbers and differences', () => {
  expect(formatMean({ value: 1440.26, low: 1439.91, high: 1440.61 }, 'HP')).toBe('1,440.3 HP (1,439.9–1,440.6)');
  expect(formatMean({ value: 13, low: 12, high: 13 })).toBe('13 (12–13)');
  expect(formatMean({ value: 0.001, low: -0.001, high: 0.003 })).toBe('0.001 (0.000–0.003)');
  expect(formatMean({ value: 5, low: 5, high: 5 })).toBe('5');
  expect(formatPoints({ value: -0.0001, low: -0.0031, high: 0.0029 })).toBe('0.0 points (−0.3 to +0.3)');
});

test("axes and points are in a GM's words", () => {
  expect(['size', 'dcShift', 'rules.engulfed.saveDc', 'rules.areas.0.rounds'].map(axisLabel)).toEqual([
    'Party size',
    'DC shift',
    'Engulfed save DC',
    'Areas #1 rounds',
  ]);
  expect(paramsLabel({ size: 1, level: 6, dcShift: -2, 'rules.pursuers': [{ creature: 'wolf', count: 4 }] })).toBe(
    '1 PC, level 6, DCs −2, pursuers (creature wolf, count 4)',
  );
});

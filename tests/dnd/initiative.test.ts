import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TurnOrder } from '../../src/dnd/initiative.js';

test('turns go by initiative, and ties by the list, however many take part', () => {
  const totals = fc.array(fc.integer({ min: -30, max: 40 }), { minLength: 1, maxLength: 300, size: 'medium' });
  const isInOrder = (initiatives) => {
    const order = new TurnOrder();
    for (const [index, initiative] of initiatives.entries()) order.enter(index, initiative);
    order.sort();
    const expected = [...initiatives.keys()].sort((a, b) => initiatives[b] - initiatives[a] || a - b);
    expect(initiatives.map((_, turn) => order.at(turn))).toEqual(expected);
  };
  fc.assert(fc.property(totals, isInOrder), { seed: 1 });
});

import { expect, test } from 'vitest';
import { Roll } from '../../src/dice/roll.js';
import { Stream } from '../../src/dice/stream.js';
import { BLANK_WHEEL, pocketAt, Wheel } from '../../src/dice/wheel.js';

// It has a file to itself, as it fills the rack of its process.
test('equal wheels share a place, and one with no place gives the same draws', () => {
  const d6 = (from) => new Roll((dice) => from + dice.die(6));
  const draws = (roll, from) => {
    const stream = new Stream('test', 'dice');
    stream.startTrial(0);
    return Array.from({ length: 2000 }, () => stream.draw(roll) - from);
  };
  const early = d6(0);
  const expected = draws(early, 0);
  expect(d6(0).wheel.place).toBe(early.wheel.place);
  for (let entry = 0; new Wheel(new Map([[entry, 1]])).place !== BLANK_WHEEL; entry++);

  const late = d6(100);
  expect(draws(late, 100)).toEqual(expected);
  expect([late.place, pocketAt(early.place, 0), draws(early, 0)]).toEqual([BLANK_WHEEL, 1, expected]);
});

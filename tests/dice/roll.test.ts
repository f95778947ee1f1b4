import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OutrunError } from '../../src/base/errors.js';
import { AliasTable } from '../../src/dice/alias.js';
import { explain } from '../../src/dice/explain.js';
import { parseDice } from '../../src/dice/expression.js';
import { defineRoll, Roll } from '../../src/dice/roll.js';
import { Stream } from '../../src/dice/stream.js';
import { damage } from '../../src/dice/total.js';
import { POCKETS, pocketAt, Wheel } from '../../src/dice/wheel.js';

function stream(label = 'test', trial = 0) {
  const made = new Stream('seed', label);
  made.startTrial(trial);
  return made;
}

/** How many standard deviations Pearson's statistic lies above its mean. */
function misfit(draw, chances, draws = 200_000) {
  const seen = new Map();
  for (let i = 0; i < draws; i++) {
    const value = draw(i);
    seen.set(value, (seen.get(value) ?? 0) + 1);
  }
  expect([...seen.keys()].filter((value) => !chances.has(value))).toEqual([]);
  let statistic = 0;
  for (const [value, chance] of chances) statistic += ((seen.get(value) ?? 0) - chance * draws) ** 2 / (chance * draws);
  return (statistic - (chances.size - 1)) / Math.sqrt(2 * (chances.size - 1));
}

const even = (values) => new Map(Array.from({ length: values }, (_, value) => [value, 1 / values]));
const highestOfTwo = defineRoll((dice, sides) => Math.max(dice.die(sides), dice.die(sides)));
const fall = new Roll((dice) => (dice.die(20) <= 6 ? dice.roll(damage('2d8')) : 0));

describe('dice expressions', () => {
  test.each([
    ['2d6+3', [6, 6], 3],
    ['d8', [8], 0],
    [' 1D8 + 1d4 − 1 ', [8, 4], -1],
    ['1d6-1d4', [6, -4], 0],
    ['7', [], 7],
  ])('%s is read', (text, dice, bonus) => {
    expect(parseDice(text)).toEqual({ dice, bonus });
  });

  test.each(['', '2d', 'd', '2x6', '1d6+', '1 2', '1d0', '1.5d6', '999999d999999', '1d6+1e9'])(
    '"%s" is refused',
    (text) => {
      expect(() => parseDice(text)).toThrow(OutrunError);
    },
  );

  test('any text gives a value or our own error', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[0-9d+\- ]{0,14}$/));
    const answered = (input) => {
      try {
        return Number.isInteger(parseDice(input).bonus);
      } catch (error) {
        return error instanceof OutrunError;
      }
    };
    fc.assert(fc.property(text, answered), { seed: 1, numRuns: 3000 });
  });
});

describe('exact distributions', () => {
  test('a plain function is enumerated', () => {
    for (let face = 1; face <= 20; face++) {
      expect(highestOfTwo(20).chances.get(face)).toBeCloseTo((2 * face - 1) / 400, 12);
    }
    expect(fall.mean()).toBeCloseTo(0.3 * 9, 12);
  });

  test('convolution agrees with walking every path', () => {
    for (const text of ['3d6+1', '1d8-1d4', '2d4-5']) {
      const walked = new Roll(damage(text).plain).chances;
      expect(damage(text).chances.size).toBe(walked.size);
      for (const [sum, chance] of walked) expect(damage(text).chances.get(sum)).toBeCloseTo(chance, 12);
    }
  });

  test('damage is never negative, and a critical hit doubles only the dice', () => {
    expect(damage('1d4-3').chances.get(0)).toBeCloseTo(0.75, 12);
    expect(damage('1d8+3', true).mean()).toBeCloseTo(12, 12);
    expect(damage('18d10').mean()).toBeCloseTo(99, 9);
  });

  test('a roll must return a whole number from 0 up', () => {
    expect(() => new Roll((dice) => dice.die(4) / 2)).toThrow('whole number');
    expect(() => new Roll((dice) => dice.die(4) - 2)).toThrow('whole number');
  });

  test("a wheel's pockets and what is left over add up to the exact chances", () => {
    for (const { chances } of [
      fall,
      damage('18d10'),
      damage('1d8'),
      damage('5'),
      new Roll((dice) => dice.die(6) << 13),
    ]) {
      const wheel = new Wheel(chances);
      const pockets = Array.from({ length: POCKETS }, (_, spin) => wheel.entryAt(spin));
      const racked = pockets.map((entry) => (entry < 2 ** 15 ? entry : -1));
      expect(pockets.map((_, spin) => pocketAt(wheel.place, spin))).toEqual(racked);
      const share = (entry) => pockets.filter((pocket) => pocket === entry).length / pockets.length;
      for (const [entry, chance] of chances) {
        expect(share(entry) + share(-1) * wheel.leftOver.chances.get(entry)).toBeCloseTo(chance, 12);
      }
    }
  });
});

describe('draws', () => {
  test.each([fall, damage('18d10')])('a draw follows the exact chances (%#)', (roll) => {
    const dice = stream();
    expect(misfit(() => dice.draw(roll), roll.chances)).toBeLessThan(4);
  });

  test('so does an alias table, and a skew would show', () => {
    const [dice, table] = [stream(), new AliasTable(fall.chances)];
    expect(misfit(() => table.pick(dice.bits()), fall.chances)).toBeLessThan(4);
    expect(misfit(() => table.pick(dice.bits()), skewed(fall.chances))).toBeGreaterThan(4);
  });

  test('a draw takes one number from its stream, whatever the roll', () => {
    const [narrow, wide] = [stream(), stream()];
    for (let i = 0; i < 100; i++) {
      narrow.draw(damage('1d4'));
      wide.draw(damage('30d100'));
    }
    expect(narrow.bits()).toBe(wide.bits());
  });

  test('undecided spins are finished independently of each other and of the next draw', () => {
    // No face is likely enough to fill a pocket.
    const d2048 = new Roll((dice) => dice.die(2048) - 1);
    const dice = stream();
    const finished = (spin) => dice.finishSpin(d2048, spin) >> 7;
    const pairs = {
      'spins of one draw': (bits) => finished(bits) * 16 + finished(bits >> 10),
      'the next draw': (bits) => finished(bits) * 16 + (dice.bits() & 15),
    };
    for (const [name, pair] of Object.entries(pairs)) {
      expect(
        misfit(() => pair(dice.bits()), even(256), 60_000),
        name,
      ).toBeLessThan(4);
    }
  });

  test('neighbouring draws, trials, labels and seeds are independent', () => {
    const one = stream();
    const pairs = {
      draws: () => [one.bits(), one.bits()],
      trials: (i) => [2 * i, 2 * i + 1].map((trial) => first(one, trial)),
      distantTrials: (i) => [i, i + 2 ** 32].map((trial) => first(one, trial)),
      labels: paired(new Stream('1', 'world'), new Stream('1', 'dice')),
      seeds: paired(new Stream('1', 'dice'), new Stream('11', 'dice')),
    };
    for (const [name, pair] of Object.entries(pairs)) {
      for (const shift of [0, 14, 28]) {
        const joint = (i) => pair(i).reduce((code, bits) => code * 16 + ((bits >>> shift) & 15), 0);
        expect(misfit(joint, even(256), 60_000), `${name} from bit ${shift}`).toBeLessThan(4);
      }
    }
  });
});

function first(source, trial) {
  source.startTrial(trial);
  return source.bits();
}

function paired(a, b) {
  return (trial) => [first(a, trial), first(b, trial)];
}

/** The same entries, with a little chance moved from the second to the first. */
function skewed(chances) {
  return new Map([...chances].map(([entry, chance], place) => [entry, chance + ([0.003, -0.003][place] ?? 0)]));
}

describe('explanations', () => {
  test('the faces told lead to the entry drawn', () => {
    const [dice, faces] = [stream(), stream('narration')];
    for (const roll of [fall, damage('18d10+2'), damage('1d4-1d6')]) {
      for (let i = 0; i < 200; i++) {
        const entry = dice.draw(roll);
        expect(explain(roll, entry, faces).value).toBe(entry);
      }
    }
  });

  test('and are as likely as at a table', () => {
    const [dice, faces] = [stream(), stream('narration')];
    for (const roll of [damage('2d6'), highestOfTwo(6)]) {
      const told = () => explain(roll, dice.draw(roll), faces).faces.reduce((code, { face }) => code * 6 + face - 1, 0);
      expect(misfit(told, even(36), 10_000)).toBeLessThan(4);
    }
  });
});

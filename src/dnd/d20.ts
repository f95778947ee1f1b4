import type { Dice } from '../dice/dice.js';
import { plus } from '../dice/expression.js';
import { defineRoll, type Roll } from '../dice/roll.js';
import type { Ability, Skill } from './character.js';

/** Something that a feature adds to a test. With a `flag`, the entry says when it was used up. */
interface Addition {
  readonly name: string;
  readonly flag?: number;
}

/** Everything that decides a d20 test. Plain data, so equal tests share one table. */
export interface D20Test {
  /** As a replay says it: 'Animal Handling'. */
  readonly name: string;
  readonly kind: 'check' | 'save' | 'attack' | 'death-save';
  readonly ability?: Ability;
  readonly skill?: Skill | 'initiative';
  /** The DC or AC. Initiative and contests have none. */
  readonly dc?: number;
  bonus: number;
  advantage: boolean;
  disadvantage: boolean;
  /** Disadvantage becomes a plain roll, and a plain roll advantage. */
  stepBetter: boolean;
  rerollsOnes: boolean;
  /** A d20 under this counts as this. */
  floor: number;
  /** Dice that are always added. */
  readonly addedDice: (Addition & { readonly sides: number })[];
  /** What is spent on a failure that it could turn: a die to add or, with no `sides`, another d20. */
  readonly rescues: (Addition & { readonly sides?: number })[];
}

export interface TestResult {
  readonly total: number;
  readonly passed: boolean;
  readonly natural1: boolean;
  readonly natural20: boolean;
}

/** Makes totals, which may be negative, fit a roll's value. */
const TOTAL_OFFSET = 1024;
const [PASSED, NATURAL_1, NATURAL_20] = [1, 2, 4];

/** Rolls a test that `Form.check`, `save` or `attack` built, inside a plain function. */
export function rollTest(dice: Dice, test: Roll): TestResult {
  return testResult(dice.roll(test));
}

/** Whether a value drawn from a test is a success. */
export const passed = (value: number): boolean => (value & PASSED) !== 0;

/** The total of a value drawn from a test. */
export const totalOf = (value: number): number => (value >> 3) - TOTAL_OFFSET;

export const testResult = (value: number): TestResult => ({
  total: totalOf(value),
  passed: passed(value),
  natural1: (value & NATURAL_1) !== 0,
  natural20: (value & NATURAL_20) !== 0,
});

/** The d20 that counts. `edge` is 1 with advantage and -1 with disadvantage. */
const naturalD20 = defineRoll((dice, edge: number, rerollsOnes: boolean) => {
  const faces = edge === 0 ? [dice.die(20)] : [dice.die(20), dice.die(20)];
  if (edge !== 0) dice.say?.(`with ${edge > 0 ? 'advantage' : 'disadvantage'} (${faces.join(', ')}):`);
  if (rerollsOnes && faces.includes(1)) {
    const again = dice.die(20);
    faces[faces.indexOf(1)] = again;
    dice.say?.(`(a 1, rerolled: ${again})`);
  }
  return edge < 0 ? Math.min(...faces) : Math.max(...faces);
});

/** The sum of the dice that features add. As a roll of its own, it keeps the test's paths few. */
const addedTotal = defineRoll((dice, added: D20Test['addedDice']) => {
  let sum = 0;
  for (const { name, sides, flag } of added) {
    const face = dice.die(sides);
    dice.say?.(`(${name} adds ${face})`);
    if (flag !== undefined) dice.flag(flag);
    sum += face;
  }
  return sum;
});

function edgeOf({ advantage, disadvantage, stepBetter }: D20Test): number {
  return Math.min(1, Number(advantage) - Number(disadvantage) + Number(stepBetter));
}

function succeeds({ kind, dc, floor }: D20Test, natural: number, bonus: number): boolean {
  const naturalsMatter = kind === 'attack' || kind === 'death-save';
  if (naturalsMatter && (natural === 1 || natural === 20)) return natural === 20;
  return dc === undefined || Math.max(natural, floor) + bonus >= dc;
}

const testRoll = defineRoll((dice, test: D20Test, d20: Roll, addedDice: Roll) => {
  dice.say?.(test.name);
  let natural = dice.roll(d20);
  let added = dice.roll(addedDice);
  for (const { name, sides, flag } of test.rescues) {
    const bonus = test.bonus + added;
    const couldTurnIt = sides ? succeeds(test, natural, bonus + sides) : succeeds(test, 20, bonus);
    if (succeeds(test, natural, bonus) || !couldTurnIt) continue;
    const face = dice.die(sides ?? 20);
    dice.say?.(sides ? `(${name} adds ${face})` : `(${name}: ${natural}, then ${face})`);
    if (flag !== undefined) dice.flag(flag);
    if (sides) added += face;
    else natural = Math.max(natural, face);
  }
  const counted = Math.max(natural, test.floor);
  const total = counted + test.bonus + added;
  if (counted > natural) dice.say?.(`(${natural} counts as ${counted})`);
  dice.say?.(sumInWords(test, counted, added, total));
  return (
    ((total + TOTAL_OFFSET) << 3) |
    (succeeds(test, natural, test.bonus + added) ? PASSED : 0) |
    (natural === 1 ? NATURAL_1 : 0) |
    (natural === 20 ? NATURAL_20 : 0)
  );
});

function sumInWords({ bonus, dc, kind }: D20Test, d20: number, added: number, total: number): string {
  const sum = bonus === 0 && added === 0 ? d20 : `${d20}${plus(bonus)}${plus(added)} = ${total}`;
  return dc === undefined ? `${sum}.` : `${sum} against ${kind === 'attack' ? 'AC' : 'DC'} ${dc}.`;
}

/** The roll of a test. Read its value with `passed`, `totalOf` or `testResult`. */
export const d20Test = (test: D20Test): Roll =>
  testRoll(test, naturalD20(edgeOf(test), test.rerollsOnes), addedTotal(test.addedDice));

/** A test with no feature on it, such as a group's roll or a herd's initiative. */
export const plainTest = (test: Pick<D20Test, 'name' | 'kind'> & Partial<D20Test>): D20Test => ({
  bonus: 0,
  advantage: false,
  disadvantage: false,
  stepBetter: false,
  rerollsOnes: false,
  floor: 0,
  addedDice: [],
  rescues: [],
  ...test,
});

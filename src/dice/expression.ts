import { OutrunError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';

/** A sum of dice and a number. Each die is given by its sides, negative if it is subtracted. */
export interface DiceExpression {
  readonly dice: readonly number[];
  readonly bonus: number;
}

const TERM = /([+-])(?:(\d*)d(\d+)|(\d+))/gy;
const LONGEST = 200;

/** Reads '2d6+3', 'd8', '1d8 + 1d6 − 1' or a plain number. */
export function parseDice(text: string): DiceExpression {
  const refuse = (fix: string) => new OutrunError(`${JSON.stringify(text.slice(0, 40))} ${fix}`);
  const tidy = text
    .slice(0, LONGEST)
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1');
  const signed = /^[+-]/.test(tidy) ? tidy : `+${tidy}`;
  const terms = [...signed.matchAll(TERM)];
  if (text.length > LONGEST || terms.map(([term]) => term).join('') !== signed) {
    throw refuse("is not a dice expression. Write it like '2d8', '1d6+2' or '5'.");
  }
  const dice: number[] = [];
  let bonus = 0;
  for (const [, sign, count, sides, number] of terms) {
    if (number) {
      bonus += Number(sign + number);
      continue;
    }
    const howMany = Number(count || 1);
    if (dice.length + howMany > LIMITS.diceCount) throw refuse(`has too many dice: the limit is ${LIMITS.diceCount}.`);
    if (Number(sides) < 1 || Number(sides) > LIMITS.diceSides) {
      throw refuse(`needs dice with 1 to ${LIMITS.diceSides} sides.`);
    }
    dice.push(...Array<number>(howMany).fill(Number(sign + sides)));
  }
  if (!(Math.abs(bonus) <= LIMITS.hitPoints)) throw refuse(`adds too much: the limit is ${LIMITS.hitPoints}.`);
  return { dice, bonus };
}

/** A number as the next term of a sum: ' + 2', ' - 1', or nothing for 0. */
export const plus = (term: number): string => (term === 0 ? '' : ` ${term < 0 ? '-' : '+'} ${Math.abs(term)}`);

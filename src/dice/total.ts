import type { Dice, Distribution } from './dice.js';
import { type DiceExpression, parseDice, plus } from './expression.js';
import { cachedRolls, Roll } from './roll.js';

const addFace = (die: number, face: number) => (die < 0 ? -face : face);

/** The total of a dice expression, never below 0. It is found by convolution: 18d10 has too many paths to walk. */
export class Total extends Roll {
  constructor(
    private readonly expression: DiceExpression,
    name: string,
    what: string,
  ) {
    super((dice) => rollTotal(dice, expression, name, what), floored(partialSums(expression).at(-1)));
  }

  /** Faces that come to `total`, each set of them as likely as it is at a table. Works back from the last die. */
  facesFor(total: number, pick: <T>(options: [T, number][]) => T): number[] {
    const { dice } = this.expression;
    const sums = partialSums(this.expression);
    let left = pick([...sums[dice.length]].filter(([sum]) => Math.max(sum, 0) === total));
    const faces: number[] = [];
    for (let i = dice.length - 1; i >= 0; i--) {
      const all = Array.from({ length: Math.abs(dice[i]) }, (_, below) => below + 1);
      faces[i] = pick(all.map((face) => [face, sums[i].get(left - addFace(dice[i], face)) ?? 0]));
      left -= addFace(dice[i], faces[i]);
    }
    return faces;
  }
}

/** The roll of a dice expression. A replay tells it as "11 damage (2d8: 5 + 6)", with `what` after the number. */
export const total = cachedRolls((text: string, what: string, critical: boolean = false) => {
  const { dice, bonus } = parseDice(text);
  const name = text.replaceAll(' ', '');
  return critical
    ? new Total({ dice: [...dice, ...dice], bonus }, `${name}, dice doubled`, what)
    : new Total({ dice, bonus }, name, what);
});

/** A critical hit rolls the dice twice. */
export const damage = (text: string, critical = false): Roll => total(text, 'damage', critical);

function rollTotal(dice: Dice, { dice: sides, bonus }: DiceExpression, name: string, what: string): number {
  const faces = sides.map((die) => addFace(die, dice.die(Math.abs(die))));
  const sum = faces.reduce((sum, face) => sum + face, bonus);
  dice.say?.(`${Math.max(sum, 0)} ${what}`);
  if (faces.length > 0) dice.say?.(`(${name}: ${faces[0]}${[...faces.slice(1), bonus].map(plus).join('')})`);
  return Math.max(sum, 0);
}

/** The distribution of the sum before any die, after the first, and so on. */
function partialSums({ dice, bonus }: DiceExpression): Distribution[] {
  const sums: Distribution[] = [new Map([[bonus, 1]])];
  for (const die of dice) {
    const sides = Math.abs(die);
    const before = [...sums[sums.length - 1]];
    const after = new Float64Array(before.length + sides - 1);
    before.forEach(([, chance], index) => {
      for (let face = 0; face < sides; face++) after[index + face] += chance / sides;
    });
    const least = before[0][0] + Math.min(die, 1);
    sums.push(new Map(Array.from(after, (chance, index) => [least + index, chance])));
  }
  return sums;
}

function floored(sums: Distribution = new Map()): Distribution {
  const chances = new Map<number, number>();
  for (const [sum, chance] of sums) chances.set(Math.max(sum, 0), (chances.get(Math.max(sum, 0)) ?? 0) + chance);
  return chances;
}

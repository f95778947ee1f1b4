import type { Dice, Distribution } from './dice.js';
import { type DiceExpression, parseDice, plus } from './expression.js';
import { cachedRolls, type Picker, Roll } from './roll.js';

const addFace = (die: number, face: number) => (die < 0 ? -face : face);

/** The chances of consecutive sums, from `least` up. */
interface Sums {
  readonly least: number;
  readonly chances: Float64Array;
}

/** The total of a dice expression, never below 0. It is found by convolution: 18d10 has too many paths to walk. */
function totalOf(expression: DiceExpression, name: string, what: string): Roll {
  // Before any die, after the first, and so on.
  const sums = [{ least: expression.bonus, chances: Float64Array.of(1) }];
  for (const die of expression.dice) sums.push(withDie(sums[sums.length - 1], die));
  return new Roll(
    (dice) => rollTotal(dice, expression, name, what),
    floored(sums[sums.length - 1]),
    (total, pick) => facesFor(total, expression.dice, sums, pick),
  );
}

/** Faces that come to `total`, each set of them as likely as it is at a table. Works back from the last die. */
function facesFor(total: number, dice: readonly number[], sums: readonly Sums[], pick: Picker): number[] {
  let left = total > 0 ? total : pick(entriesOf(sums[dice.length]).filter(([sum]) => sum <= 0));
  const faces: number[] = [];
  for (let i = dice.length - 1; i >= 0; i--) {
    const { least, chances } = sums[i];
    const all = Array.from({ length: Math.abs(dice[i]) }, (_, below) => below + 1);
    faces[i] = pick(all.map((face) => [face, chances[left - addFace(dice[i], face) - least] ?? 0]));
    left -= addFace(dice[i], faces[i]);
  }
  return faces;
}

/** The roll of a dice expression. A replay tells it as "11 damage (2d8: 5 + 6)", with `what` after the number. */
export const total = cachedRolls((text: string, what: string, critical: boolean = false) => {
  const { dice, bonus } = parseDice(text);
  const name = text.replaceAll(' ', '');
  return critical
    ? totalOf({ dice: [...dice, ...dice], bonus }, `${name}, dice doubled`, what)
    : totalOf({ dice, bonus }, name, what);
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

function withDie({ least, chances }: Sums, die: number) {
  const sides = Math.abs(die);
  const after = new Float64Array(chances.length + sides - 1);
  for (let index = 0; index < chances.length; index++) {
    for (let face = 0; face < sides; face++) after[index + face] += chances[index] / sides;
  }
  return { least: least + Math.min(die, 1), chances: after };
}

const entriesOf = ({ least, chances }: Sums) =>
  Array.from(chances, (chance, index): [number, number] => [least + index, chance]);

function floored(sums: Sums): Distribution {
  const chances = new Map<number, number>();
  for (const [sum, chance] of entriesOf(sums)) {
    chances.set(Math.max(sum, 0), (chances.get(Math.max(sum, 0)) ?? 0) + chance);
  }
  return chances;
}

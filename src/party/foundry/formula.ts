import { LIMITS } from '../../base/limits.js';
import type { DiceExpression } from '../../dice/expression.js';
import { added, flat } from '../import/sheet.js';

/** The value of a reference such as `@abilities.cha.mod`, given its path. */
export type Lookup = (path: string) => DiceExpression | undefined;

const LONGEST = 300;
/** A die may carry modifiers, such as the reroll in `2d6r<3`, which are passed over. */
const TOKEN = /@[\w.]+(?:-[a-z][\w.]*)*|\d+(?:\.\d+)?|d\d+(?:[a-z]+[<>=]*\d*)*|[a-z]+|\S/gi;
const FUNCTIONS = new Map<string, (...numbers: number[]) => number>(
  (['floor', 'ceil', 'round', 'abs', 'min', 'max'] as const).map((name) => [name, Math[name]]),
);

class Unreadable extends Error {}

/** Works out a roll formula as dice and a number. It gives undefined for anything beyond arithmetic. */
export function evaluate(formula: string, lookup: Lookup): DiceExpression | undefined {
  if (formula.length > LONGEST) return undefined;
  const tokens = formula.replace(/\[[^\]]*\]|Math\./g, '').match(TOKEN);
  try {
    return tokens ? new Parser(tokens, lookup).whole() : flat(0);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function numberOf({ dice, bonus }: DiceExpression): number {
  if (dice.length > 0) throw new Unreadable();
  return bonus;
}

const negated = ({ dice, bonus }: DiceExpression) => ({ dice: dice.map((sides) => -sides), bonus: -bonus });

class Parser {
  constructor(
    private readonly tokens: string[],
    private readonly lookup: Lookup,
  ) {}

  whole(): DiceExpression {
    const value = this.sum();
    if (this.tokens.length > 0 || !Number.isFinite(value.bonus)) throw new Unreadable();
    return value;
  }

  private sum(): DiceExpression {
    const terms = [this.product()];
    while (this.tokens[0] === '+' || this.tokens[0] === '-') terms.push(this.product());
    return added(...terms);
  }

  private product(): DiceExpression {
    let value = this.signed();
    for (;;) {
      if (this.take('*')) value = flat(numberOf(value) * numberOf(this.signed()));
      else if (this.take('/')) value = flat(numberOf(value) / numberOf(this.signed()));
      else return value;
    }
  }

  private signed(): DiceExpression {
    if (this.take('+')) return this.signed();
    return this.take('-') ? negated(this.signed()) : this.roll();
  }

  private roll(): DiceExpression {
    const atDie = () => /^d\d/i.test(this.tokens[0] ?? '');
    const value = atDie() ? flat(1) : this.atom();
    if (!atDie()) return value;
    const [count, sides] = [Math.floor(numberOf(value)), Number.parseInt(this.next().slice(1), 10)];
    if (!(count >= 0 && count <= LIMITS.diceCount && sides >= 1 && sides <= LIMITS.diceSides)) throw new Unreadable();
    return { dice: Array<number>(count).fill(sides), bonus: 0 };
  }

  private atom(): DiceExpression {
    const token = this.next();
    if (/^\d/.test(token)) return flat(Number(token));
    if (token === '(') return added(...this.toClosingBracket());
    const apply = FUNCTIONS.get(token);
    if (apply && this.take('(')) return flat(apply(...this.toClosingBracket().map(numberOf)));
    const value = token.startsWith('@') ? this.lookup(token.slice(1)) : undefined;
    if (!value) throw new Unreadable();
    return value;
  }

  private toClosingBracket(): DiceExpression[] {
    const values = [this.sum()];
    while (this.take(',')) values.push(this.sum());
    if (!this.take(')')) throw new Unreadable();
    return values;
  }

  private next(): string {
    return this.tokens.shift() ?? '';
  }

  private take(token: string): boolean {
    return this.tokens[0] === token && this.next() === token;
  }
}

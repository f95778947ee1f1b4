import { clamp, sum } from '../../base/objects.js';
import { counted } from '../../base/words.js';
import { type DiceExpression, plus } from '../../dice/expression.js';
import { FEATURES } from '../../dnd/features.js';
import { type CharacterInput, MOST_USES } from '../schema.js';
import { bareSlug, ESCAPE_SPELLS, featureNamed, NEEDS_NO_MODEL } from './names.js';

/** One way that a sheet can attack. */
export interface Attack {
  readonly bonus: number;
  readonly damage: DiceExpression;
  readonly range?: number;
  /** How many its Attack action makes. */
  readonly count: number;
}

export const flat = (bonus: number): DiceExpression => ({ dice: [], bonus });

export const added = (...terms: readonly DiceExpression[]): DiceExpression => ({
  dice: terms.flatMap(({ dice }) => dice),
  bonus: sum(terms.map(({ bonus }) => bonus)),
});

/** 1.5 m is a 5 ft square, as the metric editions have it. */
export const metresToFeet = (metres: number): number => Math.round(metres / 0.3);

const average = ({ dice, bonus }: DiceExpression) =>
  dice.reduce((total, sides) => total + (sides + Math.sign(sides)) / 2, bonus);

function written({ dice, bonus }: DiceExpression): string {
  const terms = [...new Set(dice)].map((sides) => {
    const count = dice.filter((die) => die === sides).length;
    return ` ${sides < 0 ? '-' : '+'} ${count}d${Math.abs(sides)}`;
  });
  return (terms.join('') + plus(Math.floor(bonus))).replace(/^ \+? ?/, '');
}

/** The attack likeliest to hit, and of those the hardest. A sheet with none leaves it to the preset. */
export function bestAttack(attacks: readonly Attack[]): CharacterInput {
  const harm = ({ damage, count }: Attack) => count * average(damage);
  const best = attacks.toSorted((a, b) => b.bonus - a.bonus || harm(b) - harm(a)).at(0);
  if (!best) return {};
  const damage = average(best.damage) > 0 ? written(best.damage) : undefined;
  return { attack: Math.floor(best.bonus), damage, range: best.range, attacks: best.count };
}

/** Gathers a sheet's features, and notes whatever the simulation will leave out. */
export class Findings {
  readonly features = new Set<string>();
  private readonly notes = new Set<string>();
  private readonly otherSpells = new Set<string>();

  note(what: string): void {
    if (what) this.notes.add(what.slice(0, 120));
  }

  /** A feat, or a trait of a class or species, under each name that the sheet has for it. */
  trait(...names: string[]): void {
    if (!this.modelled(names) && !names.some((name) => NEEDS_NO_MODEL.test(bareSlug(name)))) this.note(names[0]);
  }

  spell(...names: string[]): void {
    if (this.modelled(names)) return;
    if (names.some((name) => ESCAPE_SPELLS.test(bareSlug(name)))) this.note(names[0]);
    else this.otherSpells.add(names[0]);
  }

  /** A PC starts an encounter on its feet, and with no more than its maximum. */
  startingHp(current: number | undefined, most = Number.POSITIVE_INFINITY): number | undefined {
    if (current === undefined) return undefined;
    if (current < 1) this.note('being at 0 HP (it starts with 1)');
    return clamp(current, 1, most);
  }

  startingExhaustion(levels = 0): number {
    if (levels > 5) this.note('death by exhaustion (it starts with 5 levels)');
    return clamp(levels, 0, 5);
  }

  potions(carried: readonly { name: string; quantity: number }[]): number {
    for (const { name } of carried) {
      if (/greater|superior|supreme/i.test(name)) this.note(`${name} (it heals as an ordinary one)`);
    }
    const count = sum(carried.map(({ quantity }) => quantity));
    if (count > 0) this.features.add('potion-of-healing');
    return count;
  }

  notModelled(): string[] {
    const { size } = this.otherSpells;
    return [...this.notes, ...(size > 0 ? [counted(size, 'other spell')] : [])];
  }

  private modelled(names: readonly string[]): boolean {
    const feature = names.map(featureNamed).find(Boolean);
    if (feature) this.features.add(feature);
    return feature !== undefined;
  }
}

/** The `resources` that a sheet's counters give, each counter named for its pool or its feature. */
export function resourcesLeft(features: ReadonlySet<string>, left: Iterable<readonly [string, number | undefined]>) {
  const pools = FEATURES.filter(({ name }) => features.has(name)).flatMap(({ name, uses, spends }) =>
    uses ? [name] : (spends ?? []),
  );
  const counts = [...left].flatMap(([name, count]) => {
    const pool = name === 'step-of-the-wind' ? 'ki' : name;
    const matters = pools.includes(pool) || pool === 'slots';
    return matters && count !== undefined ? [[pool, clamp(Math.floor(count), 0, MOST_USES)] as const] : [];
  });
  return Object.fromEntries(counts);
}

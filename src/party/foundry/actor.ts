import type { DiceExpression } from '../../dice/expression.js';
import { ABILITIES, type Ability, type ClassLevels, modifier, proficiencyBonus } from '../../dnd/character.js';
import { totalLevel } from '../class-levels.js';
import { CLASS_NAMES } from '../classes.js';
import { Json } from '../import/json.js';
import { classNamed, slug } from '../import/names.js';
import { added, Findings, flat } from '../import/sheet.js';
import { TOP_LEVEL } from '../schema.js';
import { type Change, changesInForce, type Item, itemOf } from './effects.js';
import { evaluate } from './formula.js';

const identifierOf = ({ system, name }: Item) => system.text('identifier') || slug(name);

/** A Foundry actor's fields, as its active effects leave them. An export holds the inputs and none of the totals. */
export class Actor {
  readonly findings = new Findings();
  readonly system: Json;
  readonly items: readonly Item[];
  readonly isNpc: boolean;
  /** The starting class first. */
  readonly classes: readonly (ClassLevels & { readonly item: Item })[];
  readonly level: number;
  readonly proficiency: number;
  readonly scores = {} as Record<Ability, number>;
  readonly changes: readonly Change[];
  /** The changes that went into a number. */
  readonly applied = new Set<Change>();

  constructor(readonly root: Json) {
    this.system = root.at('system', 'data');
    this.items = root.list('items').map(itemOf);
    this.isNpc = root.text('type') === 'npc';
    this.changes = changesInForce(root, this.items, this.findings);
    this.classes = this.readClasses();
    const rating = Math.max(
      1,
      Math.floor(this.system.number('details.cr', 'details.level', 'details.level.value') ?? 1),
    );
    this.level = totalLevel(this.classes) || Math.min(rating, TOP_LEVEL);
    this.proficiency = proficiencyBonus(Math.max(this.level, this.isNpc ? rating : 0));
    this.proficiency = this.number('attributes.prof', this.proficiency);
    for (const ability of ABILITIES) this.scores[ability] = this.number(`abilities.${ability}.value`);
  }

  itemsOfType(...types: string[]): Item[] {
    return this.items.filter(({ type }) => types.includes(type));
  }

  /** 0 for anything that is none of the six abilities. */
  modifier(ability: string): number {
    return modifier(new Json(this.scores).number(ability) ?? 10);
  }

  /** A formula's value, where `@mod` is `mod`. One that cannot be read counts as 0, and is noted. */
  evaluate(formula: string, mod = 0): DiceExpression {
    const value = evaluate(formula, (path) => (path === 'mod' ? flat(mod) : this.lookup(path)));
    if (!value) this.findings.note(`the formula "${formula.slice(0, 60)}"`);
    return value ?? flat(0);
  }

  /** A field that holds a number or a formula. `base` stands in for what is stored. */
  roll(path: string, base?: number): DiceExpression {
    let value = base === undefined ? this.evaluate(this.system.text(path)) : flat(base);
    for (const change of this.changes) {
      const combine = change.key === path ? COMBINE.get(change.mode) : undefined;
      if (!combine) continue;
      value = combine(value, this.evaluate(change.value));
      this.applied.add(change);
    }
    return value;
  }

  /** Like `roll`, for a total that a sheet shows without its dice. */
  number(path: string, base?: number): number {
    const { dice, bonus } = this.roll(path, base);
    if (dice.length > 0) this.findings.note(`the dice in ${path}`);
    return Math.floor(bonus);
  }

  sum(...paths: string[]): number {
    return paths.reduce((total, path) => total + this.number(path), 0);
  }

  text(path: string): string {
    return this.changesTo(path).at(-1) ?? this.system.text(path);
  }

  list(path: string): string[] {
    return [...this.system.list(path).map((entry) => entry.toText()), ...this.changesTo(path)];
  }

  flag(name: string): boolean {
    const set = this.changesTo(`flags.dnd5e.${name}`).at(-1);
    return set === undefined ? this.root.is(`flags.dnd5e.${name}`) : !['0', 'false'].includes(set);
  }

  /** The casting ability of the class that `identifier` names, or else the actor's. */
  castingAbility(identifier = ''): string {
    const abilityOf = ({ system }: Item) => system.text('spellcasting.ability');
    const casters = this.itemsOfType('class', 'subclass').filter(abilityOf);
    const source = casters.find((item) => identifierOf(item) === identifier);
    return source ? abilityOf(source) : this.text('attributes.spellcasting') || (casters.map(abilityOf).at(0) ?? '');
  }

  private changesTo(path: string): string[] {
    const changes = this.changes.filter(({ key }) => key === path);
    for (const change of changes) this.applied.add(change);
    return changes.map(({ value }) => value);
  }

  private readClasses() {
    const isFirst = ({ id }: Item) => Number(id === this.system.text('details.originalClass'));
    const classes = this.itemsOfType('class')
      .sort((a, b) => isFirst(b) - isFirst(a))
      .map((item) => {
        const names = item.names.map(classNamed);
        const name = names.find((name) => CLASS_NAMES.includes(name)) ?? names.at(0) ?? 'unnamed';
        return { name, level: item.system.number('levels') ?? 1, item };
      });
    return classes.filter(({ level }) => level > 0);
  }

  private lookup(path: string): DiceExpression | undefined {
    const [group, owner, field, part] = path.split('.');
    if (group === 'scale') return this.scaleValue(owner, field, part);
    if (path === 'prof' || path === 'attributes.prof') return flat(this.proficiency);
    if (path === 'details.level') return flat(this.level);
    if (path === 'attributes.spellmod' || path === 'attributes.spell.mod')
      return flat(this.modifier(this.castingAbility()));
    if (group === 'abilities' && field === 'mod') return flat(this.modifier(owner));
    if (group === 'classes' && field === 'levels') {
      return flat(this.classes.find(({ item }) => identifierOf(item) === owner)?.level ?? 0);
    }
    const stored = this.system.number(path);
    return stored === undefined ? undefined : flat(stored);
  }

  /** A number or dice that grow with level, such as `@scale.monk.unarmored-movement`. */
  private scaleValue(owner: string, name: string, part?: string): DiceExpression | undefined {
    const item = this.itemsOfType('class', 'subclass', 'race').find((item) => identifierOf(item) === owner);
    const scale = item?.system
      .list('advancement')
      .find((entry) => (entry.text('configuration.identifier') || slug(entry.text('title'))) === name);
    if (!item || !scale) return undefined;
    const inClass = item.system.text('classIdentifier') || owner;
    const level = this.classes.find(({ item }) => identifierOf(item) === inClass)?.level ?? this.level;
    const steps = Array.from({ length: Math.min(level, TOP_LEVEL) }, (_, index) => `configuration.scale.${index + 1}`);
    const step = scale.at(...steps.reverse());
    const dice = `${part === 'die' ? 1 : (step.number('number', 'n') ?? 1)}d${step.text('faces', 'die')}`;
    const isDice = step.has('faces', 'die') && part !== 'number' && part !== 'faces';
    return evaluate(isDice ? dice : step.text(part ?? 'value'), () => undefined);
  }
}

const COMBINE = new Map<string, (old: DiceExpression, change: DiceExpression) => DiceExpression>([
  ['add', added],
  ['subtract', (old, change) => added(old, flat(-change.bonus))],
  ['multiply', (old, change) => flat(old.bonus * change.bonus)],
  ['downgrade', (old, change) => (change.bonus < old.bonus ? change : old)],
  ['upgrade', (old, change) => (change.bonus > old.bonus ? change : old)],
  ['override', (_old, change) => change],
]);

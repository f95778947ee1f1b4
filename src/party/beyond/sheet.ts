import { recordOf, sum } from '../../base/objects.js';
import { ABILITIES, type Ability, type ClassLevels, modifier, proficiencyBonus } from '../../dnd/character.js';
import { totalLevel } from '../class-levels.js';
import type { Json } from '../import/json.js';
import { ABILITY_NAMES, classNamed } from '../import/names.js';
import { Findings } from '../import/sheet.js';

/** One rule that a species, class, background, feat or item adds. */
export interface Modifier {
  readonly type: string;
  readonly subType: string;
  readonly value: number;
  /** It adds the modifier of the ability with this id. */
  readonly statId?: number;
  /** When it applies, in words. Empty if always. */
  readonly restriction: string;
  /** The class whose feature grants it. */
  readonly from?: TakenClass;
}

export interface TakenClass extends ClassLevels {
  readonly json: Json;
}

/** The kinds of hand edit in `characterValues`, by `typeId`. */
export const EDITS = {
  acOverride: [1],
  acBonus: [2, 3],
  acBase: [4],
  damageBonus: [10],
  toHitBonus: [12],
  toHitOverride: [13],
  skillOverride: [23],
  skillBonus: [24, 25],
  skillTraining: [26],
  skillAbility: [27],
  boundWeapon: [28, 29],
  saveOverride: [38],
  saveBonus: [39, 40],
  saveTraining: [41],
};

export const abilityId = (ability: Ability): number => ABILITIES.indexOf(ability) + 1;

export const hasAttunement = (item: Json): boolean => !item.is('definition.canAttune') || item.is('isAttuned');

export const isInUse = (item: Json): boolean =>
  item.is('equipped') && hasAttunement(item) && !item.is('definition.isConsumable');

/** These conditions restate what their rule already says, or are checked where it is used. */
const ALWAYS_APPLIES = /-score$|armored-armor-class$|^unarmored-movement$/;

/** A D&D Beyond character, with the rules in force on it. The file stores choices and none of the totals. */
export class Sheet {
  readonly findings = new Findings();
  /** The starting class first. */
  readonly classes: readonly TakenClass[];
  readonly level: number;
  readonly proficiency: number;
  /** Those with a condition too. */
  readonly modifiers: readonly Modifier[];
  readonly scores: Record<Ability, number>;

  constructor(readonly json: Json) {
    this.classes = json
      .list('classes')
      .sort((a, b) => Number(b.is('isStartingClass')) - Number(a.is('isStartingClass')))
      .map((json) => ({ name: classNamed(json.text('definition.name')), level: json.number('level') ?? 1, json }));
    this.level = totalLevel(this.classes) || 1;
    this.proficiency = proficiencyBonus(this.level);
    this.modifiers = this.modifiersInForce();
    this.scores = recordOf(ABILITIES, (ability) => this.score(ability));
    this.proficiency += this.bonus('proficiency-bonus');
  }

  /** The modifier of the ability with this id, or 0. */
  abilityModifier(id?: number): number {
    return modifier(this.scores[ABILITIES[(id ?? 0) - 1]] ?? 10);
  }

  /** The modifiers of a kind that need no condition to be met. */
  find(type: string, ...subTypes: string[]): Modifier[] {
    return this.modifiers.filter(
      (found) =>
        found.type === type &&
        subTypes.includes(found.subType) &&
        (!found.restriction || ALWAYS_APPLIES.test(found.subType) || type.startsWith('half-proficiency')),
    );
  }

  has(type: string, ...subTypes: string[]): boolean {
    return this.find(type, ...subTypes).length > 0;
  }

  worth({ value, statId }: Modifier): number {
    return value + this.abilityModifier(statId);
  }

  total(modifiers: readonly Modifier[]): number {
    return sum(modifiers.map((found) => this.worth(found)));
  }

  bonus(...subTypes: string[]): number {
    return this.total(this.find('bonus', ...subTypes));
  }

  /** The highest that any rule sets it to, or else 0. */
  highest(...subTypes: string[]): number {
    return this.find('set', ...subTypes).reduce((best, found) => Math.max(best, this.worth(found)), 0);
  }

  /** The total of the hand edits of a kind, to the item, skill or ability with this id. Undefined if there is none. */
  edit(kind: keyof typeof EDITS, id?: number): number | undefined {
    const values = this.json
      .list('characterValues')
      .filter((edit) => EDITS[kind].includes(edit.number('typeId') ?? 0))
      .filter((edit) => id === undefined || edit.number('valueId') === id)
      .flatMap((edit) => (edit.at('value').raw === true ? 1 : (edit.number('value') ?? [])));
    return values.length > 0 ? sum(values) : undefined;
  }

  /** A file lists a class's features up to level 20, and those that an optional feature has replaced. */
  classFeatures({ json, level }: TakenClass): Json[] {
    const replaced = this.json.list('optionalClassFeatures').map((option) => option.text('affectedClassFeatureId'));
    return json
      .list('classFeatures')
      .filter((feature) => (feature.number('definition.requiredLevel') ?? 1) <= level)
      .filter((feature) => !feature.has('definition.id') || !replaced.includes(feature.text('definition.id')));
  }

  classFeature(name: string): Json | undefined {
    return this.classes.flatMap((taken) => this.classFeatures(taken)).find((f) => f.text('definition.name') === name);
  }

  private modifiersInForce(): Modifier[] {
    const { json } = this;
    // Under the 2024 rules the background raises scores, and an older species no longer does.
    const fromBackground = json
      .list('feats')
      .some((feat) => feat.list('definition.categories').some((tag) => tag.text('tagName') === '__INITIAL_ASI'));
    const ofSpecies = json
      .list('modifiers.race')
      .filter((entry) => !(fromBackground && entry.text('subType').endsWith('-score')));
    const ofItems = json
      .list('inventory')
      .filter(isInUse)
      .flatMap((item) => item.list('definition.grantedModifiers'));
    const others = [...ofSpecies, ...json.list('modifiers.background'), ...json.list('modifiers.feat'), ...ofItems];
    return [...others.map(modifierOf), ...this.classModifiers()];
  }

  private classModifiers(): Modifier[] {
    const owners = new Map(
      this.classes.flatMap((from) => {
        const held = new Set(this.classFeatures(from).map((feature) => feature.text('definition.id')));
        return from.json.list('classFeatures').map((feature) => {
          const id = feature.text('definition.id');
          return [id, { from, isHeld: held.has(id), name: feature.text('definition.name') }] as const;
        });
      }),
    );
    return this.json.list('modifiers.class').flatMap((entry) => {
      const owner = owners.get(entry.text('componentId'));
      if (!owner) return [modifierOf(entry)];
      const isStartingSave = owner.name === 'Proficiencies' && entry.text('subType').endsWith('-saving-throws');
      const needsFirstClass = isStartingSave || entry.at('availableToMulticlass').raw === false;
      const applies = owner.isHeld && (!needsFirstClass || owner.from === this.classes[0]);
      return applies ? [{ ...modifierOf(entry), from: owner.from }] : [];
    });
  }

  private score(ability: Ability): number {
    const id = abilityId(ability);
    const stored = (list: string) =>
      this.json
        .list(list)
        .find((stat) => stat.number('id') === id)
        ?.number('value');
    const values = (found: Modifier[]) => found.map(({ value }) => value);
    const subType = `${ABILITY_NAMES[ability]}-score`;
    const raisedLimits = this.find('bonus', 'ability-score-maximum').filter(({ statId = id }) => statId === id);
    const base = stored('stats') ?? 10;
    const limit = Math.max(base, 20 + sum(values(raisedLimits)));
    const natural = Math.min(limit, base + sum(values(this.find('bonus', subType)))) + (stored('bonusStats') ?? 0);
    const raised = values(this.find('set', subType)).reduce((a, b) => Math.max(a, b), natural);
    return stored('overrideStats') || raised + sum(values(this.find('stacking-bonus', subType)));
  }
}

function modifierOf(entry: Json): Modifier {
  return {
    type: entry.text('type'),
    subType: entry.text('subType'),
    value: entry.number('value') ?? 0,
    statId: entry.number('statId'),
    restriction: entry.text('restriction'),
  };
}

import { OutrunError } from '../base/errors.js';
import { FLAGS } from '../dice/dice.js';
import type { Roll } from '../dice/roll.js';
import { BLANK_WHEEL } from '../dice/wheel.js';
import { type Character, modifier, type Save, SKILL_ABILITY, type Skill } from './character.js';
import { type D20Test, d20Test, passed, plainTest, totalOf } from './d20.js';
import { type Edition, EXHAUSTION } from './exhaustion.js';
import type { Effect, Feature, TestInProgress, Trait } from './feature.js';

/** One holder's feature, as it lies on a creature. */
export interface Boon {
  /** Unique in its party. */
  readonly id: number;
  readonly feature: Feature;
  readonly effect: Effect;
  readonly holder: Character;
  /** Whether rolling its die spends something. */
  readonly consumable: boolean;
}

/** What the situation, and not the creature, brings to a test. */
export type Circumstances = Partial<Pick<D20Test, 'advantage' | 'disadvantage' | 'stepBetter' | 'bonus' | 'name'>> & {
  /** It is read on the natural d20: nothing is added, though rerolls and advantage apply. */
  readonly dieAlone?: boolean;
};

const NAMES: Record<Skill | Save, string> = {
  animalHandling: 'Animal Handling',
  athletics: 'Athletics',
  acrobatics: 'Acrobatics',
  perception: 'Perception',
  stealth: 'Stealth',
  str: 'Strength save',
  dex: 'Dexterity save',
  con: 'Constitution save',
};

const DEATH_SAVE_DC = 10;

const keyOf = (boons: readonly Boon[], exhaustion: number, aura: number) =>
  `${exhaustion} ${aura} ${boons.map(({ id }) => id)}`;

/** What all of one creature's forms share. */
export interface Lineage {
  readonly character: Character;
  readonly edition: Edition;
  /** The part of its sheet's saves that is its own aura. */
  readonly auraOnSheet: number;
  readonly forms: Map<string, Form>;
}

/**
 * A creature with one set of modifiers in force. A form never changes: a spell or a level of exhaustion moves the
 * creature to another, so each form works out its rolls once, and a trial only draws from them.
 */
export class Form {
  readonly character: Character;
  /** A field that starts as a whole number makes V8 recompile when it first holds a fraction. */
  readonly speed: number = Number.NaN;
  readonly hpCap: number;
  readonly resistsWeapons: boolean;
  /** In the order of the flags that its rolls' entries carry. */
  readonly consumables: readonly Boon[];
  /** These two are by `OwnRoll.id`: its table, and the place of that table's wheel, once it has been asked for. */
  readonly rolls: (Roll | undefined)[] = [undefined];
  readonly wheels: number[] = [BLANK_WHEEL];
  private readonly traits: readonly Trait[];
  private readonly byBoon: (Form | undefined)[] = [undefined];
  private readonly byAura: Form[] = [];
  private wearier: Form | undefined = undefined;

  constructor(
    private readonly lineage: Lineage,
    readonly boons: readonly Boon[],
    readonly exhaustion: number,
    readonly aura: number,
  ) {
    const { character, edition } = lineage;
    const speed = boons.reduce((sum, { effect }) => sum + (effect.speed ?? 0), character.speed);
    lineage.forms.set(keyOf(boons, exhaustion, aura), this);
    this.character = character;
    this.speed = EXHAUSTION[edition].speed(Math.max(0, speed), exhaustion);
    this.hpCap = EXHAUSTION[edition].hpCap(character.hp, exhaustion);
    this.traits = boons.flatMap(({ effect }) => effect.traits ?? []);
    this.resistsWeapons = this.has('halves-weapon-damage');
    this.consumables = boons.filter(({ consumable }) => consumable);
    if (this.consumables.length > FLAGS) {
      throw new OutrunError(`${character.name} has over ${FLAGS} features to spend on one roll. List fewer.`);
    }
  }

  has(trait: Trait): boolean {
    const { traits } = this;
    for (let i = 0; i < traits.length; i++) if (traits[i] === trait) return true;
    return false;
  }

  makeRoomFor(ownRolls: number): void {
    while (this.rolls.length < ownRolls) {
      this.rolls.push(undefined);
      this.wheels.push(BLANK_WHEEL);
    }
  }

  /** An ability check with whichever of `skills` gives the best chance. */
  check(skills: Skill | readonly Skill[], dc?: number, circumstances: Circumstances = {}): Roll {
    const test = (skill: Skill) =>
      this.test(
        { name: NAMES[skill], kind: 'check', ability: SKILL_ABILITY[skill], skill, dc },
        this.character.skills[skill],
        circumstances,
      );
    return likeliest([skills].flat().map(test));
  }

  /** A saving throw with whichever of `abilities` gives the best chance. */
  save(abilities: Save | readonly Save[], dc: number, circumstances: Circumstances = {}): Roll {
    const bonus = (ability: Save) => this.character.saves[ability] - this.lineage.auraOnSheet + this.aura;
    const test = (ability: Save) =>
      this.test({ name: NAMES[ability], kind: 'save', ability, dc }, bonus(ability), circumstances);
    return likeliest([abilities].flat().map(test));
  }

  attack(ac: number, circumstances: Circumstances = {}): Roll {
    return this.test({ name: 'Attack', kind: 'attack', dc: ac }, this.character.attack, circumstances);
  }

  initiative(circumstances: Circumstances = {}): Roll {
    const bonus = modifier(this.character.abilities.dex);
    return this.test({ name: 'Initiative', kind: 'check', ability: 'dex', skill: 'initiative' }, bonus, circumstances);
  }

  deathSave(): Roll {
    return this.test({ name: 'Death save', kind: 'death-save', dc: DEATH_SAVE_DC }, this.aura, {});
  }

  /** With `boon` if it lacks it, and without if it has it. */
  toggling(boon: Boon): Form {
    const known = boon.id < this.byBoon.length ? this.byBoon[boon.id] : undefined;
    return known !== undefined ? known : this.findToggled(boon);
  }

  underAura(bonus: number): Form {
    this.byAura[bonus] ??= this.sibling(this.boons, this.exhaustion, bonus);
    return this.byAura[bonus];
  }

  moreExhausted(): Form {
    this.wearier ??= this.sibling(this.boons, this.exhaustion + 1, this.aura);
    return this.wearier;
  }

  private findToggled(boon: Boon): Form {
    const boons = this.boons.includes(boon) ? this.boons.filter((other) => other !== boon) : [...this.boons, boon];
    const form = this.sibling(boons, this.exhaustion, this.aura);
    while (this.byBoon.length <= boon.id) this.byBoon.push(undefined);
    this.byBoon[boon.id] = form;
    return form;
  }

  private sibling(boons: readonly Boon[], exhaustion: number, aura: number): Form {
    const sorted = boons.toSorted((a, b) => a.id - b.id);
    const form =
      this.lineage.forms.get(keyOf(sorted, exhaustion, aura)) ?? new Form(this.lineage, sorted, exhaustion, aura);
    form.makeRoomFor(this.rolls.length);
    return form;
  }

  private test(
    what: Pick<D20Test, 'name' | 'kind' | 'ability' | 'skill' | 'dc'>,
    bonus: number,
    { dieAlone, ...circumstances }: Circumstances,
  ): Roll {
    const {
      advantage = false,
      disadvantage = false,
      stepBetter = false,
      bonus: extra = 0,
      name = what.name,
    } = circumstances;
    const test = plainTest({ ...what, name, advantage, disadvantage, stepBetter, bonus: bonus + extra });
    EXHAUSTION[this.lineage.edition].hinder(test, this.exhaustion);
    for (const boon of this.boons) {
      boon.effect.test?.(this.openTo(boon, test), this.character, boon.holder);
    }
    // What is added is cheaper to spend than a reroll, so it goes first.
    test.rescues.sort((a, b) => (b.sides ?? 0) - (a.sides ?? 0));
    if (!dieAlone) return d20Test(test);
    return d20Test({ ...test, bonus: 0, floor: 0, addedDice: [], rescues: test.rescues.filter(({ sides }) => !sides) });
  }

  private openTo(boon: Boon, test: D20Test): TestInProgress {
    const addition = { name: boon.feature.name, flag: boon.consumable ? this.consumables.indexOf(boon) : undefined };
    return Object.assign(test, {
      addDie: (sides: number) => void test.addedDice.push({ ...addition, sides }),
      addDieOnFailure: (sides: number) => void test.rescues.push({ ...addition, sides }),
      rerollOnFailure: () => void test.rescues.push(addition),
    });
  }
}

/** The test most likely to pass, and among equals the one with the highest total. */
function likeliest(tests: Roll[]): Roll {
  return tests.reduce((best, test) => {
    const gain = test.chance(passed) - best.chance(passed);
    return gain > 1e-9 || (gain > -1e-9 && test.mean(totalOf) > best.mean(totalOf) + 1e-9) ? test : best;
  });
}

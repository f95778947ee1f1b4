import { lesser } from '../base/branchless.js';
import { OutrunError } from '../base/errors.js';
import { MAX_VALUE, VALUE_BITS } from '../dice/dice.js';
import type { Roll } from '../dice/roll.js';
import type { Stream } from '../dice/stream.js';
import { pocketAt } from '../dice/wheel.js';
import type { Character } from './character.js';
import { passed, testResult } from './d20.js';
import { FATAL_EXHAUSTION } from './exhaustion.js';
import type { Form } from './form.js';
import type { Party } from './party.js';
import type { DamageSource, Scene } from './scene.js';

/** A roll that each creature makes with its own modifiers. `Party.ownRoll` makes one. */
export class OwnRoll {
  constructor(
    /** That of its first variant. The others follow. */
    readonly id: number,
    readonly build: (form: Form, variant: number) => Roll,
  ) {}
}

export type Status = 'conscious' | 'dying' | 'stable' | 'dead';

const DEATH_SAVES = 3;
/** Above any hit points: for a creature whose damage matters to concentration, to rage, or to a replay. */
const WATCHED = 1 << 29;

/** A PC or a pursuer during a trial: its hit points, death saves and exhaustion, and the rolls that it makes. */
export class Creature {
  readonly name: string;
  hp = 0;
  status: Status = 'conscious';
  everDown = false;
  form: Form;
  /** How many of the effects in force need its concentration. */
  concentratesOn = 0;
  /** The last round in which it attacked or was hurt, kept while it is watched. */
  foughtIn = 0;
  /** Damage that leaves it above this does nothing more. It is 0, or `WATCHED`. */
  private safeAbove = 0;
  private gone = false;
  private successes = 0;
  private failures = 0;
  /** Its starting hit points, plus healing, less what exhaustion took: all that damage could have taken. */
  private supply = 0;
  private lowestBeforeHealing = 0;
  private readonly dice: Stream;
  private readonly startingHp: number;
  private readonly safeAtStart: number;

  constructor(
    readonly character: Character,
    /** Its place in its party. */
    readonly index: number,
    readonly party: Party,
    private readonly scene: Scene,
    private readonly startingForm: Form,
    /** Whether it could be put in a rage, which damage from earlier in the round then keeps going. */
    mayRage: boolean,
  ) {
    this.name = character.name;
    this.form = startingForm;
    this.dice = scene.dice;
    this.startingHp = Math.min(character.currentHp, startingForm.hpCap);
    this.hp = this.startingHp;
    const watched = scene.story !== undefined || startingForm.resistsWeapons || mayRage;
    this.safeAbove = this.safeAtStart = watched ? WATCHED : 0;
  }

  reset(): void {
    this.hp = this.supply = this.lowestBeforeHealing = this.startingHp;
    this.status = 'conscious';
    this.everDown = this.gone = false;
    if (this.form !== this.startingForm) this.form = this.startingForm;
    this.safeAbove = this.safeAtStart;
    this.foughtIn = 0;
  }

  get conscious(): boolean {
    return this.hp > 0;
  }

  /** Set by an encounter that takes a creature out for good, short of death. */
  get leftBehind(): boolean {
    return this.gone;
  }

  set leftBehind(gone: boolean) {
    this.gone = gone;
    this.party.scathed = true;
  }

  /** Dead, or out of the encounter for good. */
  get lost(): boolean {
    return this.gone === true || (this.hp === 0 && this.status === 'dead');
  }

  get speed(): number {
    return this.form.speed;
  }

  get damageTaken(): number {
    return this.supply - this.hp;
  }

  get lowestHp(): number {
    return lesser(this.hp, this.lowestBeforeHealing);
  }

  /** The table for `roll` under the modifiers now in force, which also gives its exact odds. */
  table(roll: OwnRoll, variant = 0): Roll {
    const table = this.form.rolls[roll.id + variant];
    return table !== undefined ? table : this.buildTable(roll, variant);
  }

  /** Makes a roll, spends whatever it used up, and returns its value. */
  roll(roll: OwnRoll, variant = 0): number {
    const spin = this.dice.bits();
    const entry = pocketAt(this.form.wheels[(roll.id + variant) | 0], spin);
    return entry >= 0 ? entry : this.finishSpin(roll, variant, spin) | 0;
  }

  /** The rest of a roll whose pocket did not settle it: one that is undecided, uses something up, or must be told. */
  finishSpin(roll: OwnRoll, variant: number, spin: number): number {
    const entry = this.dice.finishSpin(this.table(roll, variant), spin, this.name);
    if (entry > MAX_VALUE) this.party.effects.useUp(this, entry >> VALUE_BITS);
    return entry & MAX_VALUE;
  }

  /** A roll with a saving throw in it, which auras reach. */
  save(roll: OwnRoll, variant = 0): number {
    if (this.party.aurasMove === true) this.party.feelAuras(this);
    return this.roll(roll, variant);
  }

  /** A roll with an attack in it, which keeps a rage going. */
  attack(roll: OwnRoll, variant = 0): number {
    if (this.safeAbove !== 0) this.fights();
    return this.roll(roll, variant);
  }

  fights(): void {
    this.foughtIn = this.scene.round;
  }

  /** From now on, any damage may do more than lower its hit points. */
  watch(): void {
    this.safeAbove = WATCHED;
  }

  takeForm(form: Form): void {
    if (form === this.form) return;
    this.form = form;
    this.party.formChanged();
  }

  /** A creature that is already down fails a death save. 0 does nothing, so a caller need not branch on it. */
  hurt(damage: number, source: DamageSource): void {
    if (this.shrugsOff(damage)) source.lost += damage;
    else if (damage !== 0) this.suffer(damage, source);
  }

  /** Takes damage that does nothing but lower hit points. If it would do more, it is left for `hurt`. */
  shrugsOff(damage: number): boolean {
    const left = this.hp - damage;
    if (!(left > this.safeAbove)) return false;
    this.hp = left;
    return true;
  }

  /** Restores hit points, and wakes a creature that is down and not dead. */
  heal(points: number): void {
    const gained = Math.min(points, this.form.hpCap - this.hp);
    if (this.status === 'dead' || gained <= 0) return;
    this.lowestBeforeHealing = this.lowestHp;
    this.hp += gained;
    this.supply += gained;
    if (this.told) this.tell('heal', `regains ${gained} HP, and has ${this.hp}.`);
    if (this.status !== 'conscious') this.become('conscious', 'wakes.');
  }

  makeDeathSave(): void {
    const value = this.save(this.party.deathSave);
    const { natural1, natural20 } = testResult(value);
    if (natural20) this.heal(1);
    else if (!passed(value)) this.failDeathSaves(natural1 ? 2 : 1);
    else if (++this.successes === DEATH_SAVES) this.stabilise();
  }

  /** A stable creature starts dying again. */
  failDeathSaves(count: number): void {
    if (this.status === 'stable') this.become('dying', 'is dying again.');
    this.failures += count;
    if (this.failures >= DEATH_SAVES) this.become('dead', 'dies.');
    else if (this.told) this.tell('death-save', `has failed ${this.failures} of ${DEATH_SAVES} death saves.`);
  }

  stabilise(): void {
    if (this.status === 'dying') this.become('stable', 'is stable.');
  }

  gainExhaustion(): void {
    this.takeForm(this.form.moreExhausted());
    if (this.told) this.tell('exhaustion', `gains a level of exhaustion, and has ${this.form.exhaustion}.`);
    const fatal = this.form.exhaustion >= FATAL_EXHAUSTION;
    const hp = fatal ? 0 : Math.min(this.hp, this.form.hpCap);
    this.supply -= this.hp - hp;
    this.hp = hp;
    if (fatal) this.become('dead', 'dies of exhaustion.');
  }

  private buildTable(roll: OwnRoll, variant: number): Roll {
    const { form } = this;
    const table = roll.build(form, variant);
    form.rolls[roll.id + variant] = table;
    form.wheels[roll.id + variant] = this.dice.placeOf(table);
    return table;
  }

  private suffer(dealt: number, source: DamageSource): void {
    const resisted = this.form.resistsWeapons === true && source.weapon;
    const damage = resisted ? dealt >> 1 : dealt;
    if (!(dealt > 0 && Number.isInteger(dealt))) {
      throw new OutrunError(`damage must be a whole number from 0 up, but ${this.name} was dealt ${dealt}.`);
    }
    if (this.status === 'dead') return;
    const lost = Math.min(damage, this.hp);
    this.hp -= lost;
    source.lost += lost;
    if (damage > 0) this.fights();
    this.scene.story?.tell(
      'damage',
      `${this.name} ${resisted ? 'takes half, ' : ''}loses ${lost} HP: ${this.hp} left.`,
      {
        who: this.name,
        damage: lost,
      },
    );
    if (this.hp > 0) this.party.effects.testConcentration(this, damage);
    else if (damage - lost >= this.character.hp) this.become('dead', 'is killed outright.');
    else if (lost > 0) this.become('dying', 'drops.');
    else if (damage > 0) this.failDeathSaves(1);
  }

  private become(status: Status, words: string): void {
    const before = this.status;
    this.status = status;
    this.everDown = true;
    this.successes = this.failures = 0;
    this.tell(status, words);
    this.party.statusChanged(this, before);
  }

  /** Asked first, so that a batch builds no words. */
  private get told(): boolean {
    return this.scene.story !== undefined;
  }

  private tell(kind: string, words: string): void {
    this.scene.story?.tell(kind, `${this.name} ${words}`, { who: this.name });
  }
}

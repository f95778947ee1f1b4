import type { Roll } from '../dice/roll.js';
import type { Character } from './character.js';
import { Creature, OwnRoll, type Status } from './creature.js';
import { Effects } from './effects.js';
import { Form, type Lineage } from './form.js';
import type { Scene } from './scene.js';

interface Aura {
  readonly holder: Creature;
  readonly range: number;
  readonly bonus: number;
}

const SITUATION_BITS = 30;
const SLOT_BITS = 9;
export const SLOTS = 1 << SLOT_BITS;

/** Creatures on one side: the PCs, or their pursuers. */
export class Party {
  readonly members: readonly Creature[];
  readonly effects: Effects;
  conscious = 0;
  dying = 0;
  /**
   * Equal situations have the same members conscious, so what depends on that can be kept. It is a bit for each member
   * who is down or, in a party too large for that, a new negative number at each change.
   */
  situation = 0;
  /** The situation, folded to below `SLOTS`. */
  slot = 0;
  /** Equal guises have every member in the same form. It is 0 at the start, and a new number at each change. */
  guise = 0;
  /** Whether any member has been down or left behind. */
  scathed = false;
  private lastOneOff = 0;
  /** How many `ownRoll`s there are, with each variant counted. */
  private ownRolls = 0;
  private readonly lineages: Lineage[] = [];
  /** Whether who is under an aura must be worked out before each save. */
  aurasMove = false;
  /** In feet. Everyone is within touch of everyone until `spreadOut` says otherwise. */
  distance: (a: Creature, b: Creature) => number = () => 0;
  readonly deathSave: OwnRoll;
  private readonly auras: Aura[] = [];

  constructor(characters: readonly Character[], scene: Scene) {
    this.effects = new Effects(this, characters.length, scene);
    const featuresOf = (character: Character) => scene.features.filter(({ name }) => character.features.includes(name));
    const aurasOf = (character: Character) =>
      featuresOf(character).flatMap(({ aura }) =>
        aura ? [{ range: aura.range, bonus: aura.saveBonus(character) }] : [],
      );
    const strongest = (auras: { bonus: number }[]) => Math.max(0, ...auras.map(({ bonus }) => bonus));
    const auraAtStart = strongest(characters.flatMap(aurasOf));
    const ragesOthers = scene.features.some(({ use }) => use?.needsFighting && use.range !== undefined);

    this.members = characters.map((character, index) => {
      const auraOnSheet = character.savesIncludeAura ? strongest(aurasOf(character)) : 0;
      const lineage = { character, edition: scene.edition, auraOnSheet, forms: new Map() };
      this.lineages.push(lineage);
      const boons = this.effects.equip(character, featuresOf(character));
      const mayRage = ragesOthers || featuresOf(character).some(({ use }) => use?.needsFighting);
      return new Creature(
        character,
        index,
        this,
        scene,
        new Form(lineage, boons, character.exhaustion, auraAtStart),
        mayRage,
      );
    });
    this.deathSave = this.ownRoll((form) => form.deathSave());
    for (const holder of this.members)
      this.auras.push(...aurasOf(holder.character).map((aura) => ({ ...aura, holder })));
  }

  reset(): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) members[i].reset();
    this.conscious = members.length;
    this.dying = 0;
    this.situation = this.slot = this.guise = 0;
    this.scathed = false;
    this.effects.reset();
  }

  /**
   * Declares a roll that each member makes with its own modifiers. It may have `variants`, numbered from 0, such as
   * with advantage and without. `build` is called once for each form and variant.
   */
  ownRoll(build: (form: Form, variant: number) => Roll, variants = 1): OwnRoll {
    const roll = new OwnRoll(this.ownRolls, build);
    this.ownRolls += variants;
    for (const { forms } of this.lineages) for (const form of forms.values()) form.makeRoomFor(this.ownRolls);
    return roll;
  }

  /** Says how far apart two members are, for ranges and auras. */
  spreadOut(distance: (a: Creature, b: Creature) => number): void {
    this.distance = distance;
    this.aurasMove = this.auras.length > 0;
  }

  /** Lets durations run out. An encounter calls it after each round. */
  endRound(): void {
    this.effects.endRound();
  }

  feelAuras(member: Creature): void {
    let strongest = 0;
    for (let i = 0; i < this.auras.length; i++) {
      const { holder, range, bonus } = this.auras[i];
      if (holder.conscious && !holder.leftBehind && bonus > strongest && this.distance(holder, member) <= range) {
        strongest = bonus;
      }
    }
    if (strongest !== member.form.aura) member.takeForm(member.form.underAura(strongest));
  }

  formChanged(): void {
    this.guise = --this.lastOneOff;
  }

  statusChanged(member: Creature, before: Status): void {
    const woke = Number(member.status === 'conscious') - Number(before === 'conscious');
    this.conscious += woke;
    this.scathed = true;
    if (woke !== 0) {
      const fits = this.situation >= 0 && member.index < SITUATION_BITS;
      this.situation = fits ? this.situation ^ (1 << member.index) : --this.lastOneOff;
      this.slot ^= 1 << (member.index % SLOT_BITS);
    }
    this.dying += Number(member.status === 'dying') - Number(before === 'dying');
    if (woke < 0) this.effects.releaseHeldBy(member);
    if (woke !== 0 && this.auras.length > 0 && !this.aurasMove && this.auras.some(({ holder }) => holder === member)) {
      for (const other of this.members) this.feelAuras(other);
    }
  }
}

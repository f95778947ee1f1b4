import { modifier } from '../../dnd/character.js';
import type { Creature } from '../../dnd/creature.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Herd, Streak } from './herd.js';
import type { StampedeRules } from './settings.js';

const MELEE_REACH = 5;

/**
 * A PC's standing order: its first action in each turn, or none if the herd is too far away for that. Any other action
 * is a Dash, but a stuck PC spends its actions on getting free until it is.
 */
export type Routine = 'dash' | 'calm' | 'attack';

/** A PC on the path. */
export class Runner {
  routine: Routine = 'dash';
  /** Whether nothing but its routine decides its turns, and nobody is told of them. */
  unprompted = false;
  /** Who takes the next turn. V8 follows links faster than it indexes arrays. */
  next: Runner = this;
  /** In feet from where the herd started. */
  position = 0;
  sideways = 0;
  /** Whether the herd has passed it, or it has left the path. */
  safe = false;
  stuck = false;
  tramplings = 0;
  /** 1 if its turn comes before the herd's, and 0 if after. */
  quicker = 0;
  /** Whether its next check has advantage. */
  helped = false;
  dashesUsed = 0;
  calmedIn = 0;

  // What this round's complication did to it.
  /** 1, or 0.5 if its speed is halved, or 0 if it has lost its turn. */
  pace = 1;
  actions = 1;
  prone = false;
  /** By the slope: the rolls of its actions have disadvantage. */
  winded = false;
  maySprint = false;

  // What it has done in its latest turn.
  actionsTaken = 0;
  bonusActionTaken = false;
  dashes = 0;

  readonly freeDashes: number;

  constructor(
    readonly pc: Creature,
    readonly streak: Streak,
    private readonly herd: Herd,
    private readonly rules: StampedeRules,
  ) {
    this.freeDashes = Math.max(0, rules.dashes.free + modifier(pc.character.abilities.con));
  }

  reset(): void {
    this.position = this.rules.headStart;
    this.sideways = this.tramplings = this.dashesUsed = this.calmedIn = 0;
    this.safe = this.stuck = this.helped = false;
    this.streak.reset();
    this.recover();
  }

  /** The effects of a complication last for its round. */
  recover(): void {
    this.pace = this.actions = 1;
    this.prone = this.winded = this.maySprint = false;
  }

  /** Neither dead nor safe. */
  get inPath(): boolean {
    return this.safe === false && (this.pc.hp > 0 || this.pc.status !== 'dead');
  }

  get active(): boolean {
    return this.safe === false && this.pc.hp > 0;
  }

  /** Whether this turn will be its routine and a move, with nothing to ask, tell or get out of. */
  get byRote(): boolean {
    return this.unprompted === true && this.stuck === false && this.maySprint === false && this.active;
  }

  get speed(): number {
    return this.stuck === true ? 0 : this.pc.form.speed * this.pace;
  }

  /** How far it can move in this turn, with the Dashes that it has taken. */
  get movement(): number {
    return this.movementWith(this.dashes);
  }

  movementWith(dashes: number): number {
    return this.speed * (1 + dashes);
  }

  /** Feet ahead of the herd's front: below 0 under the herd. */
  get lead(): number {
    return this.position - this.herd.front;
  }

  get canAttack(): boolean {
    return this.lead <= (this.pc.character.range ?? MELEE_REACH);
  }

  get nearEnoughToCalm(): boolean {
    const { calm } = this.rules;
    return calm.nearOnly === false || this.lead <= calm.range;
  }

  canCalmIn(round: number): boolean {
    return this.calmedIn !== round && this.nearEnoughToCalm;
  }

  /** Damage keeps a rage going even if it is entered later in the round. */
  hurt(damage: number, source: DamageSource): void {
    if (this.unprompted === false && damage > 0) this.pc.fights();
    this.pc.hurt(damage, source);
  }

  /** Those who take no further part are out of every range. */
  distanceTo(other: Runner): number {
    if (other === this) return 0;
    return this.safe === true || other.safe === true
      ? Number.POSITIVE_INFINITY
      : Math.abs(this.position - other.position);
  }

  canPull(ally: Runner): boolean {
    const inTrouble = ally.stuck === true || ally.lead < 0;
    return inTrouble && ally !== this && ally.inPath && this.lead >= 0 && this.distanceTo(ally) <= this.speed;
  }
}

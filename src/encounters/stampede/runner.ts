import { modifier } from '../../dnd/character.js';
import type { Creature } from '../../dnd/creature.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Herd, Streak } from './herd.js';
import type { StampedeRules } from './settings.js';

const MELEE_REACH = 5;
/** Until the first reset. A field that starts as a whole number makes V8 recompile when it first holds a fraction. */
const UNSET = Number.NaN;

/**
 * A PC's standing order: its first action in each turn, or none if the herd is too far away for that. Any other action
 * is a Dash, but a stuck PC spends its actions on getting free until it is.
 */
export type Routine = 'dash' | 'calm' | 'attack';

/** The decisions of a turn, as bits of `Runner.asked`. */
export const ACT = 1;
export const ACTION = 2;
export const MOVE = 4;

/** A PC on the path. */
export class Runner {
  routine: Routine = 'dash';
  /** Whether its routine is to calm the herd, from any distance. */
  calms = false;
  /** Whether every turn of its needs a roll or a telling. */
  alwaysOccupied = false;
  /** The decisions that the strategy has for its turns, and those that are not set aside: at first, and now. */
  decisions = 0;
  askedAtFirst = 0;
  asked = 0;
  /** A lead under this raises the alarm. */
  alarmLead = UNSET;
  /** Whether its next turn holds more than its routine and a move. Whatever brings that about sets it. */
  occupied = false;
  /** Who takes the next turn. V8 follows links faster than it indexes arrays. */
  next: Runner = this;
  /** In feet from where the herd started. */
  position = UNSET;
  sideways = 0;
  /** Whether the herd has passed it, or it has left the path. */
  safe = false;
  stuck = false;
  tramplings = 0;
  /** 1 if its turn comes before the herd's, and 0 if after. */
  quicker = 0;
  /** The herd's turn is no more than this: a quicker PC meets it this many feet short of where the round leaves it. */
  grace = UNSET;
  /** Whether its next check has advantage. */
  helped = false;
  dashesUsed = 0;
  calmedIn = 0;

  // What this round's complication did to it.
  /** 1, or 0.5 if its speed is halved, or 0 if it has lost its turn. `hinder` sets these two. */
  pace = UNSET;
  actions = 1;
  /** Its Dashes in this turn: every action that is not spent on something else, and any that features give. */
  dashes = 0;
  proneIn = 0;
  windedIn = 0;
  maySprint = false;

  // What it has done in this turn.
  actionsTaken = 0;
  bonusActionTaken = false;

  readonly freeDashes: number;
  private readonly headStart: number;
  private readonly calmRange: number;

  constructor(
    readonly pc: Creature,
    readonly streak: Streak,
    private readonly herd: Herd,
    private readonly clock: { readonly round: number },
    rules: StampedeRules,
  ) {
    this.headStart = rules.headStart;
    this.calmRange = rules.calm.nearOnly ? rules.calm.range : Number.POSITIVE_INFINITY;
    this.freeDashes = Math.max(0, rules.dashes.free + modifier(pc.character.abilities.con));
  }

  reset(): void {
    this.position = this.headStart;
    this.sideways = this.tramplings = this.dashesUsed = this.calmedIn = this.proneIn = this.windedIn = 0;
    this.safe = this.stuck = this.helped = false;
    this.asked = this.askedAtFirst;
    this.streak.reset();
    this.pace = this.actions = 1;
    this.endTurn();
  }

  /** After an occupied turn, in which anything may have changed. */
  endTurn(): void {
    this.actionsTaken = 0;
    this.bonusActionTaken = this.maySprint = false;
    this.occupied = this.asked !== 0 || this.alwaysOccupied === true || this.stuck === true || !this.active;
    // The complication lasts out the round, as it does for those whose turns are not played in full.
    this.hinder(this.pace, this.actions);
  }

  /** Has the strategy asked about its turns again. */
  alert(): void {
    this.asked = this.decisions;
    if (this.decisions !== 0) this.occupied = true;
  }

  hinder(pace: number, actions: number): void {
    this.pace = pace;
    this.actions = actions;
    this.dashes = this.calms === true ? actions - +(actions > 0) : actions;
  }

  /** How far it can move with all its Dashes. */
  get movement(): number {
    return this.movementWith(this.dashes);
  }

  /** Neither dead nor safe. */
  get inPath(): boolean {
    return this.safe === false && (this.pc.hp > 0 || this.pc.status !== 'dead');
  }

  get active(): boolean {
    return this.safe === false && this.pc.hp > 0;
  }

  get prone(): boolean {
    return this.proneIn === this.clock.round;
  }

  /** By the slope: the rolls of its actions have disadvantage. */
  get winded(): boolean {
    return this.windedIn === this.clock.round;
  }

  get speed(): number {
    return this.stuck === true ? 0 : this.pc.form.speed * this.pace;
  }

  movementWith(dashes: number): number {
    return this.speed * (1 + dashes);
  }

  /** Feet ahead of the herd's front: below 0 under the herd. */
  get lead(): number {
    return this.position - this.herd.front;
  }

  /** In a round that takes the herd to `front`, with `runsOn` feet to go after that. */
  isInDanger(front: number, runsOn: number): boolean {
    const lead = this.position + this.grace - front;
    const isHelpless = this.occupied === true && (this.stuck === true || this.pc.hp === 0);
    return (isHelpless || (lead < this.alarmLead && lead < runsOn)) && this.inPath;
  }

  get inTrouble(): boolean {
    return this.stuck === true || this.position < this.herd.front;
  }

  get canAttack(): boolean {
    return this.lead <= (this.pc.character.range ?? MELEE_REACH);
  }

  get nearEnoughToCalm(): boolean {
    return this.lead <= this.calmRange;
  }

  get canCalm(): boolean {
    return this.calmedIn !== this.clock.round && this.nearEnoughToCalm;
  }

  hurt(damage: number, source: DamageSource): void {
    this.pc.hurt(damage, source);
    if (this.pc.hp === 0) this.occupied = true;
    if (this.decisions !== 0 && damage > 0) this.alert();
  }

  /** Those who take no further part are out of every range. */
  distanceTo(other: Runner): number {
    if (other === this) return 0;
    return this.safe === true || other.safe === true
      ? Number.POSITIVE_INFINITY
      : Math.abs(this.position - other.position);
  }

  canPull(ally: Runner): boolean {
    return ally.inTrouble && ally !== this && ally.inPath && this.lead >= 0 && this.distanceTo(ally) <= this.speed;
  }
}

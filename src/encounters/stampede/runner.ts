import { modifier } from '../../dnd/character.js';
import type { Creature } from '../../dnd/creature.js';
import type { Herd, Streak } from './herd.js';
import type { StampedeRules } from './settings.js';

const MELEE_REACH = 5;

/** A PC on the path. */
export class Runner {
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

  // What it has done in this turn.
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
    this.endTurn();
  }

  endTurn(): void {
    this.pace = this.actions = 1;
    this.actionsTaken = this.dashes = 0;
    this.prone = this.winded = this.maySprint = this.bonusActionTaken = false;
  }

  /** Neither dead nor safe. */
  get inPath(): boolean {
    return this.safe === false && this.pc.status !== 'dead';
  }

  get active(): boolean {
    return this.safe === false && this.pc.hp > 0;
  }

  get speed(): number {
    return this.stuck === true ? 0 : this.pc.form.speed * this.pace;
  }

  /** How far it can move in this turn, with the Dashes that it has taken. */
  get movement(): number {
    return this.speed * (1 + this.dashes);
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

import { LIMITS } from '../../base/limits.js';
import { damage } from '../../dice/total.js';
import { type Character, modifier } from '../../dnd/character.js';
import type { Creature, OwnRoll } from '../../dnd/creature.js';
import { DamageSource } from '../../dnd/scene.js';
import type { Trial } from '../trial.js';
import { ADVANTAGE, HOLDS } from './rolls.js';
import { type ChaseRules, feetBehind } from './settings.js';
import type { Side } from './side.js';
import { MASK_BITS, PC_LANE, PURSUER_LANE, sectionMask } from './track.js';

export const freeDashesOf = ({ abilities }: Character, rules: ChaseRules): number =>
  Math.max(0, rules.freeDashes + modifier(abilities.con));

export const meanBlow = (character: Character): number => character.attacks * damage(character.damage).average;

interface Surroundings {
  readonly rules: ChaseRules;
  readonly trial: Trial;
  readonly side: Side;
  readonly enemies: Side;
}

/** A PC or a pursuer on the track. */
export class Runner {
  /** From 0, Front, to 4, Long Range. */
  section = 0;
  out = false;
  dashesLeft = 0;
  /** What bears on its next Move check, in the bits of `rolls.ts`. A routine turn's own bits are passed along instead. */
  footing = 0;
  /** Its own successes from Front in this area, counted if they are not pooled. */
  successes = 0;
  /** Whose turn follows its own. A linked list, because V8 checks an array's kind and length at each step. */
  next: Runner = this;

  /** Whether any of the next five is in force, so that most turns and attacks look at none of them. */
  entangled = false;
  dodging = false;
  prone = false;
  /** A Help action gives advantage to the next attack on it. */
  distractedBy: Runner | undefined = undefined;
  grappledBy: Runner | undefined = undefined;
  /** The pursuer that it grappled or distracted on its last turn. */
  engaged: Runner | undefined = undefined;

  /** By its routine, it Dashes while `dashesLeft` is over this. */
  dashesOver = 0;
  /** Whether its turns need more than that: a strategy's decision, or telling. */
  prompted = false;

  readonly side: Side;
  readonly enemies: readonly Runner[];
  /** Its side's, on the track. */
  readonly lane: number;
  readonly isPc: boolean;
  /** Unique on the track, and the same whatever the size of the other side. PCs come first, from 0. */
  readonly seat: number;
  readonly freeDashes: number;
  readonly attacks: number;
  /** The mean damage of its Attack action if every attack hits, rounded. */
  readonly blow: number;
  readonly ranged: boolean;
  /** What the damage that it deals is counted as. */
  readonly weapon: DamageSource;
  /** For each section that it may be in, side by side: the `sectionMask` of those that it can attack. */
  private readonly reaches: number;
  /** By footing. */
  readonly moveCheck: OwnRoll;
  /** The rolls with which its enemies attack it. */
  readonly strikes: OwnRoll;

  constructor(
    readonly creature: Creature,
    /** Whether its melee attack has the reach property. */
    readonly reach: boolean,
    { rules, trial, side, enemies }: Surroundings,
  ) {
    const { character } = creature;
    const feet = feetBehind(rules);
    this.side = side;
    this.enemies = enemies.runners;
    this.lane = side.arePcs ? PC_LANE : PURSUER_LANE;
    this.isPc = side.arePcs;
    this.seat = creature.index + (side.arePcs ? 0 : LIMITS.partySize);
    this.freeDashes = freeDashesOf(character, rules);
    this.attacks = character.attacks;
    this.blow = Math.round(meanBlow(character));
    this.ranged = character.range !== undefined;
    this.weapon = this.isPc
      ? new DamageSource()
      : trial.damageSource(this.ranged ? 'ranged' : 'melee', { weapon: true });
    this.reaches = sectionMask(feet.flatMap((_, from) => feet.map((_, to) => canReach(character, from, to, feet))));
    this.moveCheck = side.rolls.move;
    this.strikes = enemies.rolls.strikesAt(character.ac);
  }

  get name(): string {
    return this.creature.name;
  }

  /** 1 if its routine is to Dash now, and else 0. */
  get routineDashes(): number {
    return +(this.dashesLeft > this.dashesOver) & +(this.creature.form.speed > 0);
  }

  /** The `sectionMask` of those that it can attack from a section, with other bits above. */
  reachFrom(section: number): number {
    return this.reaches >> (MASK_BITS * section);
  }

  canHit(target: Runner): boolean {
    return ((this.reachFrom(this.section) >> target.section) & 1) === 1 && target.out === false;
  }

  get hasAdvantage(): boolean {
    return (this.footing & ADVANTAGE) !== 0;
  }

  /** The sections that a Move check gains on average, from -1 to 1. */
  pace(footing: number): number {
    return this.creature.table(this.moveCheck, footing).average - HOLDS;
  }

  reset(): void {
    this.out = false;
    this.dashesLeft = this.freeDashes;
  }

  lineUp(section: number): void {
    this.section = section;
    this.footing = this.successes = 0;
    if (this.entangled === true) this.disentangle();
  }

  disentangle(): void {
    this.entangled = this.dodging = this.prone = false;
    this.distractedBy = this.grappledBy = this.engaged = undefined;
  }
}

/** Melee reaches its own section, and between Front and Point-Blank. */
function canReach({ attacks, range }: Character, from: number, to: number, feet: readonly number[]): boolean {
  if (attacks === 0) return false;
  return range === undefined ? from === to || from + to === 1 : Math.abs(feet[from] - feet[to]) <= range;
}

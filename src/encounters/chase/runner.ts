import { LIMITS } from '../../base/limits.js';
import { type Character, modifier } from '../../dnd/character.js';
import type { Creature, OwnRoll } from '../../dnd/creature.js';
import type { Rolls } from './rolls.js';
import { type ChaseRules, feetBehind, SECTIONS } from './settings.js';
import type { Side } from './side.js';

export const freeDashesOf = ({ abilities }: Character, rules: ChaseRules): number =>
  Math.max(0, rules.freeDashes + modifier(abilities.con));

/** A PC or a pursuer on the track. */
export class Runner {
  /** From 0, Front, to 4, Long Range. */
  section = 0;
  out = false;
  dashesLeft = 0;
  /** What bears on its next Move check, in the bits of `rolls.ts`. */
  footing = 0;
  /** Its own successes from Front in this area. */
  successes = 0;
  /** Whether any of the next five is in force, so that most turns and attacks look at none of them. */
  entangled = false;
  dodging = false;
  prone = false;
  /** A Help action gives advantage to the next attack on it. */
  distractedBy: Runner | undefined = undefined;
  grappledBy: Runner | undefined = undefined;
  /** The pursuer that it grappled or distracted on its last turn. */
  engaged: Runner | undefined = undefined;

  /** Unique on the track, and the same whatever the size of the other side. PCs come first. */
  readonly seat: number;
  readonly freeDashes: number;
  readonly attacks: number;
  readonly ranged: boolean;
  readonly moveRolls: readonly OwnRoll[];
  /** The rolls with which its enemies attack it. */
  readonly strikes: readonly OwnRoll[];
  /** Five bits for each section that it may be in: the sections that it can attack from there. */
  private readonly sectionsInReach: number;

  constructor(
    readonly creature: Creature,
    readonly side: Side,
    /** Whether its melee attack has the reach property. */
    readonly reach: boolean,
    enemyRolls: Rolls,
    rules: ChaseRules,
  ) {
    const { ac, attacks, range } = creature.character;
    this.seat = creature.index + (side.arePcs ? 0 : LIMITS.partySize);
    this.freeDashes = freeDashesOf(creature.character, rules);
    this.attacks = attacks;
    this.ranged = range !== undefined;
    this.moveRolls = side.rolls.move;
    this.strikes = enemyRolls.strikesAt(ac);
    this.sectionsInReach = attacks > 0 ? reachOf(range, feetBehind(rules)) : 0;
  }

  get name(): string {
    return this.creature.name;
  }

  /** A bit for each section that it can attack now, and other bits above those five. */
  get inReach(): number {
    return this.sectionsInReach >> (5 * this.section);
  }

  canAttack(target: Runner): boolean {
    return !target.out && ((this.inReach >> target.section) & 1) === 1;
  }

  /** Ends all that lasts until its next turn, and all that the end of an area ends. */
  disentangle(): void {
    this.entangled = this.dodging = this.prone = false;
    this.distractedBy = this.grappledBy = this.engaged = undefined;
  }
}

function reachOf(range: number | undefined, feet: readonly number[]): number {
  let bits = 0;
  for (const from of SECTIONS.keys()) {
    for (const to of SECTIONS.keys()) {
      const inMelee = from === to || from + to === 1;
      if (range === undefined ? inMelee : Math.abs(feet[from] - feet[to]) <= range) bits |= 1 << (5 * from + to);
    }
  }
  return bits;
}

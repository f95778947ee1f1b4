import { totalOf } from '../../dnd/d20.js';
import { ADVANTAGE, DISADVANTAGE, DRAGGING, STANDING_UP, STOPPED } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';

/** The actions that runners take against each other, and what those leave behind. */
export class Combat {
  constructor(private readonly state: ChaseState) {}

  /** The Attack action. Each attack goes to `chosen` while it can, and else to the easiest target. */
  attack(attacker: Runner, chosen: Runner | undefined): void {
    const { track } = this.state;
    for (let left = attacker.attacks; left > 0; left--) {
      const target = chosen !== undefined && attacker.canHit(chosen) ? chosen : track.easiestTargetOf(attacker);
      if (target === undefined) return;
      this.strike(attacker, target, isAwkward(attacker, target, track.enemiesOf(attacker)));
    }
  }

  dodge(runner: Runner): void {
    runner.entangled = runner.dodging = true;
    this.state.narrator?.acts(runner, 'Dodges');
  }

  /** Helping an ally gives advantage on its next Move check. Helping against a pursuer, on the next attack at it. */
  help(helper: Runner, target: Runner): void {
    const isAlly = target.side === helper.side;
    this.state.narrator?.acts(helper, isAlly ? 'Helps' : 'Helps by distracting', target);
    if (isAlly) target.footing |= ADVANTAGE;
    else {
      target.distractedBy = helper;
      this.engage(helper, target);
    }
  }

  grapple(grappler: Runner, target: Runner): void {
    if (!this.overpowers(grappler, target, 'grapple')) return;
    target.grappledBy = grappler;
    grappler.footing |= DRAGGING;
    this.engage(grappler, target);
    this.state.narrator?.acts(target, 'is grappled by', grappler);
  }

  shove(shover: Runner, target: Runner): void {
    if (!this.overpowers(shover, target, 'shove')) return;
    target.entangled = target.prone = true;
    this.state.narrator?.acts(target, 'is knocked prone');
  }

  /** Settles what has lasted until this runner's turn. */
  beginTurn(runner: Runner): void {
    const { engaged, grappledBy, distractedBy } = runner;
    if (engaged?.distractedBy === runner) engaged.distractedBy = undefined;
    const held = grappledBy !== undefined && !grappledBy.out && grappledBy.section === runner.section;
    const staysDown = runner.prone && held;
    if (held) runner.footing |= STOPPED;
    else if (runner.prone) {
      runner.footing |= STANDING_UP;
      this.state.narrator?.acts(runner, 'stands up, which takes half its speed');
    }
    runner.disentangle();
    runner.prone = staysDown;
    runner.distractedBy = distractedBy;
    runner.entangled = staysDown || distractedBy !== undefined;
  }

  private engage(runner: Runner, target: Runner): void {
    runner.engaged = target;
    runner.entangled = target.entangled = true;
  }

  private strike(attacker: Runner, target: Runner, awkward: boolean): void {
    const { state } = this;
    let edge = +awkward * DISADVANTAGE;
    if (target.entangled === true || attacker.entangled === true) edge |= this.edgeFromConditions(attacker, target);
    state.narrator?.acts(attacker, 'attacks', target);
    const dealt = attacker.creature.attack(target.strikes, edge);
    target.creature.hurt(dealt, attacker.weapon);
    state.afterHarm(target);
  }

  private edgeFromConditions(attacker: Runner, target: Runner): number {
    let edge = attacker.prone || (target.dodging && target.creature.speed > 0) ? DISADVANTAGE : 0;
    if (target.prone) edge |= attacker.section === target.section ? ADVANTAGE : DISADVANTAGE;
    if (target.distractedBy !== undefined) edge |= ADVANTAGE;
    target.distractedBy = undefined;
    return edge;
  }

  /** A contest for each attack of the Attack action, until one is won. A tie changes nothing. */
  private overpowers(attacker: Runner, target: Runner, how: string): boolean {
    for (let tries = attacker.attacks; tries > 0; tries--) {
      this.state.narrator?.acts(attacker, `tries to ${how}`, target);
      const might = totalOf(attacker.creature.attack(attacker.side.rolls.wrestle));
      if (might > totalOf(target.creature.roll(target.side.rolls.resist))) return true;
    }
    return false;
  }
}

/** A ranged attack with an enemy alongside, or melee across sections without reach. */
function isAwkward({ ranged, reach, section }: Runner, target: Runner, enemies: number): boolean {
  return ranged === true ? ((enemies >> section) & 1) === 1 : reach === false && target.section !== section;
}

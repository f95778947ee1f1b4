import type { Creature } from '../../dnd/creature.js';
import { Lineup } from '../../dnd/lineup.js';
import type { Party } from '../../dnd/party.js';
import type { DamageSource } from '../../dnd/scene.js';
import { Situations } from '../../dnd/situations.js';
import type { Trial } from '../trial.js';
import { type RidingRolls, ridingRolls } from './rolls.js';
import type { RidingRules } from './settings.js';

/** The Animal Handling checks of one pace. */
export class Riders {
  private readonly party: Party;
  private readonly rolls: RidingRolls;
  private readonly lineups: Situations<Lineup>;
  private checks: Lineup;
  private down = 0;
  private readonly falls: DamageSource;
  /** By the number of failures. */
  private readonly allowances: Float64Array;

  constructor(
    rules: RidingRules,
    private readonly packHorses: number,
    trial: Trial,
  ) {
    this.party = trial.party;
    this.rolls = ridingRolls(trial.party, rules);
    this.lineups = new Situations(trial.party, () => new Lineup(trial.party, trial.dice));
    this.checks = this.lineups.slot;
    this.falls = trial.damageSource('falls');
    this.allowances = new Float64Array(trial.party.members.length + packHorses + 1).map((_, failures) =>
      Math.max(rules.speed - rules.slowdown * failures, rules.minSpeed),
    );
  }

  /** Makes the checks, and returns the allowance. A PC who is already down counts as a failure. */
  ride(): number {
    if (this.checks.stale) this.lineUp();
    return this.allowances[this.down + this.checks.roll(this.falls)];
  }

  private lineUp(): void {
    const { rolls } = this;
    const { members, conscious } = this.party;
    const checks = this.lineups.slot;
    this.checks = checks;
    this.down = members.length - conscious;
    if (!checks.stale) return;
    let handler: Creature | undefined;
    checks.clear();
    for (let i = 0; i < members.length; i++) {
      const pc = members[i];
      if (!pc.conscious) continue;
      checks.add(pc, rolls.ride);
      if (handler === undefined || handling(pc) > handling(handler)) handler = pc;
    }
    for (let horse = 0; horse < this.packHorses && handler; horse++) checks.add(handler, rolls.leadPackHorse);
  }
}

const handling = (pc: Creature) => pc.character.skills.animalHandling;

import type { Creature } from '../../dnd/creature.js';
import { Lineup, Roller } from '../../dnd/lineup.js';
import type { Party } from '../../dnd/party.js';
import { Situations } from '../../dnd/situations.js';
import type { Trial } from '../trial.js';
import { type RidingRolls, ridingRolls } from './rolls.js';
import type { RidingRules } from './settings.js';

/** The Animal Handling checks of one pace. */
export class Riders {
  private readonly party: Party;
  private readonly size: number;
  private readonly rolls: RidingRolls;
  private readonly lineups: Situations<Lineup>;
  private readonly roller: Roller;
  /** By the number of failures. */
  private readonly allowances: Float64Array;

  constructor(
    rules: RidingRules,
    private readonly packHorses: number,
    trial: Trial,
  ) {
    this.party = trial.party;
    this.size = trial.party.members.length;
    this.rolls = ridingRolls(trial.party, rules);
    this.lineups = new Situations(trial.party, () => new Lineup(trial.party));
    this.roller = new Roller(trial.party, trial.dice, trial.damageSource('falls'));
    this.allowances = new Float64Array(trial.party.members.length + packHorses + 1).map((_, failures) =>
      Math.max(rules.speed - rules.slowdown * failures, rules.minSpeed),
    );
  }

  /** Makes the checks, and returns the allowance. A PC who is already down counts as a failure. */
  ride(): number {
    const checks = this.lineups.slot;
    if (checks.situation !== this.party.situation) this.lineUp(checks);
    return this.allowances[this.size - this.party.conscious + this.roller.roll(checks)];
  }

  private lineUp(checks: Lineup): void {
    const { rolls } = this;
    const { members } = this.party;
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

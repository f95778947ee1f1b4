import { totalOf } from '../../dnd/d20.js';
import { Lineup } from '../../dnd/lineup.js';
import type { DamageSource } from '../../dnd/scene.js';
import { Situations } from '../../dnd/situations.js';
import type { Trial } from '../trial.js';
import type { Stance } from './moves.js';
import { type FightRolls, fightRolls } from './rolls.js';
import type { CrossingRules } from './settings.js';
import type { Posture } from './stances.js';

/** Everyone's saves and then their attacks, for one set of stances. */
class Formation {
  postures: readonly Posture[] = [];
  optionsTaken = 0;

  constructor(readonly rolls: Lineup) {}
}

/** The rolls of a fight, either loud or quiet. */
export class Fighters {
  private readonly rolls: FightRolls;
  private readonly formations: Situations<Formation>;
  private readonly melee: DamageSource;
  private readonly options: Record<Stance, number>;
  private formation: Formation;

  constructor(
    rules: CrossingRules['engulfed'],
    private readonly trial: Trial,
    quiet: boolean,
  ) {
    this.rolls = fightRolls(trial.party, rules, quiet);
    this.formations = new Situations(trial.party, () => new Formation(new Lineup(trial.party, trial.dice)));
    this.formation = this.formations.slot;
    this.melee = trial.damageSource('melee');
    this.options = { dodge: trial.option('dodge'), reins: trial.option('reins'), free: trial.option('free') };
  }

  /** Everyone saves, and then the attackers who still stand attack. Returns this round's Break Free bonus. */
  saveAndAttack(postures: readonly Posture[]): number {
    if (!this.suits(postures)) this.formUp(postures);
    const { formation } = this;
    this.trial.taken |= formation.optionsTaken;
    return formation.rolls.roll(this.melee);
  }

  rollToBreakFree(): number {
    return totalOf(this.trial.dice.draw(this.rolls.breakFree));
  }

  private suits(postures: readonly Posture[]): boolean {
    return postures === this.formation.postures && !this.formation.rolls.stale;
  }

  private formUp(postures: readonly Posture[]): void {
    const { rolls, options } = this;
    const { members } = this.trial.party;
    const formation = this.formations.slot;
    this.formation = formation;
    if (this.suits(postures)) return;
    let taken = 0;
    formation.rolls.clear();
    for (let i = 0; i < members.length; i++) {
      if (!members[i].conscious) continue;
      formation.rolls.add(members[i], postures[i] === 'dodge' ? rolls.dodgingSave : rolls.openSave);
    }
    for (let i = 0; i < members.length; i++) {
      const posture = postures[i];
      if (posture === 'dodge') taken |= options.dodge;
      else if (posture !== 'none') {
        formation.rolls.add(members[i], posture === 'free' ? rolls.freeAttack : rolls.reinsAttack, true);
        taken |= posture === 'free' ? options.free : options.reins;
      }
    }
    formation.postures = postures;
    formation.optionsTaken = taken;
  }
}

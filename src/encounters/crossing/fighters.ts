import { totalOf } from '../../dnd/d20.js';
import { Lineup } from '../../dnd/lineup.js';
import type { DamageSource } from '../../dnd/scene.js';
import { Situations } from '../../dnd/situations.js';
import type { Trial } from '../trial.js';
import type { Stance } from './moves.js';
import { type FightRolls, fightRolls } from './rolls.js';
import type { CrossingRules } from './settings.js';
import type { Posture } from './stances.js';

/** Who saves and who attacks, for one set of stances. */
class Formation {
  readonly saves: Lineup;
  readonly attacks: Lineup;
  postures: readonly Posture[] = [];
  optionsTaken = 0;

  constructor({ party, dice }: Trial) {
    this.saves = new Lineup(party, dice);
    this.attacks = new Lineup(party, dice, true);
  }
}

/** The rolls of a fight, either loud or quiet. */
export class Fighters {
  private readonly rolls: FightRolls;
  private readonly formations: Situations<Formation>;
  private readonly melee: DamageSource;
  private readonly options: Record<Stance, number>;

  constructor(
    rules: CrossingRules['engulfed'],
    private readonly trial: Trial,
    quiet: boolean,
  ) {
    this.rolls = fightRolls(trial.party, rules, quiet);
    this.formations = new Situations(trial.party, () => new Formation(trial));
    this.melee = trial.damageSource('melee');
    this.options = { dodge: trial.option('dodge'), reins: trial.option('reins'), free: trial.option('free') };
  }

  /** Everyone saves, and then the attackers who still stand attack. Returns this round's Break Free bonus. */
  saveAndAttack(postures: readonly Posture[]): number {
    const { trial, melee } = this;
    const formation = this.formations.slot;
    const { saves, attacks } = formation;
    if (saves.stale || attacks.stale || postures !== formation.postures) this.formUp(formation, postures);
    trial.taken |= formation.optionsTaken;
    saves.roll(melee);
    if (trial.party.situation < 0 && attacks.stale) attacks.followForms();
    return attacks.roll(melee);
  }

  rollToBreakFree(): number {
    return totalOf(this.trial.dice.draw(this.rolls.breakFree));
  }

  private formUp(formation: Formation, postures: readonly Posture[]): void {
    const { rolls, options } = this;
    const { saves, attacks } = formation;
    const { members } = this.trial.party;
    let taken = 0;
    saves.clear();
    attacks.clear();
    for (let i = 0; i < members.length; i++) {
      const pc = members[i];
      const posture = postures[i];
      if (!pc.conscious) continue;
      saves.add(pc, posture === 'dodge' ? rolls.dodgingSave : rolls.openSave);
      if (posture === 'dodge') taken |= options.dodge;
      else if (posture !== 'none') {
        attacks.add(pc, posture === 'free' ? rolls.freeAttack : rolls.reinsAttack);
        taken |= posture === 'free' ? options.free : options.reins;
      }
    }
    formation.postures = postures;
    formation.optionsTaken = taken;
  }
}

import { totalOf } from '../../dnd/d20.js';
import { Lineup } from '../../dnd/lineup.js';
import type { DamageSource } from '../../dnd/scene.js';
import type { Trial } from '../trial.js';
import type { Stance } from './moves.js';
import { type FightRolls, fightRolls } from './rolls.js';
import type { CrossingRules } from './settings.js';
import type { Posture } from './stances.js';

/** The saves and attacks of a fight, either loud or quiet. */
export class Fighters {
  private readonly rolls: FightRolls;
  private readonly saves: Lineup;
  private readonly attacks: Lineup;
  private readonly melee: DamageSource;
  private readonly options: Record<Stance, number>;
  private readonly fumblePenalty: number;
  private postures: readonly Posture[] = [];
  private optionsTaken = 0;

  constructor(
    rules: CrossingRules['engulfed'],
    private readonly trial: Trial,
    quiet: boolean,
  ) {
    this.rolls = fightRolls(trial.party, rules, quiet);
    this.saves = new Lineup(trial.party, trial.dice);
    this.attacks = new Lineup(trial.party, trial.dice, true);
    this.melee = trial.damageSource('melee');
    this.options = { dodge: trial.option('dodge'), reins: trial.option('reins'), free: trial.option('free') };
    this.fumblePenalty = rules.fumblePenalty;
  }

  makeSaves(postures: readonly Posture[]): void {
    if (this.saves.stale || postures !== this.postures) this.lineUp(postures);
    this.trial.taken |= this.optionsTaken;
    this.saves.roll(this.melee);
  }

  /** Returns this round's Break Free bonus. Stances stand, even if the saves have dropped a holder. */
  makeAttacks(): number {
    const { attacks } = this;
    if (attacks.stale) this.lineUp(this.postures);
    return attacks.roll(this.melee) - attacks.size * this.fumblePenalty;
  }

  rollToBreakFree(): number {
    return totalOf(this.trial.dice.draw(this.rolls.breakFree));
  }

  private lineUp(postures: readonly Posture[]): void {
    const { saves, attacks, rolls, options } = this;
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
    this.postures = postures;
    this.optionsTaken = taken;
  }
}

import type { Roll } from '../../dice/roll.js';
import type { Stream } from '../../dice/stream.js';
import { totalOf } from '../../dnd/d20.js';
import { Lineup } from '../../dnd/lineup.js';
import { Situations } from '../../dnd/situations.js';
import type { Actions } from './actions.js';
import type { Stance } from './moves.js';
import { type FightRolls, fightRolls } from './rolls.js';
import type { Posture, Stances } from './stances.js';
import type { CrossingState } from './state.js';

/** The party in one set of stances. Everyone saves, and then the attackers who still stand attack. */
class Formation {
  postures: readonly Posture[] = [];
  /** The bits of the stances that are taken. */
  options = 0;

  constructor(readonly lineup: Lineup) {}
}

/** The rolls of a fight, either loud or quiet. */
export class Fighters {
  private readonly dice: Stream;
  private readonly actions: Actions;
  private readonly rolls: FightRolls;
  private readonly breakFree: Roll;
  private readonly standard: Situations<Formation>;
  private readonly improvised: Formation;
  private readonly options: Record<Stance, number>;

  constructor(
    private readonly state: CrossingState,
    private readonly stances: Stances,
    quiet: boolean,
  ) {
    const { rules, trial, actions } = state;
    const formation = () => new Formation(new Lineup(trial.party));
    this.dice = trial.dice;
    this.actions = actions;
    this.rolls = fightRolls(trial.party, rules.engulfed, quiet);
    this.breakFree = this.rolls.breakFree;
    this.standard = new Situations(trial.party, formation);
    this.improvised = formation();
    this.options = { dodge: trial.option('dodge'), reins: trial.option('reins'), free: trial.option('free') };
  }

  /** In a strategy's own stances, or else the standard ones. */
  formUp(chosen: readonly Stance[] | undefined): Formation {
    if (chosen !== undefined || this.actions.anyoneBusy) return this.improvise(chosen);
    const formation = this.standard.slot;
    if (this.isStale(formation)) this.fill(formation, this.stances.standard());
    return formation;
  }

  rollToBreakFree(): number {
    return totalOf(this.dice.draw(this.breakFree));
  }

  private isStale({ lineup }: Formation): boolean {
    return lineup.situation !== this.state.trial.party.situation;
  }

  private improvise(chosen: readonly Stance[] | undefined): Formation {
    const { improvised, stances } = this;
    const postures = chosen === undefined ? stances.standard() : stances.chosen(chosen);
    if (postures !== improvised.postures || this.isStale(improvised)) this.fill(improvised, postures);
    return improvised;
  }

  private fill(formation: Formation, postures: readonly Posture[]): void {
    const { rolls, options } = this;
    const { members } = this.state.trial.party;
    let taken = 0;
    const { lineup } = formation;
    lineup.clear();
    for (let i = 0; i < members.length; i++) {
      if (members[i].conscious) lineup.add(members[i], postures[i] === 'dodge' ? rolls.dodgingSave : rolls.openSave);
    }
    for (let i = 0; i < members.length; i++) {
      const posture = postures[i];
      if (posture === 'dodge') taken |= options.dodge;
      else if (posture !== 'none') {
        lineup.add(members[i], posture === 'free' ? rolls.freeAttack : rolls.reinsAttack, true);
        taken |= posture === 'free' ? options.free : options.reins;
      }
    }
    formation.postures = postures;
    formation.options = taken;
  }
}

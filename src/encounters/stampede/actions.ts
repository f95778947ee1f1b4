import { IllegalMove } from '../../base/errors.js';
import type { Trial } from '../trial.js';
import type { Herd } from './herd.js';
import type { Narrator } from './narrator.js';
import type { StampedeRolls } from './rolls.js';
import type { Runner } from './runner.js';
import type { StampedeRules } from './settings.js';
import type { StampedeState } from './state.js';
import type { StampedeAction } from './view.js';

const ACTIONS = "'dash', 'get-free', 'calm', 'attack', 'wait', { help: index }, { pull: index } or undefined";

/** What a PC can do with an action, a method for each. */
export class Actions {
  private readonly rules: StampedeRules;
  private readonly trial: Trial;
  private readonly herd: Herd;
  private readonly runners: readonly Runner[];
  private readonly rolls: StampedeRolls;
  private readonly narrator: Narrator | undefined;
  private readonly streakToCalm: number;
  private readonly options: Record<'calm' | 'attack' | 'help' | 'pull', number>;
  private readonly incidents: Record<'calmed' | 'killed', number>;

  constructor({ rules, trial, herd, runners, rolls, narrator }: StampedeState) {
    this.rules = rules;
    this.trial = trial;
    this.herd = herd;
    this.runners = runners;
    this.rolls = rolls;
    this.narrator = narrator;
    this.streakToCalm = rules.calm.successes;
    const [calm, attack, help, pull] = ['calm', 'attack', 'help', 'pull'].map((name) => trial.option(name));
    this.options = { calm, attack, help, pull };
    this.incidents = { calmed: trial.incident('calmed'), killed: trial.incident('killed') };
  }

  /** Carries out a strategy's choice of anything but a Dash, or refuses it. */
  perform(runner: Runner, action: StampedeAction): void {
    if (typeof action === 'object' && action !== null) this.aid(runner, action);
    else if (action === 'calm' && runner.canCalm) this.calm(runner);
    else if (action === 'get-free' && runner.stuck) this.getFree(runner);
    else if (action === 'attack' && runner.canAttack) this.attack(runner);
    else if (action === 'wait') this.narrator?.waits(runner);
    else throw new IllegalMove(this.whyNot(runner, action));
  }

  /** Where Dashes are limited, each one past the free ones risks exhaustion. */
  payForDash(runner: Runner): void {
    if (this.rules.dashes.limited === false || ++runner.dashesUsed <= runner.freeDashes) return;
    this.narrator?.outOfDashes(runner);
    if (runner.pc.save(this.rolls.dash) === 1) runner.pc.gainExhaustion();
  }

  getFree(runner: Runner): void {
    runner.stuck = this.rolls.getFree.failures(runner, runner.winded) === 1;
  }

  calm(runner: Runner): void {
    const { trial } = this;
    trial.taken |= this.options.calm;
    runner.calmedIn = trial.round;
    const streak = runner.streak.extend(trial.round, this.rolls.calm.failures(runner, runner.winded));
    this.narrator?.calms(streak);
    if (streak >= this.streakToCalm) this.stopHerd('calmed');
  }

  attack(runner: Runner): void {
    const { herd, rolls } = this;
    const { pc, prone, stuck, winded } = runner;
    this.trial.taken |= this.options.attack;
    const roll = prone === true || stuck === true || winded === true ? rolls.hinderedAttack : rolls.attack;
    for (let made = 0; made < pc.character.attacks && herd.hp > 0; made++) {
      herd.hp = Math.max(0, herd.hp - pc.attack(roll));
    }
    this.narrator?.attacked();
    if (herd.hp === 0) this.stopHerd('killed');
  }

  private stopHerd(how: 'calmed' | 'killed'): void {
    this.herd.stopped = true;
    this.trial.happened |= this.incidents[how];
    this.narrator?.herdStops(how);
  }

  private aid(runner: Runner, action: Exclude<StampedeAction, string>): void {
    if ('help' in action) this.help(runner, this.ally(action.help));
    else if ('pull' in action) this.pull(runner, this.ally(action.pull));
    else throw new IllegalMove(this.whyNot(runner, action));
  }

  private ally(index: number): Runner {
    if (Number.isInteger(index) && this.runners[index]) return this.runners[index];
    throw new IllegalMove(`\`help\` and \`pull\` take a PC's index, from 0 to ${this.runners.length - 1}.`);
  }

  private help(runner: Runner, ally: Runner): void {
    if (ally === runner || !ally.inPath) {
      throw new IllegalMove(`${runner.pc.name} can help only another PC who is still in the herd's path.`);
    }
    this.trial.taken |= this.options.help;
    ally.helped = true;
    this.narrator?.helps(runner, ally);
  }

  private pull(runner: Runner, ally: Runner): void {
    if (!runner.canPull(ally)) {
      throw new IllegalMove(`${runner.pc.name} cannot pull ${ally.pc.name} clear. Ask \`canPull\` first.`);
    }
    this.trial.taken |= this.options.pull;
    this.narrator?.pulls(runner, ally);
    ally.position = runner.position;
    ally.stuck = false;
  }

  private whyNot({ pc, nearEnoughToCalm }: Runner, action: unknown): string {
    if (action === 'get-free') return `${pc.name} is not stuck, and cannot get free.`;
    if (action === 'attack') return `the herd is out of ${pc.name}'s range. Ask \`canAttack\` first.`;
    if (action !== 'calm') return `\`action\` must return ${ACTIONS}.`;
    const how = nearEnoughToCalm ? 'twice in a round' : `from over ${this.rules.calm.range} ft away`;
    return `${pc.name} cannot calm the herd ${how}. Ask \`canCalm\` first.`;
  }
}

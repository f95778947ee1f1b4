import { IllegalMove } from '../../base/errors.js';
import type { Use } from '../../dnd/effects.js';
import type { Trial } from '../trial.js';
import type { Herd } from './herd.js';
import type { Narrator } from './narrator.js';
import type { StampedeRolls } from './rolls.js';
import type { Runner } from './runner.js';
import type { StampedeRules } from './settings.js';
import type { StampedeState } from './state.js';
import type { StampedeAction, StampedeDecisions, StampedeView } from './view.js';

const ACTIONS = "'dash', 'get-free', 'calm', 'attack', 'wait', { help: index } or { pull: index }";

/** Step 3 of a PC's turn: its actions, and then its move. */
export class Turn {
  private readonly rules: StampedeRules;
  private readonly trial: Trial;
  private readonly herd: Herd;
  private readonly runners: readonly Runner[];
  private readonly rolls: StampedeRolls;
  private readonly narrator: Narrator | undefined;
  private readonly dashesLimited: boolean;
  private readonly options: Record<'dash' | 'sprint' | 'calm' | 'attack' | 'help' | 'pull', number>;
  private readonly incidents: Record<'calmed' | 'killed', number>;

  constructor(
    { rules, trial, herd, runners, rolls, narrator }: StampedeState,
    private readonly decide: StampedeDecisions,
  ) {
    this.rules = rules;
    this.trial = trial;
    this.herd = herd;
    this.runners = runners;
    this.rolls = rolls;
    this.narrator = narrator;
    this.dashesLimited = rules.dashes.limited;
    const [dash, sprint, calm, attack, help, pull] = ['dash', 'sprint', 'calm', 'attack', 'help', 'pull'].map((name) =>
      trial.option(name),
    );
    this.options = { dash, sprint, calm, attack, help, pull };
    this.incidents = { calmed: trial.incident('calmed'), killed: trial.incident('killed') };
  }

  take(runner: Runner, view: StampedeView): void {
    if (this.decide.act !== undefined) this.useFeatures(runner, view);
    while (runner.actionsTaken < runner.actions && runner.pc.hp > 0) {
      const action = this.decide.action(view);
      runner.actionsTaken++;
      if (action === 'dash') this.dash(runner);
      else {
        this.perform(runner, action);
        if (this.herd.stopped === true) return;
      }
    }
    if (runner.pc.hp > 0) this.move(runner, view);
  }

  private useFeatures(runner: Runner, view: StampedeView): void {
    const lostItsTurn = runner.pace === 0;
    if (lostItsTurn) return;
    while (runner.pc.hp > 0 && (runner.bonusActionTaken === false || runner.actionsTaken < runner.actions)) {
      const use = this.decide.act?.(view);
      if (use === undefined) return;
      this.useFeature(runner, use);
    }
  }

  private useFeature(runner: Runner, use: Use): void {
    const { effects } = this.trial.party;
    const { name, index } = runner.pc;
    if (use?.by !== index) throw new IllegalMove(`on ${name}'s turn, \`act\` must give a use with \`by: ${index}\`.`);
    const { takes, dash } = effects.activation(use);
    if (takes === 'action' ? runner.actionsTaken === runner.actions : runner.bonusActionTaken) {
      throw new IllegalMove(`${name} has no ${takes} left for ${use.feature}.`);
    }
    if (takes === 'action') runner.actionsTaken++;
    else runner.bonusActionTaken = true;
    effects.perform(use);
    if (dash === true) this.dash(runner);
  }

  private perform(runner: Runner, action: Exclude<StampedeAction, 'dash'>): void {
    if (action === 'calm') this.calm(runner);
    else if (action === 'get-free') this.getFree(runner);
    else if (action === 'attack') this.attack(runner);
    else if (action === 'wait') this.narrator?.waits(runner);
    else if (typeof action === 'object' && action && 'help' in action) this.help(runner, this.ally(action.help));
    else if (typeof action === 'object' && action && 'pull' in action) this.pull(runner, this.ally(action.pull));
    else throw new IllegalMove(`\`action\` must return ${ACTIONS}.`);
  }

  private dash(runner: Runner): void {
    this.trial.taken |= this.options.dash;
    runner.dashes++;
    if (this.dashesLimited === true && ++runner.dashesUsed > runner.freeDashes) this.dashOnEmpty(runner);
  }

  private dashOnEmpty(runner: Runner): void {
    this.narrator?.outOfDashes(runner);
    if (runner.pc.save(this.rolls.dash) === 1) runner.pc.gainExhaustion();
  }

  private getFree(runner: Runner): void {
    if (runner.stuck === false) throw new IllegalMove(`${runner.pc.name} is not stuck, and cannot get free.`);
    runner.stuck = this.rolls.getFree.failures(runner) === 1;
  }

  private calm(runner: Runner): void {
    const { trial } = this;
    if (runner.calmedIn === trial.round || !runner.nearEnoughToCalm) this.refuseCalm(runner);
    trial.taken |= this.options.calm;
    runner.calmedIn = trial.round;
    const streak = runner.streak.extend(trial.round, this.rolls.calm.failures(runner) === 0);
    this.narrator?.calms(streak);
    if (streak >= this.rules.calm.successes) this.stopHerd('calmed');
  }

  private refuseCalm({ pc, nearEnoughToCalm }: Runner): never {
    const why = nearEnoughToCalm ? 'twice in a round' : `from over ${this.rules.calm.range} ft away`;
    throw new IllegalMove(`${pc.name} cannot calm the herd ${why}. Ask \`canCalm\` first.`);
  }

  private attack(runner: Runner): void {
    const { herd, rolls } = this;
    const { pc, prone, stuck, winded } = runner;
    if (!runner.canAttack) throw new IllegalMove(`the herd is out of ${pc.name}'s range. Ask \`canAttack\` first.`);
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

  private move(runner: Runner, view: StampedeView): void {
    const { movement } = runner;
    if (runner.maySprint === true && movement > 0 && this.decide.sprint?.(view)) this.sprint(runner, view);
    else this.travel(runner, view, movement);
  }

  private sprint(runner: Runner, view: StampedeView): void {
    this.trial.taken |= this.options.sprint;
    this.narrator?.sprints(runner);
    this.travel(runner, view, runner.movement * this.rules.sprintFactor);
    if (runner.pc.save(this.rolls.sprint) === 1) runner.pc.gainExhaustion();
  }

  private travel(runner: Runner, view: StampedeView, movement: number): void {
    if (this.decide.move === undefined) this.run(runner, movement);
    else this.steer(runner, this.decide.move(view), movement);
  }

  private steer(runner: Runner, way: number | 'aside', movement: number): void {
    if (way === 'aside') this.stepAside(runner, movement);
    else if (typeof way === 'number' && !Number.isNaN(way)) {
      this.run(runner, Math.max(-movement, Math.min(way, movement)));
    } else throw new IllegalMove("`move` must return a number of feet, or 'aside'.");
  }

  private run(runner: Runner, feet: number): void {
    runner.position += feet;
    this.narrator?.runs(runner, feet);
  }

  private stepAside(runner: Runner, feet: number): void {
    const { allowed, distance } = this.rules.aside;
    if (!allowed) throw new IllegalMove('nobody can leave the path unless the setting aside.allowed is on.');
    runner.sideways += feet;
    runner.safe = runner.sideways >= distance;
    this.narrator?.stepsAside(runner, feet);
  }
}

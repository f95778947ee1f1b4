import type { Roll } from '../../dice/roll.js';
import { RollAhead } from '../../dice/roll-ahead.js';
import type { Stream } from '../../dice/stream.js';
import type { DamageSource } from '../../dnd/scene.js';
import { type Check, die, type StampedeRolls } from './rolls.js';
import type { Runner } from './runner.js';
import type { StampedeState } from './state.js';
import type { StampedeDecisions, StampedeView } from './view.js';

/** The d20 that opens each round, a method for each of its results. */
export class Complications {
  private readonly runners: readonly Runner[];
  private readonly rolls: StampedeRolls;
  private readonly world: Stream;
  private readonly d20: RollAhead;
  /** By the number of PCs to pick from. */
  private readonly lots: Roll[];
  private readonly hazards: DamageSource;
  private readonly payOption: number;

  constructor(
    private readonly state: StampedeState,
    private readonly decide: StampedeDecisions,
    private readonly views: readonly StampedeView[],
  ) {
    const { runners, rolls, trial } = state;
    this.runners = runners;
    this.rolls = rolls;
    this.world = trial.world;
    this.d20 = new RollAhead(trial.world, die(20, 'Complication'));
    this.lots = Array.from({ length: runners.length + 1 }, (_, among) => die(Math.max(1, among), 'Who'));
    this.hazards = trial.damageSource('hazards');
    this.payOption = trial.option('pay-on-slope');
  }

  begin(): void {
    this.d20.prime();
  }

  /** Returns whether it may have changed anyone's pace or actions, which must then `wearOff`. */
  roll(): boolean {
    const face = this.d20.draw();
    this.state.narrator?.complication(face);
    // biome-ignore format: it reads as the table does
    switch (face) {
      case 1: this.slowDown(this.rolls.visibility); return true;
      case 2: this.slowDown(this.rolls.obstacle); return true;
      case 3: this.difficultTerrain(); return true;
      case 4: this.trip(); return true;
      case 5: this.straightPath(); return false;
      case 6: this.hole(); return false;
      case 7: this.slope(); return false;
      case 8: this.barrier(); return true;
      case 9: this.hazard(); return false;
      case 20: this.luck(); return true;
      default: return false;
    }
  }

  wearOff(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].hinder(1, 1);
  }

  private slowDown(check: Check): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      if (runner.active) runner.hinder(1 - check.failures(runner, false) * 0.5, 1);
    }
  }

  private difficultTerrain(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      if (runner.active && !runner.pc.form.has('ignores-difficult-terrain')) runner.hinder(0.5, 1);
    }
  }

  private trip(): void {
    const runner = this.oneAtRandom();
    if (runner === undefined || this.rolls.trip.failures(runner, false) === 0) return;
    runner.proneIn = this.state.trial.round;
    runner.hinder(0.5, 1);
  }

  private straightPath(): void {
    const { runners } = this;
    if (this.decide.sprint === undefined) return;
    for (let i = 0; i < runners.length; i++) {
      runners[i].maySprint = runners[i].active;
      runners[i].occupied = true;
    }
  }

  private hole(): void {
    const runner = this.oneAtRandom();
    if (runner === undefined || this.rolls.hole.failures(runner, false) === 0) return;
    runner.stuck = true;
    runner.occupied = true;
  }

  private slope(): void {
    const { runners } = this;
    const { round } = this.state.trial;
    const { payOnSlope } = this.decide;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      if (!runner.active) continue;
      if (payOnSlope?.(this.views[i])) {
        this.state.trial.taken |= this.payOption;
        this.state.narrator?.paysOnSlope(runner);
        runner.pc.gainExhaustion();
        runner.occupied = true;
      } else {
        runner.windedIn = round & (0 - this.rolls.slope.failures(runner, false));
      }
    }
  }

  private barrier(): void {
    const { runners } = this;
    const costsTurn = this.state.rules.barrierCosts === 'turn';
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      if (!runner.active) continue;
      const cleared = 1 - this.rolls.barrier.failures(runner, false);
      runner.hinder(costsTurn ? cleared : 1, cleared);
    }
  }

  private hazard(): void {
    const { runners, rolls } = this;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      const save = runner.stuck === true ? rolls.hazardWhileStuck : rolls.hazard;
      if (runner.active) runner.hurt(runner.pc.save(save), this.hazards);
    }
  }

  private luck(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) if (runners[i].active) runners[i].hinder(1, 2);
  }

  /** Draws once from the world even if nobody is active, so that later complications do not depend on the party. */
  private oneAtRandom(): Runner | undefined {
    const { runners } = this;
    let active = 0;
    for (let i = 0; i < runners.length; i++) if (runners[i].active) active++;
    let lot = this.world.draw(this.lots[active]);
    if (active === runners.length) return runners[lot - 1];
    for (let i = 0; i < runners.length; i++) if (runners[i].active && --lot === 0) return runners[i];
    return undefined;
  }
}

import type { OwnRoll } from '../../dnd/creature.js';
import { passed } from '../../dnd/d20.js';
import type { Actions } from './actions.js';
import { challengeRoll } from './rolls.js';
import type { Area } from './route.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';

/** Plays challenge areas. */
export class Challenge {
  /** By area. */
  private readonly alone: readonly OwnRoll[];
  private readonly helped: readonly OwnRoll[];
  private readonly mostFailures: number;
  private readonly bestRolls: boolean;

  constructor(
    private readonly state: ChaseState,
    private readonly actions: Actions,
  ) {
    const { route, rules, trial } = state;
    this.alone = route.map(({ skills }) => challengeRoll(trial.party, rules, skills, false));
    this.helped = route.map(({ skills }) => challengeRoll(trial.party, rules, skills, true));
    this.mostFailures = rules.challenge.failures;
    this.bestRolls = rules.challenge.rolledBy === 'best';
  }

  get failed(): boolean {
    return this.state.failures === this.mostFailures;
  }

  /** The exact chance that a PC passes one check in `area`, as it now is. */
  chance({ creature }: Runner, area: Area): number {
    return creature.table(this.rollIn(area)).chance(passed);
  }

  /** One pass through the party. */
  round(): void {
    const { state } = this;
    const { runners } = state.pcs;
    const roll = this.rollIn(state.area);
    const only = this.bestRolls === true ? this.best() : undefined;
    for (let i = 0; i < runners.length && state.areaDone === false; i++) {
      const pc = runners[i];
      if (pc.out === true) continue;
      this.actions.useFeatures(pc);
      if (only === undefined || only === pc) this.attempt(pc, roll);
    }
  }

  private attempt(pc: Runner, roll: OwnRoll): void {
    const { state } = this;
    const success = +passed(pc.creature.roll(roll));
    state.successes += success;
    state.failures += 1 - success;
    state.narrator?.tallies();
    if (state.successes === state.area.successes || this.failed) state.areaDone = true;
  }

  private rollIn({ index }: Area): OwnRoll {
    return this.bestRolls === true && this.state.pcs.left > 1 ? this.helped[index] : this.alone[index];
  }

  private best(): Runner {
    const { pcs, area } = this.state;
    return pcs.runners
      .filter((pc) => !pc.out)
      .reduce((best, pc) => (this.chance(pc, area) > this.chance(best, area) + 1e-9 ? pc : best));
  }
}

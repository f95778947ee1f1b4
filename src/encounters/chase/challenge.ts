import type { OwnRoll } from '../../dnd/creature.js';
import type { Actions } from './actions.js';
import { challengeRoll } from './rolls.js';
import type { Area } from './route.js';
import type { Runner } from './runner.js';
import type { ChaseState } from './state.js';

/** Plays challenge areas. */
export class Challenge {
  /** One for each list of skills on the route: alone, and then with Help. */
  private readonly rolls: readonly OwnRoll[];
  /** By area, the place of its skills among those lists. */
  private readonly listOf: readonly number[];
  private readonly lists: number;
  private readonly mostFailures: number;
  private readonly bestRolls: boolean;

  constructor(
    private readonly state: ChaseState,
    private readonly actions: Actions,
  ) {
    const { route, rules, trial } = state;
    const challenges = route.filter(({ type }) => type === 'challenge');
    const lists = new Map(challenges.map(({ skills }) => [skills.join(), skills]));
    this.listOf = route.map(({ skills }) => [...lists.keys()].indexOf(skills.join()));
    this.lists = lists.size;
    this.rolls = [false, true].flatMap((helped) =>
      [...lists.values()].map((skills) => challengeRoll(trial.party, rules, skills, helped)),
    );
    this.mostFailures = rules.challenge.failures;
    this.bestRolls = rules.challenge.rolledBy === 'best';
  }

  get failed(): boolean {
    return this.state.failures === this.mostFailures;
  }

  /** The exact chance that a PC passes one check in `area`, as it now is. */
  chance({ creature }: Runner, area: Area): number {
    return creature.table(this.rolls[this.rollIn(area)]).average;
  }

  /** One pass through the party. */
  round(): void {
    const { state } = this;
    const { runners } = state.pcs;
    const needed = state.area.successes;
    const roll = this.rolls[this.rollIn(state.area)];
    const only = this.bestRolls === true ? this.best() : undefined;
    for (let i = 0; i < runners.length; i++) {
      const pc = runners[i];
      if (pc.out === true) continue;
      if (pc.prompted === true) this.actions.useFeatures(pc);
      if (only !== undefined && only !== pc) continue;
      const success = pc.creature.roll(roll);
      state.successes += success;
      state.failures += 1 - success;
      state.narrator?.tallies();
      if (state.successes === needed || this.failed) {
        state.areaDone = true;
        return;
      }
    }
  }

  private rollIn({ index }: Area): number {
    const helped = this.bestRolls === true && this.state.pcs.left > 1;
    return this.listOf[index] + (helped ? this.lists : 0);
  }

  private best(): Runner {
    const { pcs, area } = this.state;
    return pcs.runners
      .filter((pc) => !pc.out)
      .reduce((best, pc) => (this.chance(pc, area) > this.chance(best, area) + 1e-9 ? pc : best));
  }
}

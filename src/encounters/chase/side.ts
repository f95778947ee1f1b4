import { LIMITS } from '../../base/limits.js';
import type { Party } from '../../dnd/party.js';
import { Rolls } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseRules } from './settings.js';

/** The PCs or the pursuers. */
export class Side {
  readonly runners: Runner[] = [];
  readonly rolls: Rolls;
  /** How many are not out. */
  left = 0;
  /** The fewest hit points that any of them has had while in the chase. */
  lowestHp = 0;
  private readonly lowestAtStart: number;

  constructor(
    readonly party: Party,
    readonly arePcs: boolean,
    rules: ChaseRules,
  ) {
    this.rolls = new Rolls(party, rules);
    this.lowestAtStart = Math.min(LIMITS.hitPoints, ...party.members.map(({ hp }) => hp));
  }

  reset(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].reset();
    this.left = runners.length;
    this.lowestHp = this.lowestAtStart;
  }

  /** Starts an area with everyone in one section. */
  lineUp(section: number): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].lineUp(section);
  }

  slowestBeside(helper: Runner): Runner | undefined {
    const { runners } = this;
    let slowest: Runner | undefined;
    let worstPace = 1;
    for (let i = 0; i < runners.length; i++) {
      const ally = runners[i];
      if (ally.section !== helper.section || ally === helper || ally.out === true || ally.hasAdvantage) continue;
      const pace = ally.pace(0);
      if (pace >= worstPace) continue;
      slowest = ally;
      worstPace = pace;
    }
    return slowest;
  }
}

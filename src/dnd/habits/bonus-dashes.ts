import type { Use } from '../effects.js';
import type { PcView } from '../pc-view.js';
import { type Means, NOTHING_CHOSEN, Ranking, type Turn } from './means.js';

/** Best is one that costs nothing, and then one that is paid for only once. */
const thrift = ({ held, use }: Means) => (held.pool === undefined ? 3 : use.effect ? 2 : 1);

/** How to Dash with a bonus action. */
export class BonusDashes {
  /** Each bonus action that could be spent on a Dash. */
  readonly turns: readonly Turn[];
  readonly #ranking: Ranking;

  constructor(pcs: readonly PcView[]) {
    this.#ranking = new Ranking(pcs, (means) => {
      means.targets = means.targets.filter(({ pc }) => pc === means.user);
      return means.use.dash && means.takes === 'bonus-action' && means.targets.length > 0 ? thrift(means) : 0;
    });
    this.turns = this.#ranking.turns;
  }

  /** The cheapest that `user` has, if it breaks no concentration. */
  choose(user: PcView, chosen = NOTHING_CHOSEN): Use | undefined {
    let means = this.#ranking.bestOf(user);
    while (means !== undefined && !means.isReady(chosen)) means = means.next;
    return means?.targets[0].use;
  }
}

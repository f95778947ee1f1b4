import { builtins } from '../../builtins.js';
import { cellsAt } from '../../study/cells.js';
import { resolveStudies } from '../../study/resolve.js';
import { strategyNamed, typicalStrategy } from '../../study/strategies.js';
import type { Cell, Study } from '../../study/study.js';
import { configOf, type Setup } from './work.js';

/** A set-up, checked and ready to play. */
export interface Plan {
  readonly setup: Setup;
  readonly study: Study;
  /** One for each strategy. */
  readonly cells: readonly Cell[];
  /** The chosen strategy's. */
  readonly cell: Cell;
}

export async function planOf(setup: Setup, source: string): Promise<Plan> {
  const [listed] = await resolveStudies(configOf(setup), { builtins, source });
  const { strategy: name = typicalStrategy(listed).name } = setup.choices;
  const strategy = strategyNamed(listed, name, `${source}: strategy`);
  const strategies = [...new Set([...listed.strategies, strategy])];
  // Reports and tuning go by the typical strategy, which here is the one that the GM says the table will play.
  const study = { ...listed, strategies, encounter: { ...listed.encounter, typical: name } };
  const cells = cellsAt(study);
  return { setup, study, cells, cell: cells[strategies.indexOf(strategy)] };
}

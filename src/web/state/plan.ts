import { builtins } from '../../builtins.js';
import { cellsAt } from '../../study/cells.js';
import { resolveStudies } from '../../study/resolve.js';
import { typicalStrategy } from '../../study/strategies.js';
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
  const [study] = await resolveStudies(configOf(setup), { builtins, source });
  const cells = cellsAt(study);
  return { setup, study, cells, cell: cells[study.strategies.indexOf(typicalStrategy(study))] };
}

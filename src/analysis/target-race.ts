import type { Cell } from '../study/study.js';
import { type Estimate, wilson } from './estimates.js';
import { Race } from './race.js';
import { type Looks, pairedDifference, pairedSum } from './sequential.js';

export interface Goal {
  readonly escape: number;
  readonly maxLoss?: number;
  readonly tolerance: number;
}

/** The answer and its neighbours are shown, so they play at least this many. */
const TRIALS_TO_SHOW = 4000;

/** A race to be nearest a target escape rate, within a limit on losses. It assumes nothing of the curve's shape. */
export class TargetRace extends Race {
  constructor(
    cells: readonly Cell[],
    looks: Looks,
    private readonly goal: Goal,
    /** How far each cell is from the settings in force. The least settles an exact tie. */
    private readonly upheaval: readonly number[],
  ) {
    super(cells, looks);
  }

  /** The cells whose further trials could change the answer. */
  inDoubt(): number[] {
    const { leader, borderline } = this.standing();
    if (leader === undefined) return borderline;
    const { tolerance } = this.goal;
    const unranked = this.challengers(leader).filter(
      (runner) => this.lead(leader, runner) < -tolerance && this.lead(runner, leader) <= 0,
    );
    const shown = [leader - 1, leader, leader + 1].filter((runner) => this.tallies[runner]?.trials < TRIALS_TO_SHOW);
    return [...borderline, ...unranked, ...(unranked.length > 0 ? [leader] : []), ...shown];
  }

  /** The best on the trials so far, those that may yet be nearer, and those that may be on either side of the limit. */
  standing(): { leader?: number; rivals: number[]; borderline: number[] } {
    const { maxLoss = 1 } = this.goal;
    const isWithin = (runner: number) => this.loss(runner).value <= maxLoss;
    const isBorderline = (runner: number) => this.loss(runner).low <= maxLoss && this.loss(runner).high > maxLoss;
    const [leader] = this.runners
      .filter(isWithin)
      .sort((a, b) => this.miss(a) - this.miss(b) || this.upheaval[a] - this.upheaval[b]);
    if (leader === undefined) return { rivals: [], borderline: this.runners.filter(isBorderline) };
    const close = this.challengers(leader).filter((runner) => this.lead(leader, runner) <= 0);
    const nearer = close.filter((runner) => this.miss(runner) < this.miss(leader));
    return { leader, rivals: close.filter(isWithin), borderline: [leader, ...nearer].filter(isBorderline) };
  }

  private challengers(leader: number): number[] {
    return this.runners.filter((runner) => runner !== leader && this.loss(runner).low <= (this.goal.maxLoss ?? 1));
  }

  private loss(runner: number): Estimate {
    const { anyLost, trials } = this.tallies[runner];
    return wilson(anyLost, trials, this.looks.z);
  }

  private miss(runner: number): number {
    const { outcomes, trials } = this.tallies[runner];
    return Math.abs(outcomes.escaped / trials - this.goal.escape);
  }

  /**
   * The least by which a is surely nearer the target than b. If b is above the target, that is the smaller of b − a
   * and a + b − 2 × target, whichever side a is on; and if b is below, the smaller of their opposites. Wherever the
   * target is, their distances from it differ by no more than they do.
   */
  private lead(a: number, b: number): number {
    const sums = this.sums('escaped', b, a);
    const [gap, total] = [pairedDifference(sums, this.looks.z), pairedSum(sums, this.looks.z)];
    const twice = 2 * this.goal.escape;
    const ifAbove = Math.min(gap.low, total.low - twice);
    const ifBelow = Math.min(-gap.high, twice - total.high);
    return Math.max(ifAbove, ifBelow, Math.min(gap.low, -gap.high));
  }
}

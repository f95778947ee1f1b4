import type { CellResult } from 'outrun-sim';

export interface Case {
  readonly kind: 'plain' | 'near tie' | 'binding limit' | 'narrow limit';
  readonly escape: number;
  readonly maxLoss?: number;
}

/** What someone with the whole sweep before them would pick. */
export function exhaustivePick(sweep: readonly CellResult[], goal: Case): CellResult | undefined {
  const miss = ({ escapeRate }: CellResult) => Math.abs(escapeRate.value - goal.escape);
  return sweep.filter(({ anyLost }) => anyLost.value <= (goal.maxLoss ?? 1)).sort((a, b) => miss(a) - miss(b))[0];
}

/**
 * Questions for one sweep: round targets, and hard ones made from the sweep itself. In a near tie the runner-up is
 * only `hair` further from the target, and a narrow limit lies `hair` from the losses of the nearest value.
 */
export function casesFor(sweep: readonly CellResult[], hair: number): Case[] {
  const plain = [0.3, 0.5, 0.6, 0.75, 0.9].map((target): Case => ({ kind: 'plain', escape: target }));
  const hard = [0.5, 0.75].flatMap((target): Case[] => {
    const nearest = (cells: readonly CellResult[]) =>
      exhaustivePick(cells, { kind: 'plain', escape: target }) ?? sweep[0];
    const first = nearest(sweep);
    const second = nearest(sweep.filter((cell) => cell !== first));
    const between = (first.escapeRate.value + second.escapeRate.value) / 2;
    const loss = first.anyLost.value;
    return [
      { kind: 'near tie', escape: between - hair / 2 },
      { kind: 'near tie', escape: between + hair / 2 },
      { kind: 'binding limit', escape: target, maxLoss: loss / 2 },
      { kind: 'narrow limit', escape: target, maxLoss: Math.max(0, loss - hair) },
      { kind: 'narrow limit', escape: target, maxLoss: Math.min(1, loss + hair) },
    ];
  });
  return [...new Map([...plain, ...hard].map((goal) => [JSON.stringify(goal), goal])).values()];
}

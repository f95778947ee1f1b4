import type { Params } from '../study/study.js';
import { type Estimate, wilson } from './estimates.js';
import type { Race } from './race.js';

/** Gaps in escape rate behind the leader: within `margin` is as good as best, and within `close` is viable. */
export interface Bands {
  readonly margin: number;
  readonly close: number;
}

/** How a strategy stands at one point of a sweep. */
export interface Standing {
  readonly strategy: string;
  readonly params: Params;
  readonly status: 'best' | 'close' | 'dominated';
  /** False if, at the cap, the gap might still lie more than the margin outside its band. */
  readonly sure: boolean;
  /** How far it is behind the leader there. */
  readonly gap: Estimate;
  readonly escapeRate: Estimate;
  readonly anyLost: Estimate;
  readonly trials: number;
}

/** How much good play uses one of the rules' options. */
export interface OptionUse {
  readonly option: string;
  readonly label: string;
  /** Where it is taken in the largest share of trials; null if good play never took it. */
  readonly most: { readonly strategy: string; readonly params: Params; readonly share: Estimate } | null;
}

function judge({ value, low, high }: Estimate, { margin, close }: Bands): Pick<Standing, 'status' | 'sure'> {
  if (value <= margin) return { status: 'best', sure: high <= 2 * margin };
  if (value <= close) return { status: 'close', sure: low > 0 && high <= close + margin };
  return { status: 'dominated', sure: low > close - margin };
}

/** In the order of the race's cells. */
export function standingsIn(race: Race, bands: Bands): Standing[] {
  const [leader] = race.ranking();
  return race.runners.map((runner) => {
    const { strategy, params, escapeRate, anyLost, trials } = race.result(runner);
    const gap = runner === leader ? { value: 0, low: 0, high: 0 } : race.difference('escaped', leader, runner);
    return { strategy, params, ...judge(gap, bands), gap, escapeRate, anyLost, trials };
  });
}

/** Those whose status is in doubt, and the leader that they are measured against. */
export function unsureIn(race: Race, bands: Bands): number[] {
  const standings = standingsIn(race, bands);
  const unsure = race.runners.filter((runner) => !standings[runner].sure);
  return unsure.length > 0 ? [race.ranking()[0], ...unsure] : [];
}

/** Where nothing works, even a strategy that never escapes is close to the best: so it must escape half as often too. */
const isGoodPlay = ({ status, gap, escapeRate }: Standing) => status !== 'dominated' && escapeRate.value > gap.value;

export function optionUses(
  labels: Readonly<Record<string, string>>,
  races: readonly Race[],
  bands: Bands,
): OptionUse[] {
  const goodPlay = races.flatMap((race) =>
    standingsIn(race, bands).flatMap((standing, runner) =>
      isGoodPlay(standing) ? { ...standing, tally: race.tallies[runner] } : [],
    ),
  );
  return Object.entries(labels).map(([option, label]) => {
    const uses = goodPlay.flatMap(({ strategy, params, tally }) =>
      tally.options[option] > 0 ? { strategy, params, share: wilson(tally.options[option], tally.trials) } : [],
    );
    return { option, label, most: uses.sort((a, b) => b.share.value - a.share.value).at(0) ?? null };
  });
}

import { type Histogram, mergeHistograms } from './histogram.js';

type ByName<T> = Readonly<Record<string, T>>;

export interface PcTally {
  readonly damage: Histogram;
  /** Trials in which it was ever down, and in which it was lost. */
  readonly down: number;
  readonly lost: number;
}

/** What some trials of one cell came to. All whole numbers, so it adds up the same in any order. */
export interface Tally {
  readonly trials: number;
  readonly outcomes: ByName<number>;
  readonly anyDown: number;
  readonly anyDead: number;
  readonly anyLost: number;
  readonly damage: Histogram;
  readonly damageBySource: ByName<Histogram>;
  readonly rounds: Histogram;
  /** Over the trials that had one. */
  readonly captureRound: Histogram;
  /** Over the escapes: the fewest hit points that any PC had at any time, and the encounter's own measures. */
  readonly lowestHp: Histogram;
  readonly measures: ByName<Histogram>;
  /** In party order. */
  readonly pcs: readonly PcTally[];
  /** The uses of each feature, over the trials that used it. */
  readonly spent: ByName<Histogram>;
  /** Trials in which each of the rules' options was taken. */
  readonly options: ByName<number>;
  /** Trials in which each of the encounter's incidents happened. */
  readonly incidents: ByName<number>;
  /** For a mapped cell: counts by square of the place grid. */
  readonly places: ByName<Histogram>;
  /** The earliest of the worst trials: by PCs lost, then by not escaping, then by damage. */
  readonly worst: { readonly trial: number; readonly badness: number };
}

const sum = (a: number, b: number) => a + b;

function mergeByName<T>(a: ByName<T>, b: ByName<T>, merge: (a: T, b: T) => T): ByName<T> {
  const both = Object.entries(b).map(([name, value]) => [name, Object.hasOwn(a, name) ? merge(a[name], value) : value]);
  return { ...a, ...Object.fromEntries(both) };
}

/** In one order, whichever block happened to see a feature first. */
export const sortedByName = <T>(record: ByName<T>): ByName<T> =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));

export function mergeTallies(a: Tally, b: Tally): Tally {
  const worse = a.worst.badness - b.worst.badness || b.worst.trial - a.worst.trial;
  return {
    trials: a.trials + b.trials,
    outcomes: mergeByName(a.outcomes, b.outcomes, sum),
    anyDown: a.anyDown + b.anyDown,
    anyDead: a.anyDead + b.anyDead,
    anyLost: a.anyLost + b.anyLost,
    damage: mergeHistograms(a.damage, b.damage),
    damageBySource: mergeByName(a.damageBySource, b.damageBySource, mergeHistograms),
    rounds: mergeHistograms(a.rounds, b.rounds),
    captureRound: mergeHistograms(a.captureRound, b.captureRound),
    lowestHp: mergeHistograms(a.lowestHp, b.lowestHp),
    measures: mergeByName(a.measures, b.measures, mergeHistograms),
    pcs: a.pcs.map((pc, i) => ({
      damage: mergeHistograms(pc.damage, b.pcs[i].damage),
      down: pc.down + b.pcs[i].down,
      lost: pc.lost + b.pcs[i].lost,
    })),
    spent: sortedByName(mergeByName(a.spent, b.spent, mergeHistograms)),
    options: mergeByName(a.options, b.options, sum),
    incidents: mergeByName(a.incidents, b.incidents, sum),
    places: mergeByName(a.places, b.places, mergeHistograms),
    worst: worse >= 0 ? a.worst : b.worst,
  };
}

import { z } from 'zod';
import { OutrunError } from '../base/errors.js';
import { validate } from '../base/validate.js';
import { HABITS_SUFFIX } from '../encounters/strategy.js';
import type { Engine } from '../engine/engine.js';
import { Job } from '../engine/job.js';
import { strategiesFor } from '../study/catalogue.js';
import { cellAt, mainPoint } from '../study/cells.js';
import { trialsSchema } from '../study/config.js';
import { typicalStrategy } from '../study/strategies.js';
import { type Cell, matches, type StrategyChoice, type Study } from '../study/study.js';
import type { Estimate } from './estimates.js';
import { countPoints, everyPoint, type Point, randomPoints, spreadValues, valuesAbout } from './parameter-space.js';
import { contrastIn, playCells, Race } from './race.js';
import type { CellResult } from './results.js';
import { type Differences, type Looks, planLooks } from './sequential.js';

export interface OptimizeOptions {
  /** The fresh trials on which the winner is judged, and the most for any one candidate in the search. */
  readonly trials?: number;
}

export interface Optimization {
  readonly study: string;
  readonly strategy: string;
  readonly declared: StrategyChoice['declared'];
  /** 'better' if the fresh trials bear the winner out, 'no-better' if not, and 'unchanged' if the defaults won. */
  readonly verdict: 'better' | 'no-better' | 'unchanged';
  /** These two, and the winner's results less the defaults', are from trials that the search never saw. */
  readonly defaults: { readonly params: Point; readonly result: CellResult };
  readonly winner: { readonly params: Point; readonly result: CellResult };
  readonly gain: Differences;
  /** Each parameter across its range, with the rest at the winner's values. */
  readonly profiles: readonly {
    readonly parameter: string;
    readonly value: number;
    readonly escapeRate: Estimate;
    readonly anyLost: Estimate;
  }[];
  /** For a study's `strategies`. */
  readonly entry: { readonly strategy: string; readonly params: Point; readonly name: string };
  /** How many sets of values there are, and how many were played. */
  readonly candidates: { readonly possible: number; readonly tried: number };
  /** All that were played. */
  readonly trials: number;
}

/** Up to this many sets of values all race; of more, this many are drawn to start from. */
const FIELD = 150;
const MOST_PASSES = 4;
/** A candidate drops out once it is shown to be no more than this ahead of the leader. */
const TOLERANCE = 0.002;
/** The field is thinned at each look, so that the trials so far of those who go on come to no more than this. */
const FIELD_TRIALS = 60_000;
const PROFILE_TRIALS = 3000;

const optionsSchema = z.object({ trials: trialsSchema.default(40_000) });

/** Searches a strategy's parameters for the most escapes, and then tests the winner against the defaults. */
export async function optimizeStudy(
  study: Study,
  engine: Engine,
  options: OptimizeOptions = {},
): Promise<Optimization> {
  const { trials } = validate(optionsSchema, options, 'optimize:');
  const strategy = strategyToOptimize(study);
  const base = cellAt(study, strategy, mainPoint(study));
  const cellWith = (params: Point): Cell => ({ ...base, strategy: { ...strategy, params } });
  const playedBefore = engine.played;
  const search = new Search(cellWith, engine, planLooks({ claims: 1, first: 200, cap: trials }));
  const params = await search.bestFor(strategy, study.seed);

  // The winner was picked partly for its luck on trials below `trials`, so it is judged on those above.
  const fresh = new Job([base, cellWith(params)], { paired: true, from: trials });
  await engine.extend([fresh], trials);
  const { result, change } = contrastIn(fresh, 1);
  const probes = Object.entries(strategy.declared).flatMap(([parameter, declared]) =>
    spreadValues(declared, params[parameter]).map((value) => ({ parameter, value })),
  );
  const probeCells = probes.map(({ parameter, value }) => cellWith({ ...params, [parameter]: value }));
  const probed = await playCells(probeCells, engine, Math.min(trials, PROFILE_TRIALS), trials);
  return {
    study: study.name,
    strategy: strategy.name,
    declared: strategy.declared,
    verdict: matches(params, strategy.params) ? 'unchanged' : change.escapeRate.low > 0 ? 'better' : 'no-better',
    defaults: { params: strategy.params, result: contrastIn(fresh, 0).result },
    winner: { params, result },
    gain: change,
    profiles: probes.map((probe, i) => ({ ...probe, escapeRate: probed[i].escapeRate, anyLost: probed[i].anyLost })),
    entry: { strategy: nameInConfig(study, strategy), params, name: `${strategy.name}-tuned` },
    candidates: { possible: countPoints(strategy.declared), tried: search.tried.size },
    trials: engine.played - playedBefore,
  };
}

class Search {
  readonly tried = new Set<string>();

  constructor(
    private readonly cellWith: (params: Point) => Cell,
    private readonly engine: Engine,
    private readonly looks: Looks,
  ) {}

  /** Races every set of values if they are few. If not, it races a sample, then improves one parameter at a time. */
  async bestFor({ declared, params }: StrategyChoice, seed: string): Promise<Point> {
    if (countPoints(declared) <= FIELD) return this.race(params, everyPoint(declared));
    let best = await this.race(params, randomPoints(declared, FIELD, seed));
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = best;
      for (const [name, parameter] of Object.entries(declared)) {
        const line = valuesAbout(parameter, best[name]).map((value) => ({ ...best, [name]: value }));
        best = await this.race(best, line);
      }
      if (best === before) break;
    }
    return best;
  }

  /** The holder wins a tie. */
  private async race(holder: Point, challengers: readonly Point[]): Promise<Point> {
    const points = [holder, ...challengers.filter((point) => !matches(point, holder))];
    for (const point of points) this.tried.add(JSON.stringify(point));
    const race = new Race(points.map(this.cellWith), this.looks);
    const escapes = (runner: number) => race.tallies[runner].outcomes.escaped;
    let field = race.runners;
    await Race.run([race], this.engine, () => {
      const [leader, ...rest] = field.sort((a, b) => escapes(b) - escapes(a) || a - b);
      const hopeful = rest.filter((runner) => race.difference('escaped', runner, leader).high > TOLERANCE);
      field = [leader, ...hopeful].slice(0, Math.max(2, FIELD_TRIALS / race.tallies[leader].trials));
      return field.length > 1 ? field : [];
    });
    return points[field[0]];
  }
}

/** The typical strategy if it has parameters, or else the study's first that has. */
function strategyToOptimize(study: Study): StrategyChoice {
  const typical = typicalStrategy(study);
  const found = [typical, ...study.strategies].find(({ declared }) => Object.keys(declared).length > 0);
  if (found) return found;
  const known = strategiesFor(study.catalogue, study.encounter.name);
  const names = known.filter(({ params = {} }) => Object.keys(params).length > 0).map(({ name }) => name);
  const fix = names.length > 0 ? `Give --strategy one that does: ${names.join(', ')}.` : 'Add `params` to it.';
  throw new OutrunError(`The strategy "${typical.name}" declares no parameters to search. ${fix}`);
}

function nameInConfig({ catalogue, encounter }: Study, { plays, habits }: StrategyChoice): string {
  const hasOwnHabits = strategiesFor(catalogue, encounter.name).some(({ name, habits }) => name === plays && habits);
  return habits && !hasOwnHabits ? plays + HABITS_SUFFIX : plays;
}

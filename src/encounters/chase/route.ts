import { deepFreeze } from '../../base/objects.js';
import type { Skill } from '../../dnd/character.js';
import type { AreaRules, ChaseRules, Obstruction } from './settings.js';

/** An area of the route, with every setting that bears on it worked out. */
export interface Area {
  /** Its place in `rules.areas`. */
  readonly index: number;
  /** Its `id`, or else 'area 2'. */
  readonly name: string;
  readonly type: 'chase' | 'challenge';
  /** The successes that end it, or 0 if it lasts `rounds`. */
  readonly successes: number;
  /** How long it lasts, or 0 if it takes `successes`. */
  readonly rounds: number;
  /** A challenge's. */
  readonly skills: readonly Skill[];
  /** A chase area's. */
  readonly obstructions: readonly Obstruction[];
  /** The indices of the areas that may follow. None ends the route. */
  readonly next: readonly number[];
}

export const USUAL_SKILLS: readonly Skill[] = ['athletics', 'acrobatics', 'stealth'];

/** The indices of the areas that may follow one, with -1 for an unknown id. */
export function successors(areas: readonly AreaRules[], index: number): number[] {
  const { next } = areas[index];
  if (next) return next.map((name) => areas.findIndex(({ id }) => id === name));
  return index + 1 < areas.length ? [index + 1] : [];
}

export function routeOf(rules: ChaseRules): readonly Area[] {
  const route = rules.areas.map((area, index): Area => {
    const isChase = area.type === 'chase';
    return {
      index,
      name: area.id ?? `area ${index + 1}`,
      type: area.type,
      successes: isChase ? (area.frontSuccesses ?? 0) : rules.challenge[area.difficulty],
      rounds: isChase ? (area.rounds ?? Math.ceil((area.distance ?? 0) / rules.distancePerRound)) : 0,
      skills: isChase ? [] : (area.skills ?? USUAL_SKILLS),
      obstructions: isChase ? (tableOf(area) ?? tableOf(rules) ?? []) : [],
      next: successors(rules.areas, index),
    };
  });
  return deepFreeze(route);
}

function tableOf({ obstructions, obstructionUpTo }: Partial<Pick<ChaseRules, 'obstructions' | 'obstructionUpTo'>>) {
  if (obstructions || obstructionUpTo === undefined) return obstructions;
  return obstructionUpTo < 2 ? [] : [{ from: 2, to: obstructionUpTo }];
}

export const covers = ({ from, to = from }: Obstruction, result: number): boolean => result >= from && result <= to;

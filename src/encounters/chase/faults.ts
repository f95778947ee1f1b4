import { messageOf, unknownName } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { sum } from '../../base/objects.js';
import { completeCharacter } from '../../party/complete.js';
import { covers, successors } from './route.js';
import type { AreaRules, ChaseRules, Obstruction, PursuerRules } from './settings.js';

type Faults = Iterable<[path: string, fault: string]>;

export function* chaseFaults({ areas, obstructions, pursuers, track }: ChaseRules): Faults {
  for (const [index, area] of areas.entries()) yield* areaFaults(area, `areas[${index}]`);
  yield* routeFaults(areas);
  yield* tableFaults(obstructions ?? [], 'obstructions');
  for (const [index, entry] of (pursuers ?? []).entries()) yield* pursuerFaults(entry, `pursuers[${index}]`);
  const count = sum((pursuers ?? []).map((entry) => entry.count));
  if (count > LIMITS.pursuers) yield ['pursuers', `${count} is too many pursuers: the limit is ${LIMITS.pursuers}.`];
  if (track.medium < track.short) yield ['track.medium', `must be at least track.short, ${track.short}.`];
  if (track.long < track.medium) yield ['track.long', `must be at least track.medium, ${track.medium}.`];
}

const given = <Settings extends object>(settings: Settings, keys: (keyof Settings)[]) =>
  keys.filter((key) => settings[key] !== undefined);

function* areaFaults(area: AreaRules, path: string): Faults {
  if (area.type !== 'chase') return;
  const ends = given(area, ['frontSuccesses', 'rounds', 'distance']);
  if (ends.length === 0) yield [path, 'has no end. Give it one of frontSuccesses, rounds and distance.'];
  if (ends.length > 1) yield [path, `has ${ends.join(' and ')}. Keep one.`];
  if (area.obstructions && area.obstructionUpTo !== undefined) {
    yield [path, 'has obstructions and obstructionUpTo. Keep one.'];
  }
  yield* tableFaults(area.obstructions ?? [], `${path}.obstructions`);
}

function* routeFaults(areas: readonly AreaRules[]): Faults {
  const ids = areas.flatMap(({ id }) => id ?? []);
  for (const [index, { id, next = [] }] of areas.entries()) {
    if (id !== undefined && areas.findIndex((other) => other.id === id) < index) {
      yield [`areas[${index}].id`, `an earlier area is called ${JSON.stringify(id)} too. Give each an id of its own.`];
    }
    for (const [place, name] of next.entries()) {
      if (!ids.includes(name)) yield [`areas[${index}].next[${place}]`, unknownName('area with the id', name, ids)];
    }
  }
  const loop = findLoop(areas);
  if (loop) {
    const way = loop.map((index) => areas[index].id ?? `areas[${index}]`).join(' → ');
    const fix =
      'Change a `next` list. An area without one leads to the area listed after it, and `next: []` ends the route.';
    yield [`areas[${loop.at(-2)}]`, `the route loops: ${way}. ${fix}`];
  }
}

/** The indices along a loop, with its first again at the end. */
function findLoop(areas: readonly AreaRules[]): number[] | undefined {
  const explored = new Set([-1]);
  const explore = (index: number, way: number[]): number[] | undefined => {
    if (way.includes(index)) return [...way.slice(way.indexOf(index)), index];
    if (explored.has(index)) return undefined;
    explored.add(index);
    return successors(areas, index).reduce<number[] | undefined>(
      (loop, next) => loop ?? explore(next, [...way, index]),
      undefined,
    );
  };
  return areas.map((_, index) => explore(index, [])).find(Boolean);
}

function* tableFaults(table: readonly Obstruction[], path: string): Faults {
  for (const [index, row] of table.entries()) {
    const { from, to = from, save, saveDc } = row;
    const here = `${path}[${index}]`;
    const clash = table.findIndex((other) => covers(other, from) || covers(row, other.from));
    if (to < from) yield [`${here}.to`, `must be at least \`from\`, ${from}.`];
    else if (clash < index) yield [here, `shares a 2d10 result with ${path}[${clash}]. Give each result one row.`];
    if (save && saveDc === undefined) yield [`${here}.saveDc`, 'is missing. Give the DC of the save.'];
    if (!save && saveDc !== undefined) yield [`${here}.save`, 'is missing. Give str, dex or con.'];
  }
}

function* pursuerFaults(entry: PursuerRules, path: string): Faults {
  if (entry.file !== undefined) {
    yield [`${path}.file`, "is read only in a study's own `rules`. Put it there, or give `character` here."];
  }
  if (entry.creature && entry.character) yield [path, 'has a creature and a file or character. Keep one.'];
  if (entry.reach && entry.range !== undefined) yield [path, 'has range and reach, which is for melee. Keep one.'];
  try {
    if (entry.character) completeCharacter(entry.character, 'character');
  } catch (error) {
    yield [path, messageOf(error)];
  }
}

import type { Heading, Point } from './moves.js';

const TIE = 1e-9;

/** Where a party that breaks out ends up: as far along `heading` as `move` feet can take it, on or outside the rim. */
export function breakOutPoint(from: Point, centre: Point, heading: Heading, move: number, rim: number): Point {
  const straight = along(from, heading, move);
  if (distance(straight, centre) >= rim) return straight;
  const depth = distance(from, centre);
  const inward = direction(from, centre, depth, { x: -heading.x, y: -heading.y });
  if (depth === 0 || depth + move < rim) return along(centre, inward, -rim);

  // The best point is one of the two where the circle of its move crosses the rim.
  const toChord = (move * move - rim * rim + depth * depth) / (2 * depth);
  const halfChord = Math.sqrt(Math.max(0, move * move - toChord * toChord));
  const sideways = { x: -inward.y, y: inward.x };
  const gain = sideways.x * heading.x + sideways.y * heading.y;
  const preference = Math.abs(gain) > TIE ? gain : Math.abs(sideways.x) > TIE ? sideways.x : sideways.y;
  return along(along(from, inward, toChord), sideways, preference > 0 ? halfChord : -halfChord);
}

/** Where a party that cuts through ends up: on the far rim. From the very centre, it goes north. */
export function cutThroughPoint(from: Point, centre: Point, rim: number): Point {
  return along(centre, direction(from, centre, distance(from, centre), { x: 0, y: 1 }), rim);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

function along(from: Point, unit: Point, feet: number): Point {
  return { x: from.x + unit.x * feet, y: from.y + unit.y * feet };
}

function direction(from: Point, to: Point, length: number, ifSame: Point): Point {
  return length === 0 ? ifSame : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

import type { Battlefield } from './battlefield.js';
import type { Heading } from './moves.js';

const TIE = 1e-9;

/** Moves the party as far along `heading` as `move` feet can take it while ending on or outside its battle's rim. */
export function breakOutOf(field: Battlefield, heading: Heading, move: number, rim: number): void {
  const { x, y, holder } = field;
  const { x: headingX, y: headingY } = heading;
  const east = field.centreX(holder) - x;
  const north = field.centreY(holder) - y;
  const depthSquared = east * east + north * north;
  const aheadSquared = depthSquared + move * move - 2 * move * (east * headingX + north * headingY);
  if (aheadSquared >= rim * rim) {
    field.moveTo(x + headingX * move, y + headingY * move);
    return;
  }
  const depth = Math.sqrt(depthSquared);
  const inwardX = depth > 0 ? east / depth : -headingX;
  const inwardY = depth > 0 ? north / depth : -headingY;
  // It goes `inward` toward the centre, then `leftward`: to the nearest point of the rim if no other is in reach, and
  // otherwise to the better of the two points where the circle of its move crosses the rim.
  let inward = depth - rim;
  let leftward = 0;
  if (depth + move >= rim) {
    inward = (move * move - rim * rim + depthSquared) / (2 * depth);
    const gain = inwardX * headingY - inwardY * headingX;
    const preference = Math.abs(gain) > TIE ? gain : Math.abs(inwardY) > TIE ? -inwardY : inwardX;
    leftward = (2 * +(preference > 0) - 1) * Math.sqrt(Math.abs(move * move - inward * inward));
  }
  field.moveTo(x + inwardX * inward - inwardY * leftward, y + inwardY * inward + inwardX * leftward);
}

/** Moves the party through its battle's centre to the far rim. From the very centre, it goes north. */
export function cutAcross(field: Battlefield, rim: number): void {
  const x = field.centreX(field.holder);
  const y = field.centreY(field.holder);
  const east = x - field.x;
  const north = y - field.y;
  const depth = Math.sqrt(east * east + north * north);
  if (depth > 0) field.moveTo(x + (east * rim) / depth, y + (north * rim) / depth);
  else field.moveTo(x, y + rim);
}

import { breakOut, type CrossingView, crossing, defineStrategy, gallop, heading, NORTH } from 'outrun-sim/kit';

/** From north round to nearly east and west, the straightest first. */
const FAN = [NORTH, ...[0.2, 0.4, 0.7, 1, 1.5, 2.5].flatMap((east) => [heading(east, 1), heading(-east, 1)])];

/** The straightest heading that keeps `berth` feet from every zone in sight, or else the one that goes furthest. */
function clearestHeading({ x, y, rules, inSight, distanceLeft }: CrossingView, berth: number) {
  const wide = rules.battles.radius + berth;
  let best = NORTH;
  let mostGain = 0;
  for (const way of FAN) {
    let clear = Math.min(rules.gallop.speed, distanceLeft / way.y);
    if (clear * way.y <= mostGain) break;
    if (way.x !== 0) clear = Math.min(clear, ((way.x > 0 ? rules.map.width : 0) - x) / way.x);
    for (const battle of inSight) {
      const along = (battle.x - x) * way.x + (battle.y - y) * way.y;
      const aside = (battle.x - x) * way.y - (battle.y - y) * way.x;
      if (along > 0 && Math.abs(aside) < wide) clear = Math.min(clear, along - Math.sqrt(wide * wide - aside * aside));
    }
    if (clear * way.y <= mostGain) continue;
    best = way;
    mostGain = clear * way.y;
  }
  return best;
}

export default defineStrategy(crossing, {
  name: 'steer-around',
  summary: 'Gallop round the battles in sight, and break out of any that catches the party.',
  params: {
    berth: { default: 10, min: 0, max: 50, step: 5, description: 'Steers this many feet wide of a zone.' },
  },
  move: (view, { params }) => gallop(clearestHeading(view, params.berth)),
  fight: () => breakOut(NORTH),
});

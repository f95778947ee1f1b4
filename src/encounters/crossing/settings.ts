import { z } from 'zod';
import { LIMITS } from '../../base/limits.js';
import type { RulesOf } from '../encounter.js';
import { commonSettings, setting } from '../settings.js';

const { choice, count, dc, dice, feet, flag, group, number } = setting;

const coordinate = z.number().min(-LIMITS.feet).max(LIMITS.feet);
const cost = (value: number, description: string, marks = {}) =>
  number(value, description, { min: -100, max: 100, sensible: [0, 5], ...marks });

interface RidingDefaults {
  speed: number;
  dc: number;
  slowdown: number;
  minSpeed: number;
  thrownMargin: number;
  fallDamage: string;
  packDisadvantage: boolean;
}

const riding = (defaults: RidingDefaults, key: boolean) => ({
  speed: feet(defaults.speed, 'How far the party goes if no check fails.', { sensible: [30, 180] }),
  dc: dc(defaults.dc, 'The Animal Handling DC for each rider and pack horse.', { key }),
  slowdown: feet(defaults.slowdown, 'The distance lost to each failed check.', { sensible: [0, 30] }),
  minSpeed: feet(defaults.minSpeed, 'The least that the party goes, however many fail.', { sensible: [0, 60] }),
  thrownMargin: count(defaults.thrownMargin, 'A rider who fails by this much is thrown.', { sensible: [1, 15] }),
  fallDamage: dice(defaults.fallDamage, 'The damage of being thrown.'),
  packDisadvantage: flag(defaults.packDisadvantage, "Whether a pack horse's check has disadvantage."),
});

const stance = (bonus: number, description: string) =>
  group(
    {
      bonus: count(bonus, 'What a hit adds to Break Free.', { max: 20, sensible: [0, 5] }),
      criticalFactor: count(2, 'A natural 20 multiplies that by this.', { max: 10, sensible: [1, 4] }),
    },
    description,
  );

export const crossingSettings = group({
  map: group(
    {
      width: feet(600, 'From west to east.', { min: 1, ruling: true, sensible: [300, 1200], step: 30 }),
      length: feet(450, 'From the start to the northern edge.', { min: 1, key: true, sensible: [150, 900], step: 30 }),
    },
    'The map',
  ),
  battles: group(
    {
      rows: count(2, 'A random map has this many rows of battles.', { ruling: true, key: true, sensible: [0, 5] }),
      columns: count(4, 'And this many in each row.', { ruling: true, key: true, sensible: [1, 8] }),
      clearStart: feet(100, 'No battle of a random map is centred nearer the southern edge than this.', {
        ruling: true,
        sensible: [0, 140],
        step: 10,
      }),
      radius: feet(70, "The radius of a battle's zone.", { sensible: [20, 120] }),
      positions: z
        .array(z.strictObject({ x: coordinate.describe('Feet east.'), y: coordinate.describe('Feet north.') }))
        .max(LIMITS.battles)
        .nullish()
        .meta({ description: 'A fixed map: the centre of each battle, in feet east and north of the corner.' }),
      driftDie: count(4, 'Each round a battle drifts a roll of this die, times `driftStep`.', {
        min: 1,
        max: LIMITS.diceSides,
        sensible: [2, 12],
        step: 2,
      }),
      driftStep: feet(5, 'The drift for each point of that die.', { sensible: [0, 15] }),
    },
    'The battles',
  ),
  vision: feet(60, 'How far the party sees.', { sensible: [0, 150], step: 15 }),
  sees: choice(['zones', 'centres'], 'Whether a battle is seen by the edge of its zone, or only by its centre.', {
    ruling: true,
  }),
  packHorses: count(1, 'Horses with no rider.', { max: LIMITS.partySize, key: true, sensible: [0, 4] }),
  maxRounds: count(100, 'After this round, a crossing has stalled.', { min: 1, max: LIMITS.rounds, ruling: true }),
  pursuit: group(
    {
      start: number(0, 'Pursuit at the start.', { sensible: [0, 9] }),
      caughtAt: number(10, 'The party is caught at this Pursuit.', { key: true, sensible: [4, 20] }),
      floor: number(0, 'Pursuit never falls below this.', { min: -10_000, ruling: true, sensible: [-6, 0] }),
    },
    'Pursuit',
  ),
  stealth: group(
    {
      speed: feet(15, 'How far the party goes, leading its horses.', { sensible: [5, 60] }),
      pursuit: cost(2, 'The Pursuit of a round of stealth.'),
    },
    'Stealth',
  ),
  mounted: group(
    {
      ...riding(
        { speed: 60, dc: 10, slowdown: 10, minSpeed: 10, thrownMargin: 10, fallDamage: '1d8', packDisadvantage: true },
        false,
      ),
      pursuit: cost(1, 'The Pursuit of a mounted round.'),
    },
    'Mounted',
  ),
  gallop: group(
    {
      ...riding(
        { speed: 120, dc: 13, slowdown: 15, minSpeed: 0, thrownMargin: 5, fallDamage: '2d8', packDisadvantage: false },
        true,
      ),
      gainAbove: feet(90, 'A gallop of more than this gains ground.', { sensible: [45, 120], step: 15 }),
      holdFrom: feet(60, 'A gallop of at least this holds the lead.', { sensible: [15, 90], step: 15 }),
      gainPursuit: cost(-1, 'The Pursuit of a gallop that gains ground.', { sensible: [-3, 0] }),
      holdPursuit: cost(0, 'The Pursuit of a gallop that holds the lead.', { sensible: [-1, 2] }),
      lagPursuit: cost(1, 'The Pursuit of a shorter gallop.'),
      noiseRange: feet(150, 'Battles centred this near hear a gallop.', { ruling: true, sensible: [0, 300], step: 30 }),
      noisePull: feet(15, 'How far they move toward the party.', { sensible: [0, 45] }),
    },
    'Gallop',
  ),
  owl: group(
    {
      pursuit: cost(1, 'The Pursuit of sending the owl.'),
      grain: feet(30, "The owl's reports are rounded to this.", { ruling: true, sensible: [0, 90], step: 15 }),
    },
    'The owl',
  ),
  scout: group(
    {
      pursuit: cost(2, 'The Pursuit of sending a scout.'),
      range: feet(120, 'How far ahead the scout looks from.', { ruling: true, sensible: [30, 300], step: 30 }),
    },
    'The scout',
  ),
  engulfed: group(
    {
      saveDc: dc(13, 'The Strength or Dexterity save against the melee.', { key: true }),
      damage: dice('1d12', 'The damage of a failed save.', { key: true }),
      ac: dc(13, 'The AC that attacks must hit.'),
      breakFreeDc: dc(13, 'The Break Free roll must be greater than this.', { key: true }),
      exitMove: feet(60, 'How far the party moves when it breaks out.', { sensible: [15, 150], step: 15 }),
      rim: feet(5, 'The party leaves a battle this far outside its zone.', { min: 1, ruling: true, sensible: [5, 30] }),
      pursuit: cost(1, 'The least Pursuit of a round with a fight.'),
      cutSuccesses: count(3, 'Break Free successes needed to cut through.', { min: 1, sensible: [1, 6] }),
      cutReward: number(6, 'The Pursuit shed by cutting through, once a battle.', { sensible: [0, 10] }),
      reins: stance(1, 'Attacking with the reins in hand'),
      free: stance(2, 'Attacking with the reins handed off'),
      fumblePenalty: count(1, 'What a natural 1 takes from Break Free.', { max: 20, sensible: [0, 3] }),
      staysQuiet: flag(true, 'Whether a quiet engulfment stays quiet after its first round.', { ruling: true }),
      cutInARow: flag(false, 'Whether a failed Break Free roll clears the successes so far.', { ruling: true }),
      breakingOutCosts: flag(true, 'Whether a fight costs Pursuit when not cutting through.', { ruling: true }),
      freeNeedsHolder: flag(true, 'Whether a PC who lets go of the reins needs a holder.', { ruling: true }),
      keepsBonus: flag(false, 'Whether the Break Free bonus is kept from round to round.', { ruling: true }),
    },
    'Engulfed in a battle',
  ),
  ...commonSettings,
});

export type CrossingRules = RulesOf<typeof crossingSettings>;
export type RidingRules = CrossingRules['mounted'] | CrossingRules['gallop'];

/** How near a battle's centre must be to be in sight. */
export const sightRange = ({ sees, vision, battles }: CrossingRules): number =>
  sees === 'zones' ? battles.radius + vision : vision;

export function* crossingFaults({ map, battles, pursuit }: CrossingRules): Iterable<[string, string]> {
  const { positions, radius, rows, columns, clearStart } = battles;
  for (const [index, { x, y }] of (positions ?? []).entries()) {
    if ((x - map.width / 2) ** 2 + y ** 2 < radius ** 2) {
      const fix = `Move it at least ${radius} ft from (${map.width / 2}, 0).`;
      yield [`battles.positions[${index}]`, `this battle's zone covers the start. ${fix}`];
    }
  }
  if (!positions && rows * columns > LIMITS.battles) {
    yield ['battles', `${rows} rows of ${columns} is too many battles: the limit is ${LIMITS.battles}.`];
  }
  if (!positions && rows * columns > 0 && clearStart > map.length) {
    yield ['battles.clearStart', `leaves no room for battles. Make it at most map.length, ${map.length}.`];
  }
  if (pursuit.start >= pursuit.caughtAt) {
    yield ['pursuit.start', `has the party caught already. Make it less than pursuit.caughtAt, ${pursuit.caughtAt}.`];
  }
  if (pursuit.floor > pursuit.start) yield ['pursuit.floor', `must be at most pursuit.start, ${pursuit.start}.`];
}

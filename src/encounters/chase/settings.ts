import { z } from 'zod';
import { LIMITS } from '../../base/limits.js';
import { diceSchema } from '../../dice/schema.js';
import { SAVES, SKILLS } from '../../dnd/character.js';
import { characterSchema } from '../../party/schema.js';
import type { RulesOf } from '../encounter.js';
import { commonSettings, type Marks, setting } from '../settings.js';
import { CREATURES, type CreatureName } from './creatures.js';

const { choice, count, dc, feet, flag, group } = setting;

const optional = <Schema extends z.ZodType>(schema: Schema, description: string, marks: Marks = {}) =>
  schema.optional().meta({ description, ...marks });
const whole = (least: number, most: number) => z.int().min(least).max(most);
const label = z.string().trim().min(1).max(200);
const bonus = whole(-30, 50);
const twoD10 = whole(2, 20);

const obstruction = z.strictObject({
  from: twoD10.describe('The lowest 2d10 result of this row.'),
  to: optional(twoD10, 'The highest. The same as `from` unless given.'),
  name: optional(label, 'What it is, for replays and the GM sheet.'),
  move: optional(
    z.enum(['disadvantage', 'advantage', 'difficult-terrain', 'stopped', 'unchanged']),
    "What it does to this turn's Move check: disadvantage unless given. Difficult terrain halves speed.",
  ),
  damage: optional(diceSchema, 'The damage that it deals.', { dice: true }),
  save: optional(z.enum(SAVES), 'A saving throw that avoids it altogether. Give `saveDc` too.'),
  saveDc: optional(whole(0, 60), 'The DC of that save.', { dc: true }),
});

const obstructionTable = z.array(obstruction).max(19);

const onRoute = {
  id: optional(label, 'Its name, by which a `next` list leads to it.'),
  next: optional(
    z.array(label).max(LIMITS.areas),
    'The ids that the party may choose from. An empty list ends the route. Without it, the area listed next follows.',
  ),
};

const area = z.discriminatedUnion(
  'type',
  [
    z.strictObject({
      type: z.literal('chase').describe('A foot race on the track. Give one of frontSuccesses, rounds and distance.'),
      frontSuccesses: optional(whole(1, 1000), 'It ends after this many successful Move checks from Front.'),
      rounds: optional(whole(1, LIMITS.rounds), 'It ends after this many rounds.'),
      distance: optional(z.number().positive().max(LIMITS.feet), 'It ends after this distance.', { unit: 'ft' }),
      obstructionUpTo: optional(whole(0, 20), "In place of the route's obstruction settings."),
      obstructions: optional(obstructionTable, "A table in place of the route's obstruction settings."),
      ...onRoute,
    }),
    z.strictObject({
      type: z.literal('challenge').describe('A skill challenge.'),
      difficulty: z.enum(['easy', 'medium', 'hard']).default('easy').describe('How many successes it takes.'),
      skills: optional(
        z.array(z.enum(SKILLS)).min(1).max(SKILLS.length),
        'Each PC rolls its best of these: athletics, acrobatics and stealth unless given.',
      ),
      ...onRoute,
    }),
  ],
  { error: ({ code }) => (code === 'invalid_union' ? "must be 'chase' or 'challenge'." : undefined) },
);

const pursuer = z.strictObject({
  creature: optional(z.enum(Object.keys(CREATURES) as CreatureName[]), 'An SRD creature, for the numbers left out.'),
  count: whole(0, LIMITS.pursuers).default(1).describe('How many of them there are.'),
  name: optional(label, 'What replays call it.'),
  hp: optional(whole(1, LIMITS.hitPoints), 'Hit points.'),
  ac: optional(whole(0, 50), 'Armour class.'),
  speed: optional(z.number().min(0).max(1000), 'Walking speed, which sets its Move DC.', { unit: 'ft', step: 5 }),
  initiative: optional(bonus, 'Its bonus to initiative.'),
  moveBonus: optional(bonus, 'Its bonus on Move checks, and against a grapple or a shove.'),
  con: optional(bonus, 'Its Constitution modifier and save.'),
  attack: optional(bonus, 'Its bonus to hit.'),
  damage: optional(diceSchema, "The dice of one hit, such as '1d6+1'.", { dice: true }),
  attacks: optional(whole(0, 20), 'How many attacks its action makes.', { ruling: true }),
  range: optional(z.number().min(0).max(LIMITS.feet), 'The range of a ranged attack.', { unit: 'ft', step: 30 }),
  reach: optional(z.boolean(), 'Whether its melee attack crosses from Point-Blank to Front with no disadvantage.'),
  file: optional(z.string(), 'The path of an exported NPC, for the numbers left out.'),
  character: optional(characterSchema, 'A character, for the numbers left out.'),
});

const successes = (value: number, difficulty: string) =>
  count(value, `The successes that pass ${difficulty} challenge.`, { min: 1, sensible: [2, 12] });
const behind = (value: number, section: string, sensible: [number, number]) =>
  feet(value, `How far ${section} Range lies behind Front.`, { sensible, step: 30 });

export const chaseSettings = group({
  areas: z
    .array(area)
    .min(1)
    .max(LIMITS.areas)
    .prefault([
      { type: 'chase', frontSuccesses: 5 },
      { type: 'challenge', difficulty: 'easy' },
      { type: 'chase', rounds: 5 },
    ])
    .meta({ description: 'The route, from its first area.', key: true }),
  pursuers: z.array(pursuer).max(LIMITS.pursuers).nullish().meta({
    description:
      "Who gives chase: one for each PC, scaled to the party, unless given. An entry's missing numbers are scaled too. An empty list is a run with no pursuers.",
    key: true,
    ruling: true,
  }),
  pursuerStart: count(2, 'The section where pursuers begin each chase area: 1 is Point-Blank, and 4 is Long Range.', {
    min: 1,
    max: 4,
    key: true,
    ruling: true,
    sensible: [1, 4],
  }),
  moveDcBase: dc(22, "A runner's Move DC is this, less 1 for each 5 ft of speed.", { key: true, sensible: [12, 30] }),
  surgeMargin: count(5, 'A Move check that succeeds by this much gains a section.', { sensible: [0, 10] }),
  freeDashes: count(3, 'A runner has this many free Dashes, plus its Constitution modifier.', {
    key: true,
    sensible: [0, 10],
  }),
  dashSaveDc: dc(10, 'The Constitution save against exhaustion, after each further Dash.'),
  obstructionUpTo: count(8, "On 2d10 of this or less, a turn's Move check has disadvantage.", {
    max: 20,
    key: true,
    ruling: true,
    sensible: [1, 16],
  }),
  obstructions: obstructionTable.nullish().meta({
    description: 'A table by 2d10 result, in place of `obstructionUpTo`. A result with no row is a clear way.',
    ruling: true,
  }),
  distancePerRound: feet(60, 'How much of an area with a `distance` each round covers.', {
    min: 1,
    sensible: [30, 120],
    step: 10,
  }),
  track: group(
    {
      short: behind(30, 'Short', [0, 90]),
      medium: behind(90, 'Medium', [30, 150]),
      long: behind(150, 'Long', [90, 300]),
    },
    'The track',
  ),
  challenge: group(
    {
      easy: successes(5, 'an easy'),
      medium: successes(7, 'a medium'),
      hard: successes(9, 'a hard'),
      failures: count(3, 'The failures that fail a challenge.', { min: 1, sensible: [1, 6] }),
      onFailure: choice(
        ['go-on', 'caught', 'try-again'],
        'After a failed challenge the party goes on with the pursuers closer, is caught, or tries again with them closer.',
        { ruling: true },
      ),
      rolledBy: choice(['everyone', 'best'], 'Whether the PCs roll in turn, or the best rolls with Help.', {
        ruling: true,
      }),
    },
    'Challenge areas',
  ),
  caughtOnContact: flag(false, 'Whether a PC is lost when a pursuer ends its turn in the same section.', {
    ruling: true,
  }),
  leaderPullsAway: flag(false, 'Whether a surge from Front drops everyone else back a section.', { ruling: true }),
  pooledSuccesses: flag(true, 'Whether successes from Front are pooled, or each PC needs its own.', { ruling: true }),
  dashesRefresh: flag(false, 'Whether free Dashes come back between areas.', { ruling: true }),
  maxRounds: count(100, 'After this round, a chase has stalled.', { min: 1, max: LIMITS.rounds, ruling: true }),
  ...commonSettings,
});

export type ChaseRules = RulesOf<typeof chaseSettings>;
export type AreaRules = ChaseRules['areas'][number];
export type PursuerRules = NonNullable<ChaseRules['pursuers']>[number];
export type Obstruction = NonNullable<ChaseRules['obstructions']>[number];

export const SECTIONS = ['Front', 'Point-Blank', 'Short Range', 'Medium Range', 'Long Range'] as const;

/** How far each section lies behind Front. */
export const feetBehind = ({ track }: ChaseRules): number[] => [0, 0, track.short, track.medium, track.long];

export const moveDc = ({ moveDcBase }: ChaseRules, speed: number): number => moveDcBase - Math.floor(speed / 5);

import { LIMITS } from '../../base/limits.js';
import type { RulesOf } from '../encounter.js';
import { commonSettings, setting } from '../settings.js';

const { choice, count, dc, dice, feet, flag, group, number } = setting;

/** The top of a band of totals. `dcShift` moves it, and may take it below 0. */
const band = (value: number, description: string) =>
  count(value, description, { min: -30, max: 60, dc: true, sensible: [0, 20] });

const hazardDice = (levels: string, setback: string, dangerous: string) =>
  group(
    {
      setback: dice(setback, `Setback damage at levels ${levels}.`),
      dangerous: dice(dangerous, `Dangerous damage at levels ${levels}.`),
    },
    `A hazard at levels ${levels}`,
  );

export const stampedeSettings = group({
  headStart: feet(100, 'How far ahead of the herd the party starts.', { key: true, sensible: [0, 250], step: 10 }),
  herdSpeed: feet(50, 'How far the herd moves in a round.', { key: true, sensible: [30, 90] }),
  rounds: count(10, 'The herd stops after this round.', { min: 1, max: LIMITS.rounds, key: true, sensible: [3, 20] }),
  trampleDamage: dice('2d10', 'The damage of starting a turn under the herd.', { key: true }),
  trampleRounds: count(3, 'The herd has passed a PC at this many tramplings.', { min: 1, sensible: [1, 6] }),
  herd: group(
    {
      hp: count(380, 'The herd stops when it has lost this many hit points.', {
        min: 1,
        max: LIMITS.hitPoints,
        sensible: [100, 600],
        step: 20,
      }),
      ac: count(11, 'The AC that attacks must hit.', { max: 60, sensible: [8, 20] }),
    },
    'The herd',
  ),
  calm: group(
    {
      dc: dc(15, 'The Animal Handling DC to calm the herd.', { key: true }),
      successes: count(3, 'The herd disperses at a streak of this many successes.', { min: 1, sensible: [1, 6] }),
      nearOnly: flag(false, 'Whether a PC must be within `range` of the herd to calm it.', { ruling: true }),
      range: feet(60, 'That range, if `nearOnly` is on.', { ruling: true, sensible: [30, 120], step: 15 }),
      sharedStreak: flag(false, "Whether all the party's checks make one streak.", { ruling: true }),
    },
    'Calming the herd',
  ),
  dcs: group(
    {
      visibility: dc(10, 'Perception, to keep full speed in the dust.'),
      obstacle: dc(13, 'Acrobatics or Athletics, to keep full speed past obstacles.'),
      trip: dc(13, 'Acrobatics, not to fall prone.'),
      sprint: dc(12, 'The Constitution save against exhaustion after a sprint.'),
      hole: dc(13, 'Acrobatics to miss a hole, and Acrobatics or Athletics to get out of one.'),
      slope: dc(13, 'Athletics, to act without disadvantage on a slope.'),
      barrier: dc(12, 'Acrobatics or Athletics, not to lose the turn at a barrier.'),
    },
    "The complications' DCs",
  ),
  sprintFactor: number(2, "A sprint multiplies the turn's distance by this.", {
    min: 1,
    max: 10,
    sensible: [1, 3],
    step: 0.5,
  }),
  barrierCosts: choice(['turn', 'action'], 'What a PC loses by failing at a barrier.', { ruling: true }),
  hazard: group(
    {
      dangerousUpTo: band(9, 'A Dexterity save of up to this takes dangerous damage.'),
      setbackUpTo: band(14, 'A higher one, of up to this, takes setback damage.'),
      readOn: choice(['total', 'die'], "Whether the bands are read on the save's total or on its natural die.", {
        ruling: true,
      }),
      tier1: hazardDice('1 to 4', '1d10', '2d10'),
      tier2: hazardDice('5 to 10', '2d10', '4d10'),
      tier3: hazardDice('11 to 16', '4d10', '10d10'),
      tier4: hazardDice('17 to 20', '10d10', '18d10'),
    },
    'The hazard',
  ),
  dashes: group(
    {
      limited: flag(false, 'Whether Dashing tires a PC, as in a chase.', { ruling: true }),
      free: count(3, 'If so, a PC has this many free Dashes, plus its Constitution modifier.', { sensible: [0, 10] }),
      saveDc: dc(10, 'The Constitution save against exhaustion after each further one.'),
    },
    'Dashing',
  ),
  aside: group(
    {
      allowed: flag(false, 'Whether a PC can leave the path.', { ruling: true }),
      distance: feet(60, 'If so, it is safe after moving this far sideways.', {
        min: 1,
        ruling: true,
        sensible: [30, 180],
        step: 15,
      }),
    },
    'Leaving the path',
  ),
  ...commonSettings,
});

export type StampedeRules = RulesOf<typeof stampedeSettings>;

/** A hazard's dice for a PC of this level. */
export function hazardDiceAt({ hazard }: StampedeRules, level: number): StampedeRules['hazard']['tier1'] {
  return level <= 4 ? hazard.tier1 : level <= 10 ? hazard.tier2 : level <= 16 ? hazard.tier3 : hazard.tier4;
}

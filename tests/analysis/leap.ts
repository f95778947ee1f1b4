import { defineEncounter, defineStrategy, setting, z } from 'outrun-sim';
import { withSession } from '../../src/node/session.js';

const { count, dc, flag, group, number } = setting;
const chances = (values) => z.array(z.number().min(0).max(1).meta({ step: 0.1 })).default(values);

/** One jump, with exact odds: `odds[ledge]`, plus the strategy's edge and the wind, less 5 points for each DC over 10. */
export const leap = defineEncounter({
  name: 'leap',
  title: 'A leap',
  summary: 'The party jumps a chasm.',
  settings: group({
    ledge: count(0, 'Which entry of the lists applies.', { sensible: [0, 9] }),
    odds: chances([0.5]),
    risks: chances([]),
    dc: dc(10, 'The jump.'),
    wind: number(0, 'Added to the odds.', { min: -1, max: 1, step: 0.02 }),
    prayerRisk: number(0, 'Added to the risk of one who prays.', { max: 1, step: 0.1 }),
    scenery: count(3, 'It changes nothing.'),
    ropes: flag(false, 'Whether a rope adds 20 points.'),
  }),
  *faults({ ledge, odds }) {
    if (ledge >= odds.length) yield ['ledge', 'there is no such ledge.'];
  },
  outcomes: { escaped: 'Across', caught: 'Caught' },
  decisions: ['jump'],
  options: { run: 'A running jump', rope: 'The rope', pray: 'Prayer' },
  readings: {
    tailwind: { question: 'Is there wind?', reading: 'Yes.', rules: { wind: 0.3 } },
    ropes: { question: 'Do ropes help?', reading: 'Yes.', rules: { ropes: true }, strategy: 'roped' },
    harder: { question: 'Is a tie enough?', reading: 'No.', rules: ({ dc }) => ({ dc: dc + 1 }) },
  },
  compile({ rules, trial, decide }) {
    const odds = rules.odds[rules.ledge] + rules.wind - 0.05 * (rules.dc - 10);
    return () => {
      trial.round++;
      const { edge, option } = decide.jump();
      trial.taken |= trial.option(option);
      trial.party.members[0].leftBehind =
        trial.world.uniform() < (rules.risks[rules.ledge] ?? 0) + (option === 'pray' ? rules.prayerRisk : 0);
      // Half the trials are settled by the world, which strategies share, and half by dice that each meets in its own way.
      const roll =
        trial.world.uniform() < 0.5 ? trial.world.uniform() : (trial.dice.uniform() + 7 * Math.abs(edge)) % 1;
      return roll < odds + edge + (rules.ropes && option === 'rope' ? 0.2 : 0) ? 'escaped' : 'caught';
    };
  },
});

export const jumper = (name, edge = 0, option = 'run') =>
  defineStrategy(leap, { name, summary: '', jump: () => ({ edge, option }) });

export const leapConfig = (study = {}, seed = 'leap') => ({
  seed,
  studies: [{ encounter: leap, party: { size: 1, level: 1 }, strategies: [jumper('plain')], ...study }],
});

/** Applies a method of `src/analysis` to a config's first study. */
export const analyse = (method, config, options = {}, overrides = {}) =>
  withSession(config, { workers: 1, ...overrides }, ({ studies, engine }) => method(studies[0], engine, options));

export const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);

export const covers = ({ low, high }, truth) => low <= truth && truth <= high;

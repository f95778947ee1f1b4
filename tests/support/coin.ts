import { defineEncounter, defineRoll, defineStrategy, setting } from 'outrun-sim/kit';

const die = defineRoll((dice, sides) => dice.die(sides));

/** Escapes exactly `percent`% of the time, and costs the first PC 1d6, whose mean is 3.5. */
const coin = defineEncounter({
  name: 'coin',
  title: 'A coin',
  summary: 'Its odds are known exactly.',
  settings: setting.group({ percent: setting.count(50, 'The chance of escape.', { max: 100 }) }),
  outcomes: { escaped: 'Escaped', caught: 'Caught' },
  decisions: [],
  damageSources: { bruises: 'Bruises' },
  compile({ rules, trial }) {
    const [d100, d6, bruises] = [die(100), die(6), trial.damageSource('bruises')];
    return () => {
      trial.round++;
      trial.party.members[0].hurt(trial.dice.draw(d6), bruises);
      return trial.dice.draw(d100) <= rules.percent ? 'escaped' : 'caught';
    };
  },
});

const strategies = ['heads', 'tails'].map((name) => defineStrategy(coin, { name, summary: 'Hope.' }));

export const coinConfig = (study = {}, seed = 'coin') => ({
  seed,
  studies: [{ encounter: coin, strategies, party: { size: 1, level: 5 }, trials: 1000, ...study }],
});

import { defineEncounter, defineStrategy, setting, total } from 'outrun-sim/kit';

/**
 * A study of a sound little encounter, into which a test may build a flaw. Each round costs the first PC 1d4, and the
 * party is caught after a secret number of rounds.
 */
export function sprintWith({ show = (view) => view, begin, eachRound, encounter = {}, strategy = {} } = {}) {
  const sprint = defineEncounter({
    name: 'sprint',
    title: 'A sprint',
    summary: 'Run.',
    settings: setting.group({ lead: setting.count(4, 'The rounds until capture.') }),
    outcomes: { escaped: 'Escaped', caught: 'Caught' },
    decisions: ['go'],
    damageSources: { thorns: 'Thorns' },
    compile({ rules, trial, decide }) {
      const d4 = total('1d4', 'points');
      const thorns = trial.damageSource('thorns');
      const [pc] = trial.party.members;
      const state = { covered: 0, lead: 0 };
      const insides = { trial, state, d4, thorns, pc };
      return () => {
        state.lead = rules.lead;
        if (begin) begin(insides);
        else state.covered = 0;
        while (state.covered < 10) {
          if (++trial.round > state.lead) return 'caught';
          const goes = decide.go(show({ covered: state.covered }, insides));
          state.covered += goes ? trial.dice.draw(d4) : 0;
          pc.hurt(trial.dice.draw(d4), thorns);
          eachRound?.(insides);
        }
        return 'escaped';
      };
    },
    ...encounter,
  });
  const run = defineStrategy(sprint, { name: 'run', summary: 'Run.', go: () => true, ...strategy });
  return { encounter: sprint, strategies: [run] };
}

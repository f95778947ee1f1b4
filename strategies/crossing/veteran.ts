import { crossing, defineStrategy } from 'outrun-sim/kit';
import { Shelter } from './fieldcraft/shelter.js';
import { WARINESS } from './fieldcraft/steering.js';
import { Tactics } from './fieldcraft/tactics.js';

export default defineStrategy(crossing, {
  name: 'veteran',
  summary:
    'Weigh Pursuit, wounds and the distance left: gallop round battles, ride when there is time, or creep in and cut through.',
  habits: true,
  params: {
    caution: { default: 0.05, min: 0, max: 1, step: 0.05, description: "What a PC's dropping weighs against escape." },
    wariness: WARINESS,
    shelter: { default: 10, min: 0, max: 40, step: 5, description: 'How readily the wounded dodge and hold horses.' },
  },
  /** Tactics for one PC conscious, for two, and so on. */
  notes({ rules, party, params }) {
    const shelter = new Shelter(rules, party, params.shelter);
    return party.map((_, index) => new Tactics(rules, party, index + 1, shelter, params));
  },
  move: (view, { notes }) => notes[view.conscious - 1].move(view),
  fight: (view, { notes }) => notes[view.conscious - 1].fight(view),
});

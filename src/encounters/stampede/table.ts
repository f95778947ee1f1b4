import type { StampedeRules } from './settings.js';

interface Row {
  /** The faces of the d20. */
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly effect?: string;
}

/** The table of complications, as a replay and the GM's sheet give it. */
export function complicationsInWords({ dcs, hazard, sprintFactor, barrierCosts }: StampedeRules): Row[] {
  const row = (face: number, name: string, effect: string) => ({ from: face, to: face, name, effect });
  const read = hazard.readOn === 'die' ? 'a natural roll' : 'a total';
  const bands = `${read} up to ${hazard.dangerousUpTo} is dangerous, and up to ${hazard.setbackUpTo} a setback`;
  const sprint = `${sprintFactor} times the distance, then a DC ${dcs.sprint} Constitution save or a level of exhaustion`;
  return [
    row(1, 'Dust', `Each PC: DC ${dcs.visibility} Perception, or speed halved.`),
    row(2, 'Obstacles', `Each PC: DC ${dcs.obstacle} Acrobatics or Athletics, or speed halved.`),
    row(3, 'Rough ground', 'Each PC: speed halved, unless it ignores difficult terrain.'),
    row(4, 'A stumble', `One PC: DC ${dcs.trip} Acrobatics, or prone: speed halved, attacks at disadvantage.`),
    row(5, 'A straight stretch', `Each PC may sprint: ${sprint}.`),
    row(6, 'A hole', `One PC: DC ${dcs.hole} Acrobatics, or stuck until it gets free.`),
    row(7, 'A slope', `Each PC: DC ${dcs.slope} Athletics or disadvantage on its actions; or a level of exhaustion.`),
    row(8, 'A barrier', `Each PC: DC ${dcs.barrier} Acrobatics or Athletics, or it loses its ${barrierCosts}.`),
    row(9, 'A hazard', `Each PC makes a Dexterity save: ${bands}.`),
    { from: 10, to: 19, name: 'Nothing' },
    row(20, 'A stroke of luck', 'Each PC has an extra action.'),
  ];
}

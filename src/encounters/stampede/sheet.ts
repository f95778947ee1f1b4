import { span } from '../../base/words.js';
import type { Character } from '../../dnd/character.js';
import type { GmSheet } from '../encounter.js';
import type { Frame } from '../picture.js';
import { numberedBoxes } from '../sheet-boxes.js';
import { hazardDiceAt, type StampedeRules } from './settings.js';
import { complicationsInWords } from './table.js';

export const stampedeFrame = ({ rounds, headStart, herdSpeed }: StampedeRules): Frame => ({
  x: { title: 'Round', domain: [0, rounds] },
  y: { title: 'Feet ahead of the herd', domain: [-herdSpeed, headStart + Math.max(1, herdSpeed)] },
});

export function stampedeSheet(rules: StampedeRules, party: readonly Character[]): GmSheet {
  const { headStart, herdSpeed, rounds, trampleDamage, trampleRounds, herd, calm } = rules;
  const hazards = new Set(party.map(({ level }) => hazardDiceAt(rules, level)));
  return {
    numbers: [
      ['Head start', `${headStart} ft`],
      ['The herd', `${herdSpeed} ft a round, AC ${herd.ac}, ${herd.hp} HP`],
      ['Trampling', `${trampleDamage}, at most ${trampleRounds} times`],
      ['Calming', `DC ${calm.dc} Animal Handling, ${calm.successes} in a row`],
      ...[...hazards].map((dice): [string, string] => {
        const names = party.filter(({ level }) => hazardDiceAt(rules, level) === dice).map(({ name }) => name);
        const whose = hazards.size > 1 ? ` for ${names.join(', ')}` : '';
        return [`Hazard${whose}`, `setback ${dice.setback}, dangerous ${dice.dangerous}`];
      }),
    ],
    procedures: [
      { title: 'A round', steps: roundInWords(rules) },
      { title: 'Actions', steps: actionsInWords(rules) },
    ],
    trackers: [
      {
        title: "The herd's front",
        boxes: numberedBoxes(rounds, (round) => String(round * herdSpeed)),
        note: `In feet, after its turn in each round. The PCs start at ${headStart}.`,
      },
    ],
    pcColumns: [{ title: 'Feet' }, { title: 'Trampled', boxes: party.map(() => trampleRounds) }],
    tables: [
      {
        title: 'Complications (d20)',
        rows: complicationsInWords(rules).map(({ from, to, name, effect }) => [
          span(from, to),
          effect ? `${name}. ${effect}` : `${name}.`,
        ]),
      },
    ],
  };
}

const roundInWords = ({ herdSpeed, rounds, trampleDamage, trampleRounds, aside }: StampedeRules) => [
  'Roll a complication for the conscious PCs whom the herd has not passed.',
  `Take turns by initiative, rolled once. The herd rolls a plain d20, and moves ${herdSpeed} ft on its turn.`,
  `A PC who starts its turn behind the front takes ${trampleDamage}, or fails a death save if it is down. At ${trampleRounds} tramplings the herd has passed it, and it is safe and stable.`,
  'A dying PC makes a death save. A conscious one acts, and then moves.',
  ...(aside.allowed ? [`A PC who has moved ${aside.distance} ft sideways is safe.`] : []),
  `The herd stops after round ${rounds}, or when it is calmed or killed.`,
];

function actionsInWords({ dashes, dcs, calm }: StampedeRules): string[] {
  const limit = `After ${dashes.free} + Constitution modifier Dashes, each needs a DC ${dashes.saveDc} Constitution save against exhaustion.`;
  const range = calm.nearOnly ? `within ${calm.range} ft` : 'at any distance';
  const streak = calm.sharedStreak ? "the party's streak" : "that PC's streak";
  return [
    `Dash: move its speed again. ${dashes.limited ? limit : 'There is no limit.'}`,
    `Get free: DC ${dcs.hole} Acrobatics or Athletics.`,
    `Calm: once a round, ${range}, with advantage if it can speak with animals. A failure or a missed round clears ${streak}.`,
    'Attack the herd, if it is within reach or range.',
    "Help: advantage on an ally's next check. Or, from ahead of the herd, pull an ally within its speed out from under it or out of a hole.",
  ];
}

import { sum } from '../../base/objects.js';
import { capitalised, counted, keyInWords, signed, span } from '../../base/words.js';
import { type Character, modifier } from '../../dnd/character.js';
import { EXHAUSTION } from '../../dnd/exhaustion.js';
import type { GmSheet } from '../encounter.js';
import type { Frame } from '../picture.js';
import { numberedBoxes } from '../sheet-boxes.js';
import { packsOf } from './pursuers.js';
import { obstructionInWords } from './rolls.js';
import { type Area, routeOf } from './route.js';
import { freeDashesOf } from './runner.js';
import { type ChaseRules, feetBehind, moveDc, SECTIONS } from './settings.js';

/** Front is drawn at the top, and those who fall behind Long Range at the bottom. */
export const heightOf = (section: number): number => SECTIONS.length - section;

/** A picture's x axis grows to hold the rounds that are drawn on it. */
export const chaseFrame = (): Frame => ({
  x: { title: 'Round', domain: [0, 1] },
  y: { title: 'Section', domain: [0, SECTIONS.length], labels: [...SECTIONS, 'Out'].reverse() },
});

export function areaInWords({ type, successes, rounds, skills }: Area, rules: ChaseRules): string {
  const wins = counted(successes, 'success', 'successes');
  if (type === 'challenge') {
    const losses = counted(rules.challenge.failures, 'failure');
    return `a challenge of ${wins} before ${losses}, with ${skills.map(keyInWords).join(' or ')}`;
  }
  if (rounds > 0) return `a chase of ${counted(rounds, 'round')}`;
  return `a chase to ${wins} from Front${rules.pooledSuccesses ? '' : ' for each PC'}`;
}

export function pursuersInWords(rules: ChaseRules, party: readonly Character[]): string {
  const packs = packsOf(rules, party);
  const total = counted(sum(packs.map(({ count }) => count)), 'pursuer');
  if (packs.length === 0) return 'no pursuers';
  return rules.pursuers
    ? `${total} (${packs.map((pack) => `${pack.character.name} × ${pack.count}`).join(', ')})`
    : total;
}

export function chaseSheet(rules: ChaseRules, party: readonly Character[]): GmSheet {
  const route = routeOf(rules);
  const feet = feetBehind(rules);
  return {
    numbers: [
      ['Move DC', `${rules.moveDcBase} − speed ÷ 5 (${moveDc(rules, 30)} at 30 ft)`],
      ['Gain a section', `Succeed by ${rules.surgeMargin}`],
      ['Free Dashes', `${rules.freeDashes} + Constitution modifier${rules.dashesRefresh ? ', in each area' : ''}`],
      ['Each further Dash', `DC ${rules.dashSaveDc} Constitution save, or exhaustion (${rules.exhaustion})`],
      ['Pursuers start at', SECTIONS[rules.pursuerStart]],
    ],
    procedures: [
      { title: 'A chase area', steps: raceSteps(rules) },
      ...(route.some(({ type }) => type === 'challenge')
        ? [{ title: 'A challenge', steps: challengeSteps(rules) }]
        : []),
    ],
    trackers: [
      { title: 'The track', boxes: SECTIONS.map((name, section) => `${name}, ${feet[section]} ft`) },
      ...route.map((area) => ({
        title: `${capitalised(area.name)}: ${area.rounds > 0 ? 'rounds' : 'successes'}`,
        boxes: numberedBoxes(area.rounds || area.successes),
        note: `${capitalised(areaInWords(area, rules))}. ${thenInWords(area, route)}`,
      })),
    ],
    pcColumns: [
      { title: 'Section' },
      { title: 'Move check', values: party.map((pc) => moveCheckOf(pc, rules)) },
      { title: 'Free Dashes', boxes: party.map((pc) => freeDashesOf(pc, rules)) },
    ],
    tables: [...pursuerTables(rules, party), ...obstructionTables(route)],
  };
}

const thenInWords = ({ next }: Area, route: readonly Area[]) =>
  next.length === 0 ? 'Then the party is away.' : `Then ${next.map((index) => route[index].name).join(' or ')}.`;

function raceSteps({ surgeMargin, leaderPullsAway, caughtOnContact }: ChaseRules): string[] {
  const pull = leaderPullsAway ? ' From Front, that drops everyone else back one.' : '';
  const contact = caughtOnContact ? ' So is a PC in whose section a pursuer ends its turn.' : '';
  return [
    'PCs start in Front. Everyone rolls initiative, and on each turn takes the next three steps.',
    'Obstruction: roll 2d10 on the table.',
    'Action: a Dash gives advantage on the Move check. Melee reaches the same section, and between Front and Point-Blank at disadvantage without reach. Pursuers attack the nearest, weakest PC in reach, or else Dash while it is free.',
    `Move check: Athletics or Acrobatics, at disadvantage under half speed. Fail, and drop back a section. Succeed by ${surgeMargin}, and gain one.${pull}`,
    `If Front is empty, everyone moves up. Whoever falls behind Long Range or drops to 0 HP is out.${contact}`,
  ];
}

function challengeSteps({ challenge }: ChaseRules): string[] {
  const closer = 'pursuers start one section closer from now on. If that would be Front, the party is caught.';
  const failure = {
    'go-on': `the party goes on, and ${closer}`,
    'try-again': `the party tries again, and ${closer}`,
    caught: 'the party is caught.',
  };
  const who = challenge.rolledBy === 'best' ? 'The best PC rolls, with Help,' : 'Each PC in turn rolls';
  return [
    `${who} one of the area's skills against its own Move DC.`,
    `At ${counted(challenge.failures, 'failure')}, ${failure[challenge.onFailure]}`,
  ];
}

function moveCheckOf({ skills, speed, exhaustion }: Character, rules: ChaseRules): string {
  const dc = moveDc(rules, EXHAUSTION[rules.exhaustion].speed(speed, exhaustion));
  return `${signed(Math.max(skills.athletics, skills.acrobatics))} vs ${dc}`;
}

function pursuerTables(rules: ChaseRules, party: readonly Character[]) {
  const rows = packsOf(rules, party).map(({ character, count, reach }) => {
    const { name, abilities, ac, currentHp, attack, attacks, damage, range } = character;
    const how = range !== undefined ? `, ${range} ft` : reach ? ', reach' : '';
    const blow = `${attacks === 1 ? '' : `${attacks} × `}${signed(attack)}, ${damage}${how}`;
    const numbers = [signed(modifier(abilities.dex)), moveCheckOf(character, rules), freeDashesOf(character, rules)];
    return [`${name} × ${count}`, ...numbers, ac, currentHp, blow].map(String);
  });
  const head = ['Who', 'Initiative', 'Move check', 'Free Dashes', 'AC', 'HP', 'Attack'];
  return rows.length > 0 ? [{ title: 'Pursuers', head, rows }] : [];
}

/** One table for all the areas that share it. */
function obstructionTables(route: readonly Area[]) {
  const races = route.filter(({ type }) => type === 'chase');
  const keyOf = ({ obstructions }: Area) => JSON.stringify(obstructions);
  return [...new Set(races.map(keyOf))].map((key) => {
    const areas = races.filter((area) => keyOf(area) === key);
    const rows = areas[0].obstructions.map((row) => [span(row.from, row.to ?? row.from), obstructionInWords(row)]);
    const where = areas.length < races.length ? ` in ${areas.map(({ name }) => name).join(', ')}` : '';
    return { title: `Obstructions${where}`, head: ['2d10', 'Result'], rows: [...rows, ['Any other', 'Clear']] };
  });
}

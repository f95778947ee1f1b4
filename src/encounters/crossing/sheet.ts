import { counted, signed, span } from '../../base/words.js';
import { Stream } from '../../dice/stream.js';
import type { Character } from '../../dnd/character.js';
import type { GmSheet } from '../encounter.js';
import type { Frame, Picture, Shape } from '../picture.js';
import { bandsUpTo } from './bands.js';
import { Battlefield } from './battlefield.js';
import { type CrossingRules, type RidingRules, sightRange } from './settings.js';

/** More boxes than this fit no sheet. */
const MOST_BOXES = 41;
const BATTLES_A_ROW = 4;

const feet = (distance: number) => `${Math.round(distance * 10) / 10} ft`;
const only = <Item>(condition: boolean, item: Item): Item[] => (condition ? [item] : []);

export const crossingFrame = ({ map }: CrossingRules): Frame => ({
  x: { title: 'Feet east', domain: [0, map.width] },
  y: { title: 'Feet north', domain: [0, map.length] },
  toScale: true,
});

export function crossingSheet(rules: CrossingRules, party: readonly Character[]): GmSheet {
  const map = mapOf(rules);
  const battles = battlesIn(map).length;
  return {
    numbers: numbersOf(rules),
    procedures: [
      { title: 'A round', steps: roundSteps(rules) },
      { title: 'A fight', steps: fightSteps(rules) },
      ...only(!rules.battles.positions && battles > 0, { title: 'A new map', steps: mapSteps(rules) }),
    ],
    trackers: trackersOf(rules),
    pcColumns: bonusesOf(party),
    tables: [paceTable(rules), ...only(battles > 0, battleTable(map))],
    map,
  };
}

function numbersOf(rules: CrossingRules): GmSheet['numbers'] {
  const { map, battles, mounted, gallop, engulfed, packHorses, owl, scout } = rules;
  return [
    ['Animal Handling', `DC ${mounted.dc} mounted, DC ${gallop.dc} at a gallop`],
    ['Melee save', `DC ${engulfed.saveDc} Strength or Dexterity, or ${engulfed.damage}`],
    ['Attacks in a battle', `AC ${engulfed.ac}`],
    ['Break Free', `${engulfed.breakFreeDc + 1} or more`],
    ['The field', `${feet(map.length)} to cross, battles of ${feet(battles.radius)} radius`],
    ['Pack horses', `${packHorses}`],
    ['The owl', `Pursuit ${signed(owl.pursuit)}: every battle, to the nearest ${feet(owl.grain)}`],
    ['A scout', `Pursuit ${signed(scout.pursuit)}: the view from ${feet(scout.range)} ahead`],
  ];
}

function roundSteps(rules: CrossingRules): string[] {
  const { battles, gallop, engulfed, pursuit, packHorses, map } = rules;
  const horses = packHorses > 0 ? ' The best handler rolls again for each pack horse.' : '';
  const hearing = gallop.noiseRange > map.width + map.length ? '' : ` centred within ${feet(gallop.noiseRange)}`;
  const fights = engulfed.breakingOutCosts ? 'a fight' : 'cutting through';
  const floor = pursuit.floor > -1000 ? ` It never falls below ${pursuit.floor}.` : '';
  return [
    `Choose (skip if engulfed). The dying become stable. The party sees battles centred within ${feet(sightRange(rules))}. It picks a pace and a heading, or scouts.`,
    `Move (skip if engulfed). When riding, each PC rolls Animal Handling; one who is down fails.${horses} Touching a zone stops the party and engulfs it. After a gallop, each other battle${hearing} moves ${feet(gallop.noisePull)} toward the party.`,
    `Battles shift 1d${battles.driftDie} × ${feet(battles.driftStep)}, in the direction of 1d8 (1 north, then clockwise). One that holds the party stays. A free party inside a zone is engulfed.`,
    'Fight, if engulfed.',
    `Add the round's Pursuit: at least ${signed(engulfed.pursuit)} for ${fights}.${floor} At ${pursuit.caughtAt} the party is caught.`,
  ];
}

function fightSteps({ engulfed }: CrossingRules): string[] {
  const { reins, free, cutSuccesses } = engulfed;
  const hit = ({ bonus, criticalFactor }: typeof free) =>
    `${signed(bonus)} (natural 20: ${signed(bonus * criticalFactor)})`;
  const held = engulfed.freeNeedsHolder ? 'Each free PC and each pack horse' : 'Each pack horse';
  const quiet = engulfed.staysQuiet ? 'until it leaves' : 'for one round';
  const bonus = engulfed.keepsBonus ? "this battle's bonus so far" : "this round's bonus";
  return [
    `A party engulfed in a round of stealth is quiet ${quiet}: its saves, attacks and Break Free are one step better (disadvantage to plain, plain to advantage).`,
    `The party picks a plan, and each PC a stance: dodge, reins or free. ${held} needs its own holder, who dodges. A PC who has used its action takes no stance.`,
    `Each PC saves against DC ${engulfed.saveDc}, with advantage if dodging, or takes ${engulfed.damage}. Evasion or rage halves it.`,
    `Attackers roll against AC ${engulfed.ac}. Reins: disadvantage, ${hit(reins)}. Free: ${hit(free)}. A natural 1: ${signed(-engulfed.fumblePenalty)}.`,
    `Break Free: d20 plus ${bonus}, needing ${engulfed.breakFreeDc + 1}. Breaking out takes one success, and moves the party ${feet(engulfed.exitMove)}. Cutting through takes ${cutSuccesses}${engulfed.cutInARow ? ' in a row' : ''}, leads to the far side, and sheds ${engulfed.cutReward} Pursuit, once a battle.`,
    'The dying make death saves.',
  ];
}

function mapSteps({ map, battles: { rows, columns, clearStart } }: CrossingRules): string[] {
  const [width, depth] = [map.width / columns, (map.length - clearStart) / rows];
  return [
    `Use the example map, or leave the first ${feet(clearStart)} clear and cut the rest into ${counted(rows, 'row')} of ${counted(columns, 'cell')}, each ${feet(width)} wide and ${feet(depth)} deep.`,
    `In each cell, centre a battle 1d10 × ${feet(width / 10)} east and 1d10 × ${feet(depth / 10)} north of its south-west corner.`,
  ];
}

function trackersOf({ pursuit, engulfed }: CrossingRules): GmSheet['trackers'] {
  const upTo = (last: number, first: number) =>
    Array.from({ length: Math.min(MOST_BOXES, Math.ceil(last) - first + 1) }, (_, box) => `${first + box}`);
  return [
    {
      title: 'Pursuit',
      boxes: upTo(pursuit.caughtAt, 0),
      note: `Starts at ${pursuit.start}. ${bandsInWords(pursuit.caughtAt).join(' ')} Caught at ${pursuit.caughtAt}.`,
    },
    { title: 'Break Free successes', boxes: upTo(engulfed.cutSuccesses, 1), note: 'Clear them on leaving a battle.' },
  ];
}

function paceTable({ stealth, mounted, gallop }: CrossingRules) {
  const riding = ({ speed, slowdown, minSpeed, dc, thrownMargin, fallDamage, packDisadvantage }: RidingRules) => [
    `${feet(speed)}, less ${slowdown} a failure${minSpeed > 0 ? `, at least ${minSpeed}` : ''}`,
    `DC ${dc}${packDisadvantage ? ', pack horses at disadvantage' : ''}. ${dc - thrownMargin} or less: thrown for ${fallDamage}`,
  ];
  const { gainPursuit, gainAbove, holdPursuit, holdFrom, lagPursuit } = gallop;
  const gallopCost = `${signed(gainPursuit)} over ${feet(gainAbove)}, ${signed(holdPursuit)} from ${feet(holdFrom)}, else ${signed(lagPursuit)}`;
  return {
    title: 'Paces',
    head: ['Pace', 'Distance', 'Animal Handling', 'Pursuit'],
    rows: [
      ['Stealth', feet(stealth.speed), 'None', signed(stealth.pursuit)],
      ['Mounted', ...riding(mounted), signed(mounted.pursuit)],
      ['Gallop', ...riding(gallop), gallopCost],
    ],
  };
}

const bandsInWords = (caughtAt: number) =>
  bandsUpTo(caughtAt).map(({ least, most, words }) => `At ${span(least, most)}, ${words}.`);

const bonusesOf = (party: readonly Character[]) => [
  { title: 'Animal Handling', values: party.map(({ skills }) => signed(skills.animalHandling)) },
  { title: 'Melee save', values: party.map(({ saves }) => signed(Math.max(saves.str, saves.dex))) },
  { title: 'Attack', values: party.map(({ attack }) => signed(attack)) },
];

const battlesIn = ({ shapes }: Picture) => shapes.filter((shape) => shape.kind === 'zone');

function battleTable(map: Picture) {
  const centres = battlesIn(map).map(({ x, y }) => `${x}, ${y}`);
  const rows = Array.from({ length: Math.ceil(centres.length / BATTLES_A_ROW) }, (_, row) => {
    const some = centres.slice(row * BATTLES_A_ROW, (row + 1) * BATTLES_A_ROW);
    return [[...new Set([1, some.length])].map((place) => row * BATTLES_A_ROW + place).join('–'), ...some];
  });
  return { title: 'Where the battles start: feet east, feet north', rows };
}

/** The fixed map, or one example of a random one, with its centres on a grid of 5 ft squares. */
function mapOf(rules: CrossingRules): Picture {
  const { radius, positions } = rules.battles;
  const world = new Stream('example map', 'world');
  world.startTrial(0);
  const field = new Battlefield(rules, world);
  field.layOut();
  const placed = (distance: number) => (positions ? distance : Math.round(distance / 5) * 5);
  const battles = Array.from({ length: field.battles }, (_, battle): Shape => {
    const [x, y] = [field.centreX(battle), field.centreY(battle)].map(placed);
    return { kind: 'zone', name: `Battle ${battle + 1}`, round: 0, x, y, radius };
  });
  const start: Shape = { kind: 'marker', name: 'Start', tone: 'good', round: 0, x: field.x, y: field.y };
  return { ...crossingFrame(rules), shapes: [...battles, start] };
}

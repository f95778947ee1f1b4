import { defineRoll, type Roll } from '../../dice/roll.js';
import { attackWithDamage } from '../../dnd/attack.js';
import type { Skill } from '../../dnd/character.js';
import type { OwnRoll } from '../../dnd/creature.js';
import { rollTest } from '../../dnd/d20.js';
import type { Circumstances, Form } from '../../dnd/form.js';
import type { Party } from '../../dnd/party.js';
import { covers } from './route.js';
import { type ChaseRules, moveDc, type Obstruction } from './settings.js';

// What a turn has done to a roll, as bits. Together they index its table.
export const ADVANTAGE = 1;
export const DISADVANTAGE = 2;
// These three each halve the speed of a Move check.
const DIFFICULT_TERRAIN = 4;
export const STANDING_UP = 8;
export const DRAGGING = 16;
export const STOPPED = 32;
/** An obstruction that takes more than a bit: this times its row, counted from 1. */
export const HAZARD = 64;

export const RUNNING_SKILLS: readonly Skill[] = ['athletics', 'acrobatics'];

const edgeOf = (bits: number): Circumstances => ({
  advantage: (bits & ADVANTAGE) !== 0,
  disadvantage: (bits & DISADVANTAGE) !== 0,
});

const FOOTING = {
  disadvantage: { bits: DISADVANTAGE, words: 'disadvantage on the Move check' },
  advantage: { bits: ADVANTAGE, words: 'advantage on the Move check' },
  'difficult-terrain': { bits: DIFFICULT_TERRAIN, words: 'half speed' },
  stopped: { bits: STOPPED, words: 'the Move check fails' },
  unchanged: { bits: 0, words: '' },
};

export const footingOf = ({ move = 'disadvantage' }: Obstruction): number => FOOTING[move].bits;

export function obstructionInWords({ name = 'Obstructed', move = 'disadvantage', ...row }: Obstruction): string {
  const effects = [row.damage && `${row.damage} damage`, FOOTING[move].words].filter(Boolean).join(' and ');
  const unless = row.save ? `, unless a DC ${row.saveDc} ${row.save.toUpperCase()} save succeeds` : '';
  return `${name}: ${effects || 'no effect'}${unless}`;
}

/** The footing for this turn, or a `HAZARD`. */
export const obstructionRoll = defineRoll((dice, table: readonly Obstruction[]) => {
  const [first, second] = [dice.die(10), dice.die(10)];
  const index = table.findIndex((row) => covers(row, first + second));
  const row = table[index];
  dice.say?.(`Obstruction ${first} + ${second} = ${first + second}. ${row ? obstructionInWords(row) : 'Clear'}.`);
  if (!row) return 0;
  return row.save || row.damage ? HAZARD * (index + 1) : footingOf(row);
});

/** What a Move check comes to: a section lost, held or gained. */
export const [FAILS, HOLDS, SURGES] = [0, 1, 2];

const moveCheck = defineRoll((dice, check: Roll, surgeOn: number) => {
  dice.say?.('Move check,');
  const { passed, total } = rollTest(dice, check);
  const result = !passed ? FAILS : total >= surgeOn ? SURGES : HOLDS;
  dice.say?.(['Fails.', 'Keeps pace.', 'Surges.'][result]);
  return result;
});

const standstill = defineRoll((dice) => {
  dice.say?.('Cannot move, and fails the Move check.');
  return FAILS;
});

function moveRoll(rules: ChaseRules, form: Form, footing: number): Roll {
  const ignored = form.has('ignores-difficult-terrain') ? DIFFICULT_TERRAIN : 0;
  const halvings = [DIFFICULT_TERRAIN, STANDING_UP, DRAGGING].filter((bit) => footing & bit & ~ignored).length;
  const speed = footing & STOPPED ? 0 : form.speed / 2 ** halvings;
  if (speed === 0) return standstill();
  const crawling = speed < form.character.speed / 2 ? DISADVANTAGE : 0;
  const dc = moveDc(rules, speed);
  return moveCheck(form.check(RUNNING_SKILLS, dc, edgeOf(footing | crawling)), dc + rules.surgeMargin);
}

/** The rolls that the runners of one side make. */
export class Rolls {
  readonly initiative: OwnRoll;
  readonly dashSave: OwnRoll;
  /** By footing. */
  readonly move: OwnRoll;
  /** The two sides of a grapple or a shove. */
  readonly wrestle: OwnRoll;
  readonly resist: OwnRoll;
  private readonly strikesByAc = new Map<number, OwnRoll>();

  constructor(
    private readonly party: Party,
    rules: ChaseRules,
  ) {
    this.initiative = party.ownRoll((form) => form.initiative());
    this.dashSave = party.ownRoll((form) => form.save('con', rules.dashSaveDc));
    this.move = party.ownRoll((form, footing) => moveRoll(rules, form, footing), HAZARD);
    this.wrestle = party.ownRoll((form) => form.check('athletics'));
    this.resist = party.ownRoll((form) => form.check(RUNNING_SKILLS));
  }

  /** An attack and its damage, by advantage and disadvantage. */
  strikesAt(ac: number): OwnRoll {
    const strikes =
      this.strikesByAc.get(ac) ?? this.party.ownRoll((form, edge) => attackWithDamage(form, ac, edgeOf(edge)), 4);
    this.strikesByAc.set(ac, strikes);
    return strikes;
  }

  saveAgainst({ save, saveDc = 0 }: Obstruction): OwnRoll | undefined {
    return save && this.party.ownRoll((form) => form.save(save, saveDc));
  }
}

/** 1 for a success. */
const successIn = defineRoll((dice, check: Roll) => {
  const { passed } = rollTest(dice, check);
  dice.say?.(passed ? 'A success.' : 'A failure.');
  return +passed;
});

export const challengeRoll = (party: Party, rules: ChaseRules, skills: readonly Skill[], helped: boolean): OwnRoll =>
  party.ownRoll((form) => successIn(form.check(skills, moveDc(rules, form.speed), { advantage: helped })));

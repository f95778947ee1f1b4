import { defineRoll, type Roll } from '../../dice/roll.js';
import { damage } from '../../dice/total.js';
import { attackWithDamage } from '../../dnd/attack.js';
import type { Skill } from '../../dnd/character.js';
import type { OwnRoll } from '../../dnd/creature.js';
import { passed, rollTest } from '../../dnd/d20.js';
import type { Form } from '../../dnd/form.js';
import type { Party } from '../../dnd/party.js';
import type { Runner } from './runner.js';
import { hazardDiceAt, type StampedeRules } from './settings.js';

const NIMBLE_OR_STRONG: readonly Skill[] = ['acrobatics', 'athletics'];

/** 1 for a failure, so that what follows from it can be reckoned without a branch. */
const failure = defineRoll((dice, test: Roll, ifPassed: string, ifFailed: string) => {
  const success = passed(dice.roll(test));
  dice.say?.(success ? ifPassed : ifFailed);
  return +!success;
});

const HELPED = 1;
const WINDED = 2;

/** An ability check, with a table for each way that Help and the slope can bear on it. */
export class Check {
  private readonly roll: OwnRoll;

  constructor(party: Party, build: (form: Form, advantage: boolean, disadvantage: boolean) => Roll) {
    this.roll = party.ownRoll((form, bits) => build(form, (bits & HELPED) !== 0, (bits & WINDED) !== 0), 4);
  }

  /** Rolls it, using up any Help, and returns 1 for a failure and 0 for a success. */
  failures(runner: Runner, winded: boolean): number {
    const variant = variantFor(runner, winded);
    runner.helped = false;
    return runner.pc.roll(this.roll, variant);
  }

  chance(runner: Runner, winded: boolean): number {
    return 1 - runner.pc.table(this.roll, variantFor(runner, winded)).average;
  }
}

const variantFor = ({ helped }: Runner, winded: boolean) => (helped === true ? HELPED : 0) | (winded ? WINDED : 0);

/** The damage taken. */
const weatherHazard = defineRoll((dice, save: Roll, dangerousUpTo: number, setback: Roll, dangerous: Roll) => {
  const { passed, total } = rollTest(dice, save);
  dice.say?.(passed ? 'Unhurt' : total <= dangerousUpTo ? 'Dangerous,' : 'A setback,');
  return passed ? 0 : dice.roll(total <= dangerousUpTo ? dangerous : setback);
});

function hazardRoll(form: Form, rules: StampedeRules, stuck: boolean): Roll {
  const { dangerousUpTo, setbackUpTo, readOn } = rules.hazard;
  const { setback, dangerous } = hazardDiceAt(rules, form.character.level);
  const dc = Math.max(dangerousUpTo, setbackUpTo) + 1;
  const save = form.save('dex', dc, { disadvantage: stuck, dieAlone: readOn === 'die' });
  return weatherHazard(save, dangerousUpTo, damage(setback), damage(dangerous));
}

/** One die, which a replay tells after `what`. */
export const die = defineRoll((dice, sides: number, what: string) => {
  const face = dice.die(sides);
  dice.say?.(`${what}: ${face} on a d${sides}`);
  return face;
});

export function stampedeRolls(party: Party, rules: StampedeRules) {
  const { dcs } = rules;
  const check = (skills: Skill | readonly Skill[], dc: number, ifPassed: string, ifFailed: string) =>
    new Check(party, (form, advantage, disadvantage) =>
      failure(form.check(skills, dc, { advantage, disadvantage }), ifPassed, ifFailed),
    );
  const endure = (dc: number) => party.ownRoll((form) => failure(form.save('con', dc), 'Bears it', 'Tires'));
  const attack = (disadvantage: boolean) =>
    party.ownRoll((form) => attackWithDamage(form, rules.herd.ac, { disadvantage }));
  return {
    initiative: party.ownRoll((form) => form.initiative()),
    visibility: check('perception', dcs.visibility, 'Sees the way', 'Speed halved'),
    obstacle: check(NIMBLE_OR_STRONG, dcs.obstacle, 'Gets past', 'Speed halved'),
    trip: check('acrobatics', dcs.trip, 'Stays up', 'Falls prone'),
    hole: check('acrobatics', dcs.hole, 'Steps over it', 'Stuck'),
    slope: check('athletics', dcs.slope, 'Climbs well', 'Acts at disadvantage'),
    barrier: check(NIMBLE_OR_STRONG, dcs.barrier, 'Clears it', `Loses the ${rules.barrierCosts}`),
    getFree: check(NIMBLE_OR_STRONG, dcs.hole, 'Gets free', 'Still stuck'),
    calm: new Check(party, (form, helped, disadvantage) => {
      const advantage = helped || form.has('speaks-with-animals');
      const test = form.check('animalHandling', rules.calm.dc, { advantage, disadvantage });
      return failure(test, 'The herd listens', 'The herd pays no heed');
    }),
    hazard: party.ownRoll((form) => hazardRoll(form, rules, false)),
    hazardWhileStuck: party.ownRoll((form) => hazardRoll(form, rules, true)),
    sprint: endure(dcs.sprint),
    dash: endure(rules.dashes.saveDc),
    attack: attack(false),
    hinderedAttack: attack(true),
    trample: damage(rules.trampleDamage),
  };
}

export type StampedeRolls = ReturnType<typeof stampedeRolls>;

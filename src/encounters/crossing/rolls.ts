import { plus } from '../../dice/expression.js';
import { defineRoll, type Roll } from '../../dice/roll.js';
import { damage } from '../../dice/total.js';
import { d20Test, plainTest, rollTest } from '../../dnd/d20.js';
import { countAndDamage } from '../../dnd/lineup.js';
import type { Party } from '../../dnd/party.js';
import type { CrossingRules, RidingRules } from './settings.js';

/** Counts 1 for a failed check. */
const ride = defineRoll((dice, check: Roll, thrownOn: number, fall: Roll) => {
  const { passed, total } = rollTest(dice, check);
  const thrown = total <= thrownOn;
  if (thrown || !passed) dice.say?.(thrown ? 'Thrown,' : 'The horse balks.');
  return countAndDamage(passed ? 0 : 1, thrown ? dice.roll(fall) : 0);
});

const leadPackHorse = defineRoll((dice, check: Roll) => {
  const { passed } = rollTest(dice, check);
  if (!passed) dice.say?.('It balks.');
  return countAndDamage(passed ? 0 : 1);
});

export const ridingRolls = (party: Party, { dc, thrownMargin, fallDamage, packDisadvantage }: RidingRules) => ({
  ride: party.ownRoll((form) => ride(form.check('animalHandling', dc), dc - thrownMargin, damage(fallDamage))),
  leadPackHorse: party.ownRoll((form) =>
    leadPackHorse(
      form.check('animalHandling', dc, { name: 'Animal Handling for a pack horse', disadvantage: packDisadvantage }),
    ),
  ),
});

const weatherMelee = defineRoll((dice, save: Roll, blow: Roll, halves: boolean) => {
  if (rollTest(dice, save).passed) return countAndDamage(0);
  dice.say?.('Struck,');
  const dealt = dice.roll(blow);
  if (halves) dice.say?.(`halved to ${dealt >> 1}`);
  return countAndDamage(0, halves ? dealt >> 1 : dealt);
});

/** Counts what an attack adds to Break Free. */
const strike = defineRoll((dice, attack: Roll, bonus: number, criticalFactor: number, fumblePenalty: number) => {
  const { passed, natural1, natural20 } = rollTest(dice, attack);
  const gain = natural1 ? -fumblePenalty : natural20 ? bonus * criticalFactor : passed ? bonus : 0;
  dice.say?.(natural1 ? 'A natural 1' : natural20 ? 'A natural 20' : passed ? 'A hit' : 'A miss');
  if (gain !== 0) dice.say?.(`(Break Free${plus(gain)})`);
  return countAndDamage(gain);
});

export function fightRolls(party: Party, rules: CrossingRules['engulfed'], quiet: boolean) {
  const save = (dodging: boolean) =>
    party.ownRoll((form) =>
      weatherMelee(
        form.save(['str', 'dex'], rules.saveDc, { advantage: dodging, stepBetter: quiet }),
        damage(rules.damage),
        form.has('halves-fight-damage'),
      ),
    );
  const attack = (stance: 'reins' | 'free') =>
    party.ownRoll((form) =>
      strike(
        form.attack(rules.ac, { disadvantage: stance === 'reins', stepBetter: quiet }),
        rules[stance].bonus,
        rules[stance].criticalFactor,
        rules.fumblePenalty,
      ),
    );
  return {
    dodgingSave: save(true),
    openSave: save(false),
    reinsAttack: attack('reins'),
    freeAttack: attack('free'),
    breakFree: d20Test(plainTest({ name: 'The party rolls to Break Free:', kind: 'check', stepBetter: quiet })),
  };
}

export type RidingRolls = ReturnType<typeof ridingRolls>;
export type FightRolls = ReturnType<typeof fightRolls>;

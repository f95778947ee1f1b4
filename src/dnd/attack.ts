import { defineRoll, type Roll } from '../dice/roll.js';
import { damage } from '../dice/total.js';
import { rollTest } from './d20.js';
import type { Circumstances, Form } from './form.js';

const strike = defineRoll((dice, attack: Roll, hit: Roll, criticalHit: Roll) => {
  const { passed, natural20 } = rollTest(dice, attack);
  dice.say?.(natural20 ? 'A critical hit,' : passed ? 'A hit,' : 'A miss');
  return passed ? dice.roll(natural20 ? criticalHit : hit) : 0;
});

/** One attack with a creature's own weapon or cantrip. Its value is the damage dealt: 0 on a miss. */
export const attackWithDamage = (form: Form, ac: number, circumstances?: Circumstances): Roll =>
  strike(form.attack(ac, circumstances), damage(form.character.damage), damage(form.character.damage, true));

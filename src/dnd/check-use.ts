import { IllegalMove } from '../base/errors.js';
import type { Creature } from './creature.js';
import type { Usable } from './holding.js';

/** Refuses a use of a feature that the rules do not allow. `on` gives its targets' places in the user's party. */
export function checkUse(user: Creature, held: Usable, on: readonly number[]): void {
  if (!user.conscious) refuse(user, `is down, and cannot use ${held.name}`);
  if (!held.canPay(user)) refuse(user, `has nothing left to spend on ${held.name}`);
  if (!(on.length >= 1 && on.length <= (held.use.targets ?? 1))) refuseOn(user, held, `${on.length} creatures`);
  for (let place = 0; place < on.length; place++) {
    const target = user.party.members[on[place]];
    if (target === undefined || (place > 0 && on.indexOf(on[place]) < place)) refuseOn(user, held, `the indices ${on}`);
    if (!held.reaches(user, target)) refuseTarget(user, held, target);
  }
}

function refuseTarget(user: Creature, held: Usable, target: Creature): never {
  if (target === user || held.use.range === undefined) refuseOn(user, held, target.name);
  refuseOn(user, held, `${target.name}, who is ${target.lost ? 'lost' : 'out of range'}`);
}

function refuseOn(user: Creature, { name }: Usable, whom: string): never {
  refuse(user, `cannot use ${name} on ${whom}`);
}

function refuse({ name }: Creature, why: string): never {
  throw new IllegalMove(`${name} ${why}.`);
}

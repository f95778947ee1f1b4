import type { ChasePc, Pursuer } from './runner-views.js';

export interface TargetedAction {
  readonly kind: 'attack' | 'grapple' | 'shove' | 'help';
  readonly target: Pursuer | ChasePc;
}

/** What a PC does with its action in a chase area. */
export type ChaseAction = 'dash' | 'dodge' | 'none' | TargetedAction;

/** The Attack action. Once the target is out, any further attacks go to the easiest pursuer in reach. */
export const attack = (target: Pursuer): ChaseAction => ({ kind: 'attack', target });
/** Holds a pursuer in the same section, so that it fails its next Move check. */
export const grapple = (target: Pursuer): ChaseAction => ({ kind: 'grapple', target });
/** Knocks a pursuer in the same section prone. */
export const shove = (target: Pursuer): ChaseAction => ({ kind: 'shove', target });
/** In the same section: advantage on an ally's next Move check, or on the next attack at a pursuer. */
export const help = (target: ChasePc | Pursuer): ChaseAction => ({ kind: 'help', target });

/** A standing order, for every turn that `turn` does not decide. Nobody Dashes by routine at speed 0. */
export type Routine = 'dash' | 'dash-while-fresh' | 'none';

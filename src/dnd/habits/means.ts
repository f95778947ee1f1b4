// Habits choose among a party's features by what each does and never by its name, so homebrew is used too.

import type { Creature } from '../creature.js';
import type { Use } from '../effects.js';
import type { Activation } from '../feature.js';
import type { Usable } from '../holding.js';
import { creatureOf, type PcView } from '../pc-view.js';

export type Takes = Activation['takes'];

/** A PC's action, or its bonus action. */
export interface Turn {
  readonly user: PcView;
  readonly takes: Takes;
}

/** Whether a PC is worth helping now. The dead and the left behind never are. */
export type Wanted = (pc: PcView) => boolean;

export const anyone: Wanted = () => true;
export const NOTHING_CHOSEN: readonly Use[] = [];

/** A PC that a means could be used on, and that use, made once. */
export interface Target {
  readonly view: PcView;
  readonly pc: Creature;
  readonly use: Use;
}

/** One PC's way to use one feature. `chosen` is always the uses that are decided on, and not yet carried out. */
export class Means {
  readonly use: Activation;
  readonly takes: Takes;
  /** The mean hit points that it restores. */
  readonly healing: number;
  /** Those that it may ever reach. A habit may put them in order, or drop some. */
  targets: readonly Target[];
  /** Its user's next best. V8 follows links faster than it indexes arrays. */
  next: Means | undefined = undefined;

  constructor(
    readonly user: Creature,
    readonly held: Usable,
    pcs: readonly PcView[],
  ) {
    const { takes, range, alliesOnly } = held.use;
    this.use = held.use;
    this.takes = takes;
    this.healing = held.healing?.average ?? 0;
    this.targets = pcs
      .filter(({ index }) => (index === user.index ? !alliesOnly : range !== undefined))
      .map((view) => ({ view, pc: creatureOf(view), use: { by: user.index, feature: held.name, on: [view.index] } }));
  }

  /** Whether it can be paid for, and breaks no concentration. */
  isReady(chosen: readonly Use[]): boolean {
    const { user, held } = this;
    const isOpen = !held.isSpent && (user.concentratesOn === 0 || this.use.concentration !== true);
    return (isOpen || held.isFreeAgain(user)) && user.hp > 0 && (chosen.length === 0 || this.goesWith(chosen));
  }

  private goesWith(chosen: readonly Use[]): boolean {
    const { user, held } = this;
    let promised = 0;
    for (let i = 0; i < chosen.length; i++) {
      const other = chosen[i].by === user.index ? user.party.effects.find(user.index, chosen[i].feature) : undefined;
      if (other === undefined) continue;
      if (this.use.concentration === true && other.use.concentration === true) return false;
      promised += +(other.pool === held.pool);
    }
    return held.pool === undefined || promised === 0 || held.pool.left > promised;
  }
}

/** Each PC's means that `score` puts above 0. */
export class Ranking {
  /** The turns that any of them take, with bonus actions first, as they cost a PC less. */
  readonly turns: readonly Turn[];
  private readonly best: (Means | undefined)[] = [];

  constructor(pcs: readonly PcView[], score: (means: Means) => number) {
    const ranked = pcs.map(creatureOf).map((user) =>
      user.party.effects
        .usablesOf(user)
        .map((held) => new Means(user, held, pcs))
        .map((means) => ({ means, worth: score(means) }))
        .filter(({ worth }) => worth > 0)
        .sort((a, b) => b.worth - a.worth)
        .map(({ means }) => means),
    );
    for (const own of ranked) {
      this.best.push(own.at(0));
      for (const [place, means] of own.entries()) means.next = own.at(place + 1);
    }
    this.turns = (['bonus-action', 'action'] as const).flatMap((takes) =>
      pcs.filter((_, i) => ranked[i].some((means) => means.takes === takes)).map((user) => ({ user, takes })),
    );
  }

  /** The rest follow by `next`. */
  bestOf({ index }: PcView): Means | undefined {
    return this.best[index];
  }
}

export function isUsedOn({ by, on }: Use, { index }: Creature): boolean {
  if (on === undefined) return by === index;
  for (let i = 0; i < on.length; i++) if (on[i] === index) return true;
  return false;
}

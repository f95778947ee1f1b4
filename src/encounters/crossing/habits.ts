import { damage } from '../../dice/total.js';
import type { Use } from '../../dnd/effects.js';
import { Buffs, Healing, type Needs, perView, type Turn } from '../../dnd/habits/index.js';
import type { CrossingDecisions, CrossingView } from './view.js';

/** Ten hit points fewer make a PC as needy as a bonus that is one lower. */
const HP_A_POINT = 10;

const RIDING: Needs = {
  tests: [{ kind: 'check', ability: 'wis', skill: 'animalHandling' }],
  neediness: ({ skills, currentHp }) => -skills.animalHandling - currentHp / HP_A_POINT,
};

const FIGHTING: Needs = {
  tests: [{ kind: 'save', ability: 'str' }, { kind: 'save', ability: 'dex' }, { kind: 'attack' }],
  neediness: ({ saves, currentHp }) => -Math.max(saves.str, saves.dex) - currentHp / HP_A_POINT,
};

/** How a seasoned party spends its actions on a crossing. */
class Habits {
  private readonly healing: Healing;
  private readonly riding: Buffs;
  private readonly fighting: Buffs;
  /** A PC with no more hit points than this could be dropped by a fall and a blow. */
  private readonly frail: number;
  private readonly size: number;
  /** The uses that are being chosen, and the turn that each takes. */
  private uses: Use[] = [];
  private taken: Turn[] = [];

  constructor(private readonly view: CrossingView) {
    const { pcs, rules } = view;
    this.size = pcs.length;
    this.healing = new Healing(pcs);
    this.riding = new Buffs(pcs, RIDING);
    this.fighting = new Buffs(pcs, { ...FIGHTING, fighting: true });
    this.frail = damage(rules.gallop.fallDamage).average + damage(rules.engulfed.damage).average;
  }

  act(): readonly Use[] | undefined {
    const { view } = this;
    if (this.uses.length > 0) {
      this.uses = [];
      this.taken = [];
    }
    const hurt = view.leastHp <= this.frail || view.conscious < this.size;
    if (view.engulfed) {
      // A fight that is quiet, or already going well, is not worth a slot while everyone is sound.
      if (hurt || (!view.quiet && view.successes === 0)) this.buff(this.fighting);
    } else {
      if (hurt) this.heal();
      // A buff for riding costs its user a stance if a fight comes, so it waits until the party is pressed.
      if (hurt || 2 * view.pursuit >= view.rules.pursuit.caughtAt) this.buff(this.riding);
    }
    return this.uses.length > 0 ? this.uses : undefined;
  }

  prepare(): Use[] {
    return this.riding.prepare(new Buffs(this.view.pcs, FIGHTING).prepare());
  }

  private heal(): void {
    const { healing, frail, uses } = this;
    for (let i = 0; i < healing.turns.length; i++) {
      const turn = healing.turns[i];
      this.take(turn, healing.choose(turn.user, turn.takes, frail, uses));
    }
  }

  private buff(buffs: Buffs): void {
    for (let i = 0; i < buffs.turns.length; i++) {
      const turn = buffs.turns[i];
      const use = buffs.choose(turn.user, turn.takes, this.uses);
      if (use !== undefined && this.isOpen(turn)) this.take(turn, use);
    }
  }

  private isOpen({ user, takes }: Turn): boolean {
    const { taken } = this;
    for (let i = 0; i < taken.length; i++) if (taken[i].user === user && taken[i].takes === takes) return false;
    return this.view.hasLeft(user, takes);
  }

  private take(turn: Turn, use: Use | undefined): void {
    if (use === undefined) return;
    this.uses.push(use);
    this.taken.push(turn);
  }
}

const habitsOf = perView((view: CrossingView) => new Habits(view));

export const crossingHabits: Partial<CrossingDecisions> = {
  act: (view) => habitsOf(view).act(),
  prepare: (view) => habitsOf(view).prepare(),
};

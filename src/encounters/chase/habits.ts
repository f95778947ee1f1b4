import { damage } from '../../dice/total.js';
import { type Character, SKILL_ABILITY, type Skill } from '../../dnd/character.js';
import type { Use } from '../../dnd/effects.js';
import { BonusDashes, Buffs, Healing, perView } from '../../dnd/habits/index.js';
import { RUNNING_SKILLS } from './rolls.js';
import { meanBlow } from './runner.js';
import { moveDc } from './settings.js';
import type { ChaseDecisions, ChaseView } from './view.js';

/** A PC is healed once this many of the hardest blows would drop it. */
const BLOWS_TO_SPARE = 3;
/** From this section back, a PC keeps its action for running. */
const STRAGGLING = 3;

/** Spends features in the order that keeps a PC in the chase: on hit points, on Dashes, and then on checks. */
class Habits {
  private readonly healing: Healing;
  private readonly dashes: BonusDashes;
  /** By area. */
  private readonly buffs: readonly Buffs[];
  private readonly isLast: readonly boolean[];
  private readonly healAt: number;
  /** By PC: whether it has any use for a feature besides healing. */
  private readonly gifted: readonly boolean[];

  constructor(view: ChaseView) {
    const { pursuers, route, rules } = view;
    // V8 reads a frozen list slowly.
    const pcs = [...view.pcs];
    const buffsFor = (skills: readonly Skill[]) =>
      new Buffs(pcs, {
        tests: skills.map((skill) => ({ kind: 'check', ability: SKILL_ABILITY[skill], skill })),
        speed: true,
        traits: pursuers.length > 0 ? ['halves-weapon-damage'] : [],
        // Even a rage that lapses has given one round of advantage.
        fighting: true,
        neediness: (pc: Character) => moveDc(rules, pc.speed) - Math.max(...skills.map((skill) => pc.skills[skill])),
      });
    const running = buffsFor(RUNNING_SKILLS);
    const blows = [
      ...pursuers.map(({ character }) => meanBlow(character)),
      ...route.flatMap(({ obstructions }) => obstructions.map((row) => damage(row.damage ?? '0').average)),
    ];
    this.healing = new Healing(pcs);
    this.dashes = new BonusDashes(pcs);
    this.buffs = route.map(({ type, skills }) => (type === 'chase' ? running : buffsFor(skills)));
    this.isLast = route.map(({ next, index }) => index > 0 && next.length === 0);
    this.healAt = Math.floor(BLOWS_TO_SPARE * Math.max(0, ...blows));
    const users = new Set([this.dashes, ...this.buffs].flatMap(({ turns }) => turns.map(({ user }) => user)));
    this.gifted = pcs.map((pc) => users.has(pc));
  }

  prepare(): Use[] {
    return this.buffs[0].prepare();
  }

  act(view: ChaseView): readonly Use[] | undefined {
    const { pc } = view;
    const heals = view.lowestHp <= this.healAt;
    if (!heals && this.gifted[pc.index] === false) return undefined;
    const { area, pursuersLeft } = view;
    const buffs = this.buffs[area.index];
    const wouldDash =
      area.type === 'chase' && pc.freeDashes > 0 && (pursuersLeft > 0 || area.rounds === 0 || pc.section > 0);
    const heal = heals ? this.healing.choose(pc, 'bonus-action', this.healAt) : undefined;
    const dash = heal === undefined && wouldDash ? this.dashes.choose(pc) : undefined;
    const bonus = heal ?? dash ?? buffs.choose(pc, 'bonus-action');
    const chosen = bonus && [bonus];
    if (dash === undefined && (wouldDash || pc.section >= STRAGGLING)) return chosen;
    // In the last race, a buff has too little time to repay an action that could go on the pursuers.
    const tooLate = area.type === 'chase' && pursuersLeft > 0 && this.isLast[area.index];
    const action =
      (heals ? this.healing.choose(pc, 'action', this.healAt, chosen) : undefined) ??
      (tooLate ? undefined : buffs.choose(pc, 'action', chosen));
    if (action === undefined) return chosen;
    return bonus === undefined ? [action] : [bonus, action];
  }
}

const habitsOf = perView((view: ChaseView) => new Habits(view));

export const chaseHabits: Pick<ChaseDecisions, 'act' | 'prepare'> = {
  act: (view) => habitsOf(view).act(view),
  prepare: (view) => habitsOf(view).prepare(),
};

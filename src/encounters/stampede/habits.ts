import type { Character } from '../../dnd/character.js';
import type { Use } from '../../dnd/effects.js';
import { BonusDashes, Buffs, Healing, type Needs, perView } from '../../dnd/habits.js';
import type { PcView } from '../../dnd/pc-view.js';
import type { StampedeDecisions, StampedePc, StampedeView } from './view.js';

const FOOTWORK: Needs['tests'] = [
  { kind: 'check', ability: 'str', skill: 'athletics' },
  { kind: 'check', ability: 'dex', skill: 'acrobatics' },
  { kind: 'save', ability: 'dex' },
];

/** Whoever is slowest and clumsiest decides whether the party escapes. */
const slowness = ({ speed, skills }: Character) => -speed - Math.max(skills.athletics, skills.acrobatics);

/** A PC whose lead would fall below this many of the herd's moves wants more of it. */
const COMFORT = 3;
/** Buffs go up in the opening rounds. One that costs an action repays it only if several more follow. */
const OPENING_ROUNDS = 2;
const PAYBACK_ROUNDS = 3;

/** The party's features, sorted by what each is good for in a stampede. */
class Habits {
  private readonly healing: Healing;
  private readonly dashes: BonusDashes;
  private readonly speed: Buffs;
  private readonly footwork: Buffs;
  private readonly toughness: Buffs;
  private readonly speech: Buffs;
  private readonly aim: Buffs;
  /** By PC: whether it has any feature that takes a bonus action. */
  private readonly quick: readonly boolean[];

  constructor(pcs: readonly StampedePc[]) {
    const inPath = ({ index }: PcView) => pcs[index].inPath;
    const atRisk = ({ index }: PcView) => pcs[index].inPath && pcs[index].toSafety > 0;
    this.healing = new Healing(pcs, inPath);
    this.dashes = new BonusDashes(pcs);
    this.speed = new Buffs(pcs, { speed: true, neediness: slowness }, inPath);
    this.footwork = new Buffs(pcs, { tests: FOOTWORK, neediness: slowness }, atRisk);
    this.toughness = new Buffs(pcs, { traits: ['halves-weapon-damage'], fighting: true }, inPath);
    this.speech = new Buffs(pcs, { traits: ['speaks-with-animals'] }, inPath);
    this.aim = new Buffs(pcs, { tests: [{ kind: 'attack' }] }, ({ index }) => pcs[index].routine === 'attack');
    this.quick = pcs.map(({ usable }) => usable.some(({ use }) => use?.takes === 'bonus-action'));
  }

  prepare(): Use[] {
    return this.footwork.prepare(this.speech.prepare(this.speed.prepare()));
  }

  act(view: StampedeView): Use | undefined {
    const { me } = view;
    const anyoneDown = view.conscious < this.quick.length;
    const bonus = this.quick[me.index] === true && me.hasBonusAction ? this.bonusAction(view, anyoneDown) : undefined;
    if (bonus !== undefined) return bonus;
    return anyoneDown || view.round <= OPENING_ROUNDS ? this.action(view, anyoneDown) : undefined;
  }

  private bonusAction({ me, rules, round }: StampedeView, anyoneDown: boolean): Use | undefined {
    const revival = anyoneDown ? this.healing.choose(me, 'bonus-action', 0) : undefined;
    if (revival !== undefined) return revival;
    const { lead } = me;
    const stride = me.speedNow * (me.routine === 'dash' ? 2 : 1);
    const pressed = lead + stride < COMFORT * rules.herdSpeed && me.toSafety > stride;
    const dash = pressed && stride > 0 && me.freeDashes > 1 ? this.dashes.choose(me) : undefined;
    if (dash !== undefined) return dash;
    // A rage lapses in a round without a blow, so it is of use only under the herd.
    const rage = lead < 0 ? this.toughness.choose(me, 'bonus-action') : undefined;
    if (rage !== undefined) return rage;
    const mending = 2 * me.hp <= me.maxHp ? this.healing.choose(me, 'bonus-action', me.hp) : undefined;
    return mending ?? (round <= OPENING_ROUNDS ? this.footwork.choose(me, 'bonus-action') : undefined);
  }

  /** An action is worth a Dash or a streak, so it goes on a feature only to wake an ally, or when it can be spared. */
  private action({ me, rules, round }: StampedeView, anyoneDown: boolean): Use | undefined {
    if (me.actionsLeft === 0 || me.stuck || me.streak > 0) return undefined;
    const revival = anyoneDown ? this.healing.choose(me, 'action', 0) : undefined;
    if (revival !== undefined) return revival;
    const repays = round <= OPENING_ROUNDS && round + PAYBACK_ROUNDS <= rules.rounds && !rules.aside.allowed;
    if (!repays || me.lead + me.movement < rules.herdSpeed + me.speed / 2) return undefined;
    return (me.routine === 'dash' ? this.speed : me.routine === 'calm' ? this.speech : this.aim).choose(me, 'action');
  }
}

const habitsOf = perView((pcs: readonly StampedePc[]) => new Habits(pcs));

export const stampedeHabits: Partial<StampedeDecisions> = {
  prepare: ({ pcs }) => habitsOf(pcs).prepare(),
  act: (view) => habitsOf(view.pcs).act(view),
};

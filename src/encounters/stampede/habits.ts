import type { Character } from '../../dnd/character.js';
import type { Use } from '../../dnd/effects.js';
import { BonusDashes, Buffs, Healing, type Needs, perView } from '../../dnd/habits/index.js';
import type { PcView } from '../../dnd/pc-view.js';
import { CARRY_ON, type StampedeDecisions, type StampedePc, type StampedeView } from './view.js';

const FOOTWORK: Needs['tests'] = [
  { kind: 'check', ability: 'str', skill: 'athletics' },
  { kind: 'check', ability: 'dex', skill: 'acrobatics' },
  { kind: 'save', ability: 'dex' },
];

/** Whoever is slowest and clumsiest decides whether the party escapes. */
const slowness = ({ speed, skills }: Character) => -speed - Math.max(skills.athletics, skills.acrobatics);

/** A PC whose lead would fall below this many of the herd's moves wants more of it. */
const COMFORT = 3;
/** Buffs go up in the first round. One that costs an action repays it only if this many more follow. */
const PAYBACK_ROUNDS = 3;

/** Whether a further Dash is wanted, and would be neither wasted nor tiring. */
function isPressed({ me, rules }: StampedeView): boolean {
  const stride = me.speedNow * (me.routine === 'dash' ? 2 : 1);
  return me.lead + stride < COMFORT * rules.herdSpeed && me.toSafety > stride && stride > 0 && me.freeDashes > 1;
}

/** The party's features, sorted by what each is good for in a stampede. */
class Habits {
  private readonly healing: Healing;
  private readonly dashes: BonusDashes;
  private readonly speed: Buffs;
  private readonly footwork: Buffs;
  private readonly toughness: Buffs;
  private readonly speech: Buffs;
  private readonly aim: Buffs;
  private readonly size: number;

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
    this.size = pcs.length;
  }

  prepare(): Use[] {
    return this.footwork.prepare(this.speech.prepare(this.speed.prepare()));
  }

  act(view: StampedeView): Use | typeof CARRY_ON | undefined {
    const { me } = view;
    const anyoneDown = view.conscious < this.size;
    const bonus = me.hasBonusAction ? this.bonusAction(view, anyoneDown) : undefined;
    const use = bonus ?? (anyoneDown || view.round === 1 ? this.action(view, anyoneDown) : undefined);
    // One who has spent its bonus action may have the same use for the next.
    return use ?? (me.hasBonusAction ? CARRY_ON : undefined);
  }

  private bonusAction(view: StampedeView, anyoneDown: boolean): Use | undefined {
    const { me } = view;
    const revival = anyoneDown ? this.healing.choose(me, 'bonus-action', 0) : undefined;
    if (revival !== undefined) return revival;
    const dash = this.dashes.choose(me);
    if (dash !== undefined && isPressed(view)) return dash;
    // A rage lapses in a round without a blow, so it is of use only under the herd.
    const rage = me.lead < 0 ? this.toughness.choose(me, 'bonus-action') : undefined;
    if (rage !== undefined) return rage;
    const mending = 2 * me.hp <= me.maxHp ? this.healing.choose(me, 'bonus-action', me.hp) : undefined;
    return mending ?? (view.round === 1 ? this.footwork.choose(me, 'bonus-action') : undefined);
  }

  /** An action is worth a Dash or a streak, so it goes on a feature only to wake an ally, or when it can be spared. */
  private action({ me, rules, round }: StampedeView, anyoneDown: boolean): Use | undefined {
    if (me.actionsLeft === 0 || me.stuck || me.streak > 0) return undefined;
    const revival = anyoneDown ? this.healing.choose(me, 'action', 0) : undefined;
    if (revival !== undefined) return revival;
    const repays = round === 1 && PAYBACK_ROUNDS < rules.rounds && !rules.aside.allowed;
    if (!repays || me.lead + me.movement < rules.herdSpeed + me.speed / 2) return undefined;
    return (me.routine === 'dash' ? this.speed : me.routine === 'calm' ? this.speech : this.aim).choose(me, 'action');
  }
}

const habitsOf = perView((pcs: readonly StampedePc[]) => new Habits(pcs));

export const stampedeHabits: Partial<StampedeDecisions> = {
  prepare: ({ pcs }) => habitsOf(pcs).prepare(),
  act: (view) => habitsOf(view.pcs).act(view),
};

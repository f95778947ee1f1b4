import {
  type Character,
  type CrossingRules,
  type CrossingView,
  damage,
  type Stance,
  standardStance,
} from 'outrun-sim/kit';
import { attackGain, meleeDamage } from './odds.js';

/** A PC is sheltered once this many blows would drop it. */
const BLOWS = 3;

/** Picks stances that keep the wounded among the holders, who dodge. */
export class Shelter {
  private readonly wounded: number;
  /** For each PC: what it adds to Break Free by attacking, and the damage that it is spared by dodging. */
  private readonly gains: Float64Array;
  private readonly spared: Float64Array;

  constructor(
    private readonly rules: CrossingRules,
    party: readonly Character[],
    weight: number,
  ) {
    this.wounded = BLOWS * damage(rules.engulfed.damage).average;
    // No two may tie, or both would take one rank.
    this.gains = Float64Array.from(party, (pc, index) => attackGain(pc, rules, 'free') - index * 1e-9);
    this.spared = Float64Array.from(party, (pc) => weight * (meleeDamage(pc, rules) - meleeDamage(pc, rules, 1)));
  }

  /** The standard pattern, in another order; or nothing, for the standard order, while nobody is wounded. */
  stances(view: CrossingView, leastHp: number): Stance[] | undefined {
    if (leastHp > this.wounded) return undefined;
    const { pcs } = view;
    const keenness = new Array<number>(pcs.length);
    let able = 0;
    for (let i = 0; i < pcs.length; i++) {
      const pc = pcs[i];
      const { hp } = pc;
      const isAble = hp > 0 && view.hasLeft(pc, 'action');
      able += +isAble;
      keenness[i] = isAble ? this.gains[i] - this.spared[i] / hp : Number.NEGATIVE_INFINITY;
    }
    const stances = new Array<Stance>(pcs.length);
    for (let i = 0; i < pcs.length; i++) {
      const own = keenness[i];
      let rank = 0;
      for (let j = 0; j < keenness.length; j++) rank += +(keenness[j] >= own);
      stances[i] = standardStance(rank - 1, able, this.rules);
    }
    return stances;
  }
}

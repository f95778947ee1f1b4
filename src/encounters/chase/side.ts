import type { Party } from '../../dnd/party.js';
import { Rolls } from './rolls.js';
import type { Runner } from './runner.js';
import { type ChaseRules, SECTIONS } from './settings.js';

/** The bits that `crowd` gives each section. */
const FIELD = 6;
const FULL_FIELD = (1 << FIELD) - 1;
const EVERY_SECTION = (1 << (5 * FIELD)) - 1;

/** A target's rank is sections away, then hit points, then list order, in bits from the top. */
const AWAY_SHIFT = 22;
const HP_SHIFT = 8;
const OUT_OF_REACH = FULL_FIELD << AWAY_SHIFT;
/** From each section, a field for each other that says how many sections away it is. */
const SECTIONS_AWAY = Int32Array.from(SECTIONS, (_, from) =>
  SECTIONS.reduce((fields, _, to) => fields | (Math.abs(to - from) << (FIELD * to)), 0),
);

/** The mask for `Side.crowd` of the sections that are wanted. */
export const sectionMask = (wanted: readonly boolean[]): number =>
  wanted.reduce((mask, isWanted, section) => mask | (isWanted ? FULL_FIELD << (FIELD * section) : 0), 0);

/** The PCs or the pursuers, and where on the track they are. */
export class Side {
  readonly runners: Runner[] = [];
  readonly rolls: Rolls;
  /** How many are not out. */
  left = 0;
  /** A bit for each section that any of them has been in. */
  visited = 0;
  /** 1 if any of them has Dashed. */
  dashed = 0;
  /** How many are in each section, in one number, which spares most searches for a target. */
  crowd = 0;
  /** What a runner adds to `crowd`: 1, or 0 on a side too large to count so, which claims every section. */
  private readonly weight: number;

  constructor(
    readonly party: Party,
    readonly arePcs: boolean,
    rules: ChaseRules,
  ) {
    this.rolls = new Rolls(party, rules);
    this.weight = +(party.members.length <= FULL_FIELD);
  }

  /** Whether `crowd` is exact. */
  get counted(): boolean {
    return this.weight === 1;
  }

  get holdsFront(): boolean {
    return this.counted
      ? (this.crowd & FULL_FIELD) !== 0
      : this.runners.some(({ out, section }) => !out && section === 0);
  }

  reset(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].reset();
    this.left = runners.length;
    this.visited = 1;
    this.dashed = 0;
  }

  /** Starts an area with everyone in one section. */
  lineUp(section: number): void {
    const { runners, left } = this;
    for (let i = 0; i < runners.length; i++) runners[i].lineUp(section);
    this.crowd = this.weight === 1 ? left << (FIELD * section) : EVERY_SECTION;
  }

  /** No Move check can be predicted, so this has no branch, even for staying put. */
  place(runner: Runner, to: number): void {
    const { weight } = this;
    const from = runner.section;
    this.crowd = (this.crowd + (weight << (FIELD * to)) - (weight << (FIELD * from))) & EVERY_SECTION;
    this.visited |= 1 << to;
    runner.section = to;
  }

  remove(runner: Runner): void {
    this.crowd = (this.crowd - (this.weight << (FIELD * runner.section))) & EVERY_SECTION;
    this.left--;
    runner.out = true;
  }

  /** Everyone gains a section. None of them is in Front. */
  moveUp(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) {
      if (runners[i].out === false) runners[i].section--;
    }
    this.crowd >>= FIELD * this.weight;
  }

  /** Whether `target`, which is of this side, is in the chase and within reach. */
  canBeHit(target: Runner, attacker: Runner): boolean {
    return target.out === false && ((attacker.reaches[attacker.section] >> (FIELD * target.section)) & 1) === 1;
  }

  /** Of those that `attacker` can reach: the fewest sections away, then the fewest HP, then the first. */
  easiestFor(attacker: Runner): Runner | undefined {
    const inReach = attacker.reaches[attacker.section];
    return (inReach & this.crowd) === 0 ? undefined : this.search(attacker.section, inReach);
  }

  /** The sum of the `blow`s of those `enemies` whose easiest is `target`, which is of this side. */
  threatTo(target: Runner, { runners, crowd }: Side): number {
    if (crowd === 0 || this.search(target.section, FULL_FIELD << (FIELD * target.section)) !== target) return 0;
    let threat = 0;
    for (let i = 0; i < runners.length; i++) {
      const enemy = runners[i];
      if (enemy.out === true || !this.canBeHit(target, enemy)) continue;
      if (enemy.section === target.section || this.easiestFor(enemy) === target) threat += enemy.blow;
    }
    return threat;
  }

  slowestBeside(helper: Runner): Runner | undefined {
    const { runners } = this;
    let slowest: Runner | undefined;
    let worstPace = 1;
    for (let i = 0; i < runners.length; i++) {
      const ally = runners[i];
      if (ally.section !== helper.section || ally === helper || ally.out === true || ally.hasAdvantage) continue;
      const pace = ally.pace(0);
      if (pace >= worstPace) continue;
      slowest = ally;
      worstPace = pace;
    }
    return slowest;
  }

  private search(from: number, inReach: number): Runner | undefined {
    // For each section, how many away it is, or a full field if it is out of reach.
    const away = SECTIONS_AWAY[from] | ~inReach;
    const first = this.runners[0];
    let least = OUT_OF_REACH;
    let runner = first;
    do {
      if (runner.out === false) {
        const { hp, index } = runner.creature;
        const rank = (((away >> (FIELD * runner.section)) & FULL_FIELD) << AWAY_SHIFT) | (hp << HP_SHIFT) | index;
        const gain = (rank - least) | 0;
        least = (least + (gain & (gain >> 31))) | 0;
      }
      runner = runner.nextAlly;
    } while (runner !== first);
    return least < OUT_OF_REACH ? this.runners[least & ((1 << HP_SHIFT) - 1)] : undefined;
  }
}

import type { Party } from '../../dnd/party.js';
import { Rolls } from './rolls.js';
import type { Runner } from './runner.js';
import type { ChaseRules } from './settings.js';

/** Front to Long Range, and the place behind it from which a runner goes out. */
const PLACES = 6;
/** A rank is sections away, then hit points, then list order, in bits from the top. */
const AWAY_SHIFT = 22;
const HP_SHIFT = 8;
const OUT_OF_REACH = 1 << 29;

/** The PCs or the pursuers, and where on the track they are. */
export class Side {
  readonly runners: Runner[] = [];
  readonly rolls: Rolls;
  /** How many are not out. */
  left = 0;
  /** A bit for each section that holds any of them. */
  occupied = 0;
  private readonly counts = new Int32Array(PLACES);

  constructor(
    readonly party: Party,
    readonly arePcs: boolean,
    rules: ChaseRules,
  ) {
    this.rolls = new Rolls(party, rules);
  }

  reset(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].out = false;
    this.left = runners.length;
    this.refreshDashes();
  }

  refreshDashes(): void {
    const { runners } = this;
    for (let i = 0; i < runners.length; i++) runners[i].dashesLeft = runners[i].freeDashes;
  }

  /** Starts an area with everyone in one section. */
  lineUp(section: number): void {
    const { runners, counts } = this;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      runner.section = section;
      runner.footing = runner.successes = 0;
      if (runner.entangled === true) runner.disentangle();
    }
    for (let i = 0; i < PLACES; i++) counts[i] = 0;
    counts[section] = this.left;
    this.occupied = +(this.left > 0) << section;
  }

  /** Most Move checks cannot be predicted, so this has no branch, even for staying put. */
  place(runner: Runner, section: number): void {
    this.vacate(runner.section);
    this.counts[section]++;
    this.occupied |= 1 << section;
    runner.section = section;
  }

  remove(runner: Runner): void {
    this.vacate(runner.section);
    this.left--;
    runner.out = true;
  }

  moveUp(): void {
    const { runners, counts } = this;
    for (let i = 0; i < runners.length; i++) runners[i].section -= +(runners[i].out === false);
    for (let i = 1; i < PLACES; i++) counts[i - 1] = counts[i];
    counts[PLACES - 1] = 0;
    this.occupied >>= 1;
  }

  isInReachOf(attacker: Runner): boolean {
    return (attacker.inReach & this.occupied) !== 0;
  }

  /** Of those in reach, of whom there must be one: the fewest sections away, then the fewest HP, then the first. */
  easiestFor(attacker: Runner): Runner {
    const { runners } = this;
    const { section, inReach } = attacker;
    let least = OUT_OF_REACH;
    for (let i = 0; i < runners.length; i++) {
      const runner = runners[i];
      const gap = runner.section - section;
      const away = (gap ^ (gap >> 31)) - (gap >> 31);
      const unreachable = (~(inReach >> runner.section) & 1) | +(runner.out === true);
      const rank = (-unreachable & OUT_OF_REACH) | (away << AWAY_SHIFT) | (runner.creature.hp << HP_SHIFT) | i;
      const gain = (rank - least) | 0;
      least = (least + (gain & (gain >> 31))) | 0;
    }
    return runners[least & ((1 << HP_SHIFT) - 1)];
  }

  private vacate(section: number): void {
    this.occupied ^= +(--this.counts[section] === 0) << section;
  }
}

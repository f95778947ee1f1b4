import type { Creature } from '../../dnd/creature.js';
import type { Trial } from '../trial.js';
import { Narrator } from './narrator.js';
import { pursuersOf } from './pursuers.js';
import { type Area, routeOf } from './route.js';
import { Runner } from './runner.js';
import { type ChaseRules, feetBehind } from './settings.js';
import { Side } from './side.js';

const LONG_RANGE = 4;
/** Runners in different sections never touch, though Front and Point-Blank both lie at 0 ft. */
const BEYOND_TOUCH = 10;

/** All that changes during a chase: the track, and how far along the route the party is. */
export class ChaseState {
  readonly pcs: Side;
  readonly pursuers: Side;
  readonly route: readonly Area[];
  readonly narrator: Narrator | undefined;
  area: Area;
  /** These four are of the present area. */
  areaRound = 0;
  successes = 0;
  failures = 0;
  areaDone = false;
  pursuerStart = 0;
  /** A bit for each section that a PC has been in. */
  pcSections = 0;
  /** These four are of the PC whose turn it is. */
  acting = 0;
  hasAction = true;
  hasBonusAction = true;
  dashing = false;

  constructor(
    readonly rules: ChaseRules,
    readonly trial: Trial,
  ) {
    const party = trial.party.members;
    const foes = pursuersOf(
      rules,
      party.map((pc) => pc.character),
    );
    this.pcs = new Side(trial.party, true, rules);
    this.pursuers = new Side(trial.enlist(foes.map((foe) => foe.character)), false, rules);
    this.field(this.pcs, this.pursuers, () => false);
    this.field(this.pursuers, this.pcs, ({ index }) => foes[index].reach);
    this.route = routeOf(rules);
    this.area = this.route[0];
    this.narrator = trial.story && new Narrator(trial.story, this);
  }

  /** Whether the last PC or the last pursuer has gone out. */
  get decided(): boolean {
    return this.pcs.left === 0 || (this.pursuers.left === 0 && this.pursuers.runners.length > 0);
  }

  enemiesOf(runner: Runner): Side {
    return runner.side === this.pcs ? this.pursuers : this.pcs;
  }

  /** Takes out a runner that has dropped or died, and says whether it had. */
  outIfDown(runner: Runner): boolean {
    if (runner.creature.hp > 0) return false;
    this.takeOut(runner, 'is out of the chase');
    this.closeUp();
    return true;
  }

  /** The caller closes up afterward. */
  takeOut(runner: Runner, how: string): void {
    const { trial } = this;
    runner.side.remove(runner);
    runner.creature.leftBehind = true;
    if (runner.side === this.pcs && trial.captureRound === 0) trial.captureRound = trial.round;
    this.narrator?.goesOut(runner, how);
    if (this.decided) this.areaDone = true;
  }

  /** The caller closes up afterward. */
  shift(runner: Runner, section: number): void {
    runner.side.place(runner, section);
    this.pcSections |= this.pcs.occupied;
    if (section > LONG_RANGE) this.takeOut(runner, 'falls behind Long Range, and is out of the chase');
  }

  /** Front is never empty. */
  closeUp(): void {
    if (((this.pcs.occupied | this.pursuers.occupied) & 1) === 0) this.moveEveryoneUp();
  }

  private moveEveryoneUp(): void {
    const { pcs, pursuers } = this;
    if (this.decided) return;
    pcs.moveUp();
    pursuers.moveUp();
    this.narrator?.closesUp();
    this.closeUp();
  }

  private field(side: Side, enemies: Side, hasReach: (creature: Creature) => boolean): void {
    const { party, runners } = side;
    runners.push(...party.members.map((one) => new Runner(one, side, hasReach(one), enemies.rolls, this.rules)));
    const feet = feetBehind(this.rules);
    party.spreadOut((a, b) => {
      const from = runners[a.index].section;
      const to = runners[b.index].section;
      return from === to ? 0 : Math.max(BEYOND_TOUCH, Math.abs(feet[from] - feet[to]));
    });
  }
}

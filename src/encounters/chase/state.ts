import { lesser } from '../../base/branchless.js';
import type { Character } from '../../dnd/character.js';
import type { Creature } from '../../dnd/creature.js';
import type { Feature } from '../../dnd/feature.js';
import type { Trial } from '../trial.js';
import { Narrator } from './narrator.js';
import { pursuersOf } from './pursuers.js';
import { type Area, routeOf } from './route.js';
import { Runner } from './runner.js';
import { type ChaseRules, feetBehind } from './settings.js';
import { Side } from './side.js';
import { Track } from './track.js';

/** Runners in different sections never touch, though Front and Point-Blank both lie at 0 ft. */
const BEYOND_TOUCH = 10;

/** The party's strategy decides whether luck is spent, and that must not reach an NPC. */
function withoutReserves(character: Character, known: readonly Feature[]): Character {
  const isReserve = (name: string) => known.some((feature) => feature.name === name && feature.inReserve);
  return { ...character, features: character.features.filter((name) => !isReserve(name)) };
}

/** All that changes during a chase: the track, and how far along the route the party is. */
export class ChaseState {
  readonly pcs: Side;
  readonly pursuers: Side;
  /** The PCs, and then the pursuers. */
  readonly everyone: readonly Runner[];
  readonly track: Track;
  readonly route: readonly Area[];
  readonly narrator: Narrator | undefined;
  area: Area;
  /** These four are of the present area. */
  areaRound = 0;
  successes = 0;
  failures = 0;
  areaDone = false;
  pursuerStart = 0;
  /** These two are of the PC whose turn it is. */
  acting: Runner;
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
    this.pursuers = new Side(
      trial.enlist(foes.map(({ character }) => withoutReserves(character, trial.features))),
      false,
      rules,
    );
    this.field(this.pcs, this.pursuers, () => false);
    this.field(this.pursuers, this.pcs, ({ index }) => foes[index].reach);
    this.everyone = [...this.pcs.runners, ...this.pursuers.runners];
    this.track = new Track(this.pursuers.runners, this.everyone.length);
    [this.acting] = this.pcs.runners;
    this.route = routeOf(rules);
    this.area = this.route[0];
    this.narrator = trial.story && new Narrator(trial.story, this);
  }

  /** Whether the last PC or the last pursuer has gone out. */
  get decided(): boolean {
    return this.pcs.left === 0 || (this.pursuers.left === 0 && this.pursuers.runners.length > 0);
  }

  /** Starts an area. */
  enter(area: Area): void {
    const { pcs, pursuers, pursuerStart } = this;
    this.area = area;
    this.areaRound = this.successes = this.failures = 0;
    this.areaDone = false;
    pcs.lineUp(0);
    pursuers.lineUp(pursuerStart);
    this.track.lineUp(pcs.left, pursuers.left, pursuerStart);
  }

  /** The sum of the `blow`s of the pursuers whose easiest target is `pc`. */
  threatTo(pc: Runner): number {
    const { track, pcs } = this;
    const { runners, left } = this.pursuers;
    if (left === 0 || track.weakestOf(pcs.runners, pc.lane, pc.section) !== pc) return 0;
    let threat = 0;
    for (let i = 0; i < runners.length; i++) {
      const foe = runners[i];
      if (foe.out === true) continue;
      const nearest = track.nearestTo(foe);
      const isTorn = (nearest & (nearest - 1)) !== 0;
      const picksIt = isTorn ? +(track.easiestTargetOf(foe) === pc) : (nearest >> pc.section) & 1;
      threat += foe.blow & (0 - picksIt);
    }
    return threat;
  }

  /** For a runner that may have lost hit points. One that has dropped or died is taken out. */
  afterHarm(runner: Runner): void {
    const { hp } = runner.creature;
    if (hp > 0) {
      this.track.noteWeakness(runner);
      runner.side.lowestHp = lesser(runner.side.lowestHp, hp);
    } else {
      this.takeOut(runner, 'is out of the chase');
      this.closeUp();
    }
  }

  /** The caller closes up afterward. */
  takeOut(runner: Runner, how: string): void {
    const { trial } = this;
    this.track.remove(runner);
    runner.side.left--;
    runner.out = true;
    runner.creature.leftBehind = true;
    if (runner.side === this.pcs && trial.captureRound === 0) trial.captureRound = trial.round;
    this.narrator?.goesOut(runner, how);
    if (this.decided) this.areaDone = true;
  }

  /** Front is never empty. */
  closeUp(): void {
    while (this.track.frontIsEmpty && !this.decided) {
      this.track.moveUp(this.everyone);
      this.narrator?.closesUp();
    }
  }

  private field(side: Side, enemies: Side, hasReach: (creature: Creature) => boolean): void {
    const { party, runners } = side;
    const surroundings = { rules: this.rules, trial: this.trial, side, enemies };
    runners.push(...party.members.map((member) => new Runner(member, hasReach(member), surroundings)));
    const feet = feetBehind(this.rules);
    party.spreadOut((a, b) => {
      const from = runners[a.index].section;
      const to = runners[b.index].section;
      return from === to ? 0 : Math.max(BEYOND_TOUCH, Math.abs(feet[from] - feet[to]));
    });
  }
}

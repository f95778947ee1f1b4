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
  acting = 0;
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
    this.route = routeOf(rules);
    this.area = this.route[0];
    this.narrator = trial.story && new Narrator(trial.story, this);
  }

  /** Whether the last PC or the last pursuer has gone out. */
  get decided(): boolean {
    return this.pcs.left === 0 || (this.pursuers.left === 0 && this.pursuers.runners.length > 0);
  }

  get frontIsEmpty(): boolean {
    return !this.pcs.holdsFront && !this.pursuers.holdsFront;
  }

  /** Takes out a runner that has dropped or died. */
  outIfDown(runner: Runner): void {
    if (runner.creature.hp > 0) return;
    this.takeOut(runner, 'is out of the chase');
    this.closeUp();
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

  /** Front is never empty. */
  closeUp(): void {
    while (this.frontIsEmpty && !this.decided) {
      this.pcs.moveUp();
      this.pursuers.moveUp();
      this.narrator?.closesUp();
    }
  }

  private field(side: Side, enemies: Side, hasReach: (creature: Creature) => boolean): void {
    const { party, runners } = side;
    const surroundings = { rules: this.rules, trial: this.trial, side, enemies };
    runners.push(...party.members.map((member) => new Runner(member, hasReach(member), surroundings)));
    for (const [index, runner] of runners.entries()) runner.nextAlly = runners[(index + 1) % runners.length];
    const feet = feetBehind(this.rules);
    party.spreadOut((a, b) => {
      const from = runners[a.index].section;
      const to = runners[b.index].section;
      return from === to ? 0 : Math.max(BEYOND_TOUCH, Math.abs(feet[from] - feet[to]));
    });
  }
}

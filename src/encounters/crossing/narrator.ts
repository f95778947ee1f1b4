import { capitalised } from '../../base/words.js';
import { plus } from '../../dice/expression.js';
import type { IllustratedStory } from '../trial.js';
import { nearness } from './bands.js';
import type { Move, Plan, Point } from './moves.js';
import type { Posture } from './stances.js';
import type { CrossingState } from './state.js';

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
/** tan 22.5°: a direction this close to an axis is named for it. */
const NEAR_AXIS = Math.SQRT2 - 1;

function compassPoint({ x, y }: Point): number {
  const northSouth = Math.abs(y) > NEAR_AXIS * Math.abs(x) ? (y > 0 ? 'north' : 'south') : '';
  const eastWest = Math.abs(x) > NEAR_AXIS * Math.abs(y) ? (x > 0 ? 'east' : 'west') : '';
  return COMPASS.indexOf([northSouth, eastWest].filter(Boolean).join('-'));
}

const MOVES = {
  stealth: 'The party leads its horses quietly',
  mounted: 'The party rides',
  gallop: 'The party gallops',
  scout: 'The party waits while a scout creeps',
};

const STANCES = { free: 'Attacking freely', reins: 'Attacking, reins in hand', dodge: 'Dodging' };

const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
const feet = (distance: number) => `${Math.round(distance)} ft`;
const battleName = (battle: number) => `battle ${battle + 1}`;

/** Puts a crossing into words and onto the map. It only reads the state, and exists only in a replay. */
export class Narrator {
  private centres: Point[] = [];

  constructor(
    private readonly story: IllustratedStory,
    private readonly state: CrossingState,
  ) {}

  begins(): void {
    const { field, rules, pursuit } = this.state;
    const ahead = `${feet(rules.map.length)} to go and ${field.battles} battles on the field`;
    this.story.tell('start', `The party sets out with ${ahead}. Pursuit is ${pursuit}.`);
    this.drawBattles();
    this.drawStep();
  }

  chooses({ kind, heading, limit }: Move): void {
    this.centres = this.findCentres();
    if (kind === 'owl') this.story.tell('choice', 'The party waits while the owl flies over the field.');
    else {
      const far = limit === undefined || limit === Number.POSITIVE_INFINITY ? '' : `, for at most ${feet(limit)}`;
      this.story.tell('choice', `${MOVES[kind]} ${COMPASS[compassPoint(heading)]}${far}.`);
    }
  }

  travels(allowance: number, covered: number): void {
    const of = covered < allowance ? ` of a possible ${feet(allowance)}` : '';
    this.story.tell('move', `It covers ${feet(covered)}${of}${this.toGo()}.`);
    this.drawStep();
  }

  engulfed(): void {
    const { field, quiet } = this.state;
    const how = quiet ? ', quietly: its rolls are a step better' : '';
    this.story.tell('engulfed', `The party is engulfed by ${battleName(field.holder)}${how}.`);
    this.mark('Engulfed', 'bad');
  }

  beforeShift(): void {
    if (this.story.isCut) return;
    const now = this.findCentres();
    const drawn = this.centres.flatMap((centre, battle) => (distance(centre, now[battle]) > 0 ? [battle] : []));
    if (drawn.length > 0) this.story.tell('noise', `The noise draws ${drawn.map(battleName).join(', ')} nearer.`);
    this.centres = now;
  }

  /** The dice are read back from how far each battle went. */
  afterShift(): void {
    if (this.story.isCut) return;
    const { driftDie, driftStep } = this.state.rules.battles;
    const drifts = this.findCentres().flatMap((centre, battle) => {
      const before = this.centres[battle];
      const moved = distance(before, centre);
      if (moved === 0) return [];
      const point = compassPoint({ x: centre.x - before.x, y: centre.y - before.y });
      const dice = [
        { sides: 8, face: point + 1 },
        { sides: driftDie, face: Math.round(moved / driftStep) },
      ];
      return [{ words: `${battle + 1} ${COMPASS[point]} ${feet(moved)}`, dice }];
    });
    if (drifts.length > 0) {
      const dice = drifts.flatMap((drift) => drift.dice);
      this.story.tell('shift', `The battles shift: ${drifts.map(({ words }) => words).join(', ')}.`, { dice });
    }
    this.centres = [];
    this.drawBattles();
  }

  plans({ cuts, heading }: Plan, postures: readonly Posture[]): void {
    const aim = cuts ? 'cut through' : `break out to the ${COMPASS[compassPoint(heading)]}`;
    const stances = Object.entries(STANCES).flatMap(([stance, words]) => {
      const names = this.state.trial.party.members.filter(({ index }) => postures[index] === stance);
      return names.length > 0 ? [` ${words}: ${names.map(({ name }) => name).join(', ')}.`] : [];
    });
    this.story.tell('choice', `The party tries to ${aim}.${stances.join('')}`);
  }

  breaksFree(d20: number, bonus: number, success: boolean, cutting: boolean): void {
    const { breakFreeDc, cutSuccesses } = this.state.rules.engulfed;
    const sum = bonus === 0 ? d20 : `${d20}${plus(bonus)} = ${d20 + bonus}`;
    const count = cutting ? ` That makes ${this.state.successes} of ${cutSuccesses} successes.` : '';
    const verdict = success ? `beats DC ${breakFreeDc}.${count}` : `does not beat DC ${breakFreeDc}.`;
    this.story.tell('break-free', `Break Free ${sum} ${verdict}`);
  }

  leaves(cutting: boolean, reward: number): void {
    const shed = reward > 0 ? ` The battle blocks the pursuers, for ${reward} less Pursuit.` : '';
    this.story.tell('move', `The party ${cutting ? 'cuts through' : 'breaks out'}${this.toGo()}.${shed}`);
    this.drawStep();
  }

  pursued(cost: number): void {
    const { pursuit, rules } = this.state;
    const { caughtAt } = rules.pursuit;
    const change = cost === 0 ? 'holds at' : `${plus(cost).replaceAll(' ', '')}, to`;
    const near = pursuit < caughtAt ? `: ${nearness(pursuit, caughtAt)}` : '';
    this.story.tell('pursuit', `Pursuit ${change} ${pursuit} of ${caughtAt}${near}.`);
  }

  ends(outcome: string): void {
    this.mark(capitalised(outcome), outcome === 'escaped' ? 'good' : 'grave');
  }

  private toGo(): string {
    const { rules, field } = this.state;
    return field.across ? ', and is off the field' : `, with ${feet(rules.map.length - field.y)} to go`;
  }

  private findCentres(): Point[] {
    const { field } = this.state;
    return Array.from({ length: field.battles }, (_, battle) => ({
      x: field.centreX(battle),
      y: field.centreY(battle),
    }));
  }

  private get here() {
    const { field, rules, trial } = this.state;
    return { round: trial.round, x: field.x, y: Math.min(field.y, rules.map.length) };
  }

  private drawStep(): void {
    this.story.draw({ kind: 'step', name: 'The party', ...this.here });
  }

  private mark(name: string, tone: 'good' | 'bad' | 'grave'): void {
    this.story.draw({ kind: 'marker', name, tone, ...this.here });
  }

  private drawBattles(): void {
    const { round } = this.state.trial;
    const { radius } = this.state.rules.battles;
    for (const [battle, { x, y }] of this.findCentres().entries()) {
      this.story.draw({ kind: 'zone', name: `Battle ${battle + 1}`, round, x, y, radius });
    }
  }
}

import { counted } from '../../base/words.js';
import type { TurnOrder } from '../../dnd/initiative.js';
import type { IllustratedStory } from '../trial.js';
import type { Runner } from './runner.js';
import type { StampedeState } from './state.js';
import { complicationsInWords } from './table.js';

const feet = (distance: number) => `${Math.round(Math.abs(distance) * 10) / 10} ft`;

const whereabouts = ({ lead }: Runner) =>
  lead < 0 ? `${feet(lead)} behind the herd's front` : `${feet(lead)} ahead of the herd`;

const DASHES = ['moves', 'Dashes', 'Dashes twice and runs'];

/** Puts a stampede into words and onto a chart. It only reads the state, and exists only in a replay. */
export class Narrator {
  private frontTold = 0;
  /** Those whose lines on the chart have ended. */
  private readonly gone = new Set<Runner>();
  private readonly dropped = new Set<Runner>();

  constructor(
    private readonly story: IllustratedStory,
    private readonly state: StampedeState,
  ) {}

  begins(): void {
    const { headStart, herdSpeed, rounds } = this.state.rules;
    const pace = `runs ${feet(herdSpeed)} a round for ${counted(rounds, 'round')}`;
    this.story.tell('start', `The herd is ${feet(headStart)} behind the party, and ${pace}.`);
    this.story.draw({ kind: 'line', name: "The herd's front", round: 0, y: 0 });
    this.drawLeads();
  }

  linesUp(order: TurnOrder): void {
    const { runners } = this.state;
    const names = runners.map((_, turn) => runners[order.at(turn)].pc.name);
    names.splice(runners.filter(({ quicker }) => quicker).length, 0, 'the herd');
    this.story.tell('initiative', `The order is ${names.join(', ')}.`);
  }

  complication(face: number): void {
    const found = complicationsInWords(this.state.rules).find(({ from, to }) => from <= face && face <= to);
    if (found?.effect) this.story.tell('complication', `${found.name}. ${found.effect}`);
  }

  /** Tells of the herd's move, if it has made one since the last telling. */
  followHerd(): void {
    const { herd } = this.state;
    if (herd.front === this.frontTold || !this.anyoneInPath) return;
    this.frontTold = herd.front;
    this.story.tell('herd', `The herd runs ${feet(herd.speed)}.`);
  }

  trampled(runner: Runner): void {
    const count = `${runner.tramplings} of ${this.state.rules.trampleRounds}`;
    this.tell('trampled', runner, `is trampled (${count}), ${whereabouts(runner)}.`);
    this.mark(runner, 'Trampled', 'bad');
  }

  passed(runner: Runner): void {
    this.tell('passed', runner, 'is safe: the herd has passed.');
  }

  paysOnSlope(runner: Runner): void {
    this.tell('choice', runner, 'pushes up the slope without rolling.');
  }

  waits(runner: Runner): void {
    this.tell('choice', runner, 'takes no action.');
  }

  outOfDashes(runner: Runner): void {
    this.tell('choice', runner, 'Dashes with no free Dash left.');
  }

  calms(streak: number): void {
    if (streak > 0) this.story.tell('calm', `That makes ${streak} of ${this.state.rules.calm.successes} in a row.`);
  }

  attacked(): void {
    this.story.tell('herd', `The herd has ${this.state.herd.hp} HP left.`);
  }

  herdStops(how: 'calmed' | 'killed'): void {
    const { round } = this.state.trial;
    this.story.tell(how, how === 'calmed' ? 'The herd is calmed, and disperses.' : 'The herd is killed.');
    this.story.draw({ kind: 'marker', name: `Herd ${how}`, tone: 'good', round, x: round, y: 0 });
    this.drawLeads();
  }

  helps(runner: Runner, ally: Runner): void {
    this.tell('help', runner, `helps ${ally.pc.name}, whose next check has advantage.`);
  }

  pulls(runner: Runner, ally: Runner): void {
    const from = ally.stuck ? 'of the hole' : 'from under the herd';
    this.tell('pull', runner, `pulls ${ally.pc.name} out ${from}, to ${whereabouts(runner)}.`);
  }

  sprints(runner: Runner): void {
    this.tell('choice', runner, 'sprints.');
  }

  runs(runner: Runner, distance: number): void {
    const verb = DASHES[runner.dashes] ?? `Dashes ${runner.dashes} times and runs`;
    const went = distance === 0 ? 'stays' : `${verb} ${feet(distance)}${distance < 0 ? ' back' : ''}, to`;
    this.tell('move', runner, `${went} ${whereabouts(runner)}.`);
  }

  stepsAside(runner: Runner, distance: number): void {
    const left = this.state.rules.aside.distance - runner.sideways;
    const result = runner.safe ? 'and is off the path' : `with ${feet(left)} to go`;
    this.tell('move', runner, `moves ${feet(distance)} sideways, ${result}.`);
    if (runner.safe) this.mark(runner, 'Off the path', 'good');
  }

  endsRound(): void {
    this.followHerd();
    this.drawLeads();
  }

  ends(): void {
    if (!this.state.herd.stopped && this.anyoneInPath) this.story.tell('herd', 'The herd runs itself out, and stops.');
  }

  private get anyoneInPath(): boolean {
    return this.state.runners.some(({ inPath }) => inPath);
  }

  private tell(kind: string, { pc }: Runner, words: string): void {
    this.story.tell(kind, `${pc.name} ${words}`, { who: pc.name });
  }

  private here({ lead }: Runner) {
    const { round } = this.state.trial;
    return { round, x: round, y: lead };
  }

  private mark(runner: Runner, name: string, tone: 'good' | 'bad' | 'grave'): void {
    this.story.draw({ kind: 'marker', name, tone, ...this.here(runner) });
  }

  private drawLeads(): void {
    for (const runner of this.state.runners.filter((runner) => !this.gone.has(runner))) {
      this.story.draw({ kind: 'step', name: runner.pc.name, ...this.here(runner) });
      if (runner.pc.status === 'dead') this.mark(runner, 'Dead', 'grave');
      else if (runner.pc.everDown && !this.dropped.has(runner)) this.mark(runner, 'Drops', 'bad');
      if (runner.pc.everDown) this.dropped.add(runner);
      if (!runner.inPath) this.gone.add(runner);
    }
  }
}

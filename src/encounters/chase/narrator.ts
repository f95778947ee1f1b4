import { capitalised } from '../../base/words.js';
import type { IllustratedStory } from '../trial.js';
import type { Area } from './route.js';
import type { Runner } from './runner.js';
import { SECTIONS } from './settings.js';
import { areaInWords, heightOf, pursuersInWords } from './sheet.js';
import type { ChaseState } from './state.js';

const names = (runners: readonly Runner[]) => runners.map(({ name }) => name).join(', ');

/** Puts a chase into words, and draws the track by round. It only reads the state, and exists only in a replay. */
export class Narrator {
  constructor(
    private readonly story: IllustratedStory,
    private readonly state: ChaseState,
  ) {}

  begins(): void {
    const { rules, trial } = this.state;
    const party = trial.party.members.map(({ character }) => character);
    this.story.tell('start', `The party runs, with ${pursuersInWords(rules, party)} behind it.`);
  }

  enters(): void {
    const { area, rules, pursuers, pursuerStart, trial } = this.state;
    const behind = pursuers.left > 0 ? `, and the pursuers at ${SECTIONS[pursuerStart]}` : '';
    const start = area.type === 'chase' ? ` The PCs start in Front${behind}.` : '';
    this.story.tell('area', `The party enters ${area.name}: ${areaInWords(area, rules)}.${start}`);
    if (trial.round === 1) this.drawTrack(0);
  }

  branches(chosen: Area): void {
    this.story.tell('choice', `The way forks, and the party makes for ${chosen.name}.`);
  }

  acts(runner: Runner, does: string, target?: Runner): void {
    this.story.tell('action', `${runner.name} ${does}${target ? ` ${target.name}` : ''}.`, { who: runner.name });
  }

  dashes(runner: Runner): void {
    const left = runner.dashesLeft - 1;
    this.acts(runner, left < 0 ? 'Dashes with no free Dash left' : `Dashes (${left} free left)`);
  }

  moved(runner: Runner, from: number): void {
    const { area, successes, rules } = this.state;
    const { name, section } = runner;
    if (section !== from && section < SECTIONS.length) {
      const way = section < from ? 'moves up' : 'drops back';
      this.story.tell('move', `${name} ${way} to ${SECTIONS[section]}.`, { who: name });
    }
    if (from + section > 0 || !runner.isPc || area.successes === 0) return;
    const [who, count] = rules.pooledSuccesses ? ['The party', successes] : [name, runner.successes + 1];
    this.story.tell('progress', `${who} has ${count} of ${area.successes} successes from Front.`);
  }

  tallies(): void {
    const { area, successes, failures, rules } = this.state;
    const count = `Successes: ${successes} of ${area.successes}. Failures: ${failures} of ${rules.challenge.failures}.`;
    this.story.tell('progress', `${count}${successes === area.successes ? ' The challenge is passed.' : ''}`);
  }

  closesIn(): void {
    const { pursuerStart, pursuers } = this.state;
    const nearer = pursuers.left > 0 ? `pursuers now start at ${SECTIONS[pursuerStart]}` : 'party loses ground';
    this.story.tell('setback', `The challenge is failed, and the ${pursuerStart > 0 ? nearer : 'party is caught'}.`);
    if (pursuerStart > 0) this.mark('Challenge failed', 'bad', 0);
  }

  closesUp(): void {
    this.story.tell('move', 'Front is empty, so everyone moves up a section.');
  }

  goesOut(runner: Runner, how: string): void {
    const { name, side, section } = runner;
    this.story.tell(side.arePcs ? 'lost' : 'out', `${name} ${how}.`, { who: name });
    this.drawStep(runner, this.state.trial.round);
    this.mark(`${name} is ${side.arePcs ? 'lost' : 'out'}`, side.arePcs ? 'grave' : 'good', section);
  }

  endsRound(): void {
    const { area, trial } = this.state;
    this.drawTrack(trial.round);
    if (area.type !== 'chase') return;
    const sections = SECTIONS.flatMap((title, section) => {
      const here = this.running.filter((runner) => runner.section === section);
      return here.length > 0 ? `${title}: ${names(here)}.` : [];
    });
    if (sections.length > 0) this.story.tell('track', sections.join(' '));
  }

  ends(outcome: string): void {
    const { pcs, decided } = this.state;
    if (pcs.left === 0) return;
    if (decided) this.story.tell('end', 'No pursuer is left, so the chase is over.');
    const lead = Math.min(...pcs.runners.filter(({ out }) => !out).map(({ section }) => section));
    const tone = outcome === 'escaped' ? 'good' : outcome === 'caught' ? 'grave' : 'bad';
    this.mark(capitalised(outcome), tone, lead);
  }

  private get running(): Runner[] {
    const { pcs, pursuers } = this.state;
    return [...pcs.runners, ...pursuers.runners].filter(({ out }) => !out);
  }

  private drawTrack(round: number): void {
    for (const runner of this.running) this.drawStep(runner, round);
  }

  private drawStep({ name, section, side }: Runner, round: number): void {
    const foe = side.arePcs ? undefined : ({ side: 'foe' } as const);
    this.story.draw({ kind: 'step', name, round, x: round, y: heightOf(section), ...foe });
  }

  private mark(name: string, tone: 'good' | 'bad' | 'grave', section: number): void {
    const { round } = this.state.trial;
    this.story.draw({ kind: 'marker', name, tone, round, x: round, y: heightOf(section) });
  }
}

import { lesser } from '../base/branchless.js';
import { OutrunError } from '../base/errors.js';
import type { Creature } from '../dnd/creature.js';
import type { Trial } from '../encounters/trial.js';
import { Counter, countOf, histogramOf } from './histogram.js';
import type { Player } from './player.js';
import { sortedByName, type Tally } from './tally.js';

const LARGEST_MEASURE = 1_000_000;
/** More than any party's damage, so that badness ranks by PCs lost, then by escape, then by damage. */
const RANK = 2 ** 32;

const COUNT_ROUNDS = 'Begin each round with `trial.round++`.';

class PcCounter {
  readonly damage = new Counter();
  down = 0;
  lost = 0;

  constructor(readonly pc: Creature) {}
}

/** Plays a cell's trials and counts what they come to. */
export class Recorder {
  /** These three are of the last trial. */
  escaped = 0;
  lost = 0;
  damage = 0;
  private trials = 0;
  private anyDown = 0;
  private anyDead = 0;
  private anyLost = 0;
  private worstTrial = 0;
  private worstBadness = -1;
  private readonly trial: Trial;
  private readonly escapedIndex: number;
  private readonly fallenIndex: number;
  private readonly outcomes: Int32Array;
  private readonly totalDamage = new Counter();
  private readonly rounds = new Counter();
  private readonly captureRound = new Counter();
  private readonly lowestHp = new Counter();
  /** By the set of options taken, and by the set of incidents. */
  private readonly taken = new Counter();
  private readonly happened = new Counter();
  private readonly sources: Counter[];
  private readonly measures: Counter[];
  private readonly pcs: PcCounter[];
  /** By feature in play. */
  private readonly spent: Counter[];

  constructor(readonly player: Player) {
    const { trial, outcomes } = player;
    this.trial = trial;
    for (const place of trial.places) place.counts.fill(0);
    this.escapedIndex = outcomes.indexOf('escaped');
    this.fallenIndex = outcomes.indexOf('fallen');
    this.outcomes = new Int32Array(outcomes.length);
    this.sources = Array.from(trial.sources, () => new Counter());
    this.measures = Array.from(trial.measures, () => new Counter());
    this.pcs = Array.from(trial.party.members, (pc) => new PcCounter(pc));
    this.spent = Array.from(trial.party.effects.inPlay, () => new Counter());
  }

  /** Returns the index of the trial's outcome. */
  play(number: number): number {
    const outcome = this.player.play(number);
    const { trial, sources } = this;
    this.trials++;
    this.outcomes[outcome]++;
    this.escaped = +(outcome === this.escapedIndex);
    this.countDamage();
    this.lost = 0;
    if (trial.party.scathed === true || outcome === this.fallenIndex) this.countLosses(+(outcome === this.fallenIndex));
    if (outcome === this.escapedIndex) this.countMeasures();
    if (!(trial.round >= 1 && trial.round <= LARGEST_MEASURE))
      this.refuse(`\`trial.round\` at ${trial.round}. ${COUNT_ROUNDS}`);
    this.rounds.add(trial.round);
    if (trial.captureRound > 0) this.captureRound.add(trial.captureRound);
    this.taken.add(trial.taken);
    this.happened.add(trial.happened);
    for (let i = 0; i < sources.length; i++) sources[i].add(trial.sources[i].lost);
    if (trial.party.effects.untouched === false) this.countSpending();
    const badness = (2 * this.lost + 1 - this.escaped) * RANK + this.damage;
    if (badness > this.worstBadness) {
      this.worstBadness = badness;
      this.worstTrial = number;
    }
    return outcome;
  }

  tally(): Tally {
    this.checkCounts();
    const { encounter, trial } = this.player;
    const named = <T>(declared: object | undefined, value: (index: number) => T) =>
      Object.fromEntries(Object.keys(declared ?? {}).map((name, index) => [name, value(index)]));
    const trialsWithBit = (sets: Counter) => {
      const { from, counts } = sets.histogram();
      return (bit: number) => counts.reduce((sum, count, i) => ((from + i) & (1 << bit) ? sum + count : sum), 0);
    };
    const spent = trial.party.effects.inPlay.map(({ name }, i) => [name, this.spent[i].histogram(1)] as const);
    return {
      trials: this.trials,
      outcomes: named(encounter.outcomes, (i) => this.outcomes[i]),
      anyDown: this.anyDown,
      anyDead: this.anyDead,
      anyLost: this.anyLost,
      damage: this.totalDamage.histogram(),
      damageBySource: named(encounter.damageSources, (i) => this.sources[i].histogram()),
      rounds: this.rounds.histogram(),
      captureRound: this.captureRound.histogram(),
      lowestHp: this.lowestHp.histogram(),
      measures: named(encounter.measures, (i) => this.measures[i].histogram()),
      pcs: this.pcs.map(({ damage, down, lost }) => ({ damage: damage.histogram(), down, lost })),
      spent: sortedByName(Object.fromEntries(spent.filter(([, uses]) => countOf(uses) > 0))),
      options: named(encounter.options, trialsWithBit(this.taken)),
      incidents: named(encounter.incidents, trialsWithBit(this.happened)),
      places: trial.places[0]?.wanted ? named(encounter.places, (i) => histogramOf(trial.places[i].counts)) : {},
      worst: { trial: this.worstTrial, badness: this.worstBadness },
    };
  }

  /** A counter drops what is not a whole number from 0 up. Looking for that afterwards costs a trial nothing. */
  private checkCounts(): void {
    const dropped = (counter: Counter) => countOf(counter.histogram()) < this.trials;
    if (dropped(this.rounds)) this.refuse(`a fraction in \`trial.round\`. ${COUNT_ROUNDS}`);
    if (this.sources.some(dropped) || this.pcs.some(({ damage }) => dropped(damage))) {
      this.refuse('damage that is fractional or negative. Give `hurt` and `heal` whole numbers from 0 up.');
    }
  }

  private refuse(fault: string): never {
    throw new OutrunError(`The encounter "${this.player.encounter.name}" ended a trial with ${fault}`);
  }

  private countDamage(): void {
    const { pcs } = this;
    let total = 0;
    for (let i = 0; i < pcs.length; i++) {
      const { pc, damage } = pcs[i];
      const taken = pc.damageTaken;
      total += taken;
      damage.add(taken);
    }
    this.totalDamage.add(total);
    this.damage = total;
  }

  private countLosses(fallen: number): void {
    const { pcs } = this;
    let lost = 0;
    let down = 0;
    let dead = 0;
    for (let i = 0; i < pcs.length; i++) {
      const counter = pcs[i];
      const { everDown, status, leftBehind } = counter.pc;
      const wasDown = +(everDown === true);
      const isDead = +(status === 'dead');
      const isLost = fallen | isDead | +(leftBehind === true);
      counter.down += wasDown;
      counter.lost += isLost;
      lost += isLost;
      down |= wasDown;
      dead |= isDead;
    }
    this.anyDown += down;
    this.anyDead += dead;
    this.anyLost += +(lost > 0);
    this.lost = lost;
  }

  private countMeasures(): void {
    const { measures } = this.trial;
    const { members } = this.trial.party;
    let lowestHp = members[0].lowestHp;
    for (let i = 1; i < members.length; i++) lowestHp = lesser(lowestHp, members[i].lowestHp);
    this.lowestHp.add(lowestHp);
    for (let i = 0; i < measures.length; i++) {
      const { value } = measures[i];
      if (!(value >= 0 && value <= LARGEST_MEASURE)) {
        throw new OutrunError(
          `A measure must be 0 to ${LARGEST_MEASURE}, but was ${value} ${this.player.whereabouts()}.`,
        );
      }
      this.measures[i].add((value + 0.5) | 0);
    }
  }

  private countSpending(): void {
    const { inPlay } = this.trial.party.effects;
    for (let i = 0; i < inPlay.length; i++) this.spent[i].add(inPlay[i].uses);
  }
}

import { findNamed, IllegalMove, messageOf, OutrunError, unknownName } from '../base/errors.js';
import { deepFreeze } from '../base/objects.js';
import { Stream } from '../dice/stream.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Strategy } from '../encounters/strategy.js';
import { type Streams, Trial } from '../encounters/trial.js';
import { type Catalogue, strategiesFor } from '../study/catalogue.js';
import { type Cell, paramsInWords } from '../study/study.js';
import { specialise } from './specialise.js';

/** A strategy's random numbers. Few strategies draw any, so a trial's are started at the first. */
class Choices {
  /** The trial's number, until its first draw. */
  unstarted = -1;
  private readonly stream: Stream;

  constructor(seed: string) {
    this.stream = new Stream(seed, 'choices');
  }

  uniform(): number {
    if (this.unstarted >= 0) this.stream.startTrial(this.unstarted);
    this.unstarted = -1;
    return this.stream.uniform();
  }
}

/** A strategy's own side of a trial. */
class Mind {
  notes: unknown = undefined;
  memory: unknown = undefined;
  readonly #choices: Choices;

  constructor(
    readonly params: Readonly<Record<string, number>>,
    choices: Choices,
  ) {
    this.#choices = choices;
  }

  random(): number {
    return this.#choices.uniform();
  }
}

/** What a strategy does besides deciding. */
const NOT_DECISIONS = ['notes', 'memory'];

export const streamsFor = (seed: string, narrated = false): Streams => ({
  world: new Stream(seed, 'world'),
  dice: new Stream(seed, 'dice'),
  narration: narrated ? new Stream(seed, 'narration') : undefined,
});

/** Plays the trials of one cell, one at a time, for a batch or for a replay. */
export class Player {
  readonly encounter: AnyEncounter;
  readonly trial: Trial;
  readonly outcomes: readonly string[];
  /** The trial being played, or -1 before the first. */
  private number = -1;
  private strategyThrew = false;
  private readonly strategy: Strategy;
  private readonly hasMemory: boolean;
  private readonly choices: Choices;
  private readonly mind: Mind;
  private isSpecialised = false;
  private playOne: (() => string) | undefined = undefined;

  constructor(
    private readonly cell: Cell,
    catalogue: Catalogue,
    streams: Streams = streamsFor(cell.seed),
  ) {
    const { rules, party, strategy, studyName } = cell;
    deepFreeze([rules, party, strategy.params]);
    this.encounter = findNamed(catalogue.encounters, cell.encounter, 'encounter', studyName);
    this.strategy = findNamed(strategiesFor(catalogue, cell.encounter), strategy.plays, 'strategy', studyName);
    this.outcomes = Object.keys(this.encounter.outcomes);
    this.hasMemory = this.strategy.memory !== undefined;
    this.choices = new Choices(cell.seed);
    this.mind = new Mind(strategy.params, this.choices);
    const luck = this.strategy.luck ?? strategy.habits;
    const features = deepFreeze(catalogue.features);
    try {
      this.trial = new Trial({ encounter: this.encounter, rules, party, features, luck, streams });
      for (const place of this.trial.places) place.wanted = cell.mapped === true;
    } catch (error) {
      throw new OutrunError(`The party of study "${studyName}" could not be set up: ${causeOf(error)}`);
    }
  }

  /** Plays trial `number`, and returns the index of its outcome. `trial` then holds all else that it came to. */
  play(number: number): number {
    const { outcomes } = this;
    try {
      this.playOne ??= this.compile();
      this.begin(number);
      const outcome = this.playOne();
      for (let index = 0; index < outcomes.length; index++) if (outcomes[index] === outcome) return index;
      throw new OutrunError(unknownName('outcome', String(outcome), outcomes));
    } catch (error) {
      throw this.blame(error);
    }
  }

  /** Has V8 compile the rules again for this cell alone. The results are the same. */
  specialise(): void {
    if (this.isSpecialised || this.playOne === undefined) return;
    this.playOne = specialise(this.playOne);
    this.isSpecialised = true;
  }

  /** Who is playing and where, for a message. */
  whereabouts(): string {
    const { studyName, params } = this.cell;
    const at = Object.keys(params).length > 0 ? ` at ${paramsInWords(params)}` : '';
    const when = this.number < 0 ? 'before the first trial' : `trial ${this.number}, round ${this.trial.round}`;
    return `in study "${studyName}"${at}, ${when}`;
  }

  get strategyName(): string {
    return this.cell.strategy.name;
  }

  private compile(): () => string {
    const { strategy, mind, encounter, trial, cell } = this;
    const knownRules = deepFreeze(encounter.known?.(cell.rules) ?? cell.rules);
    mind.notes = this.watched(() => strategy.notes?.({ rules: knownRules, party: cell.party, params: mind.params }))();
    const own = Object.entries(strategy).filter(([, value]) => typeof value === 'function');
    const habits = Object.entries((cell.strategy.habits && encounter.habits) || {});
    const decisions = [...habits, ...own].filter(([name]) => !NOT_DECISIONS.includes(name));
    const decide = Object.fromEntries(decisions.map(([name, decision]) => [name, this.watched(decision)]));
    const playOne = encounter.compile({
      rules: cell.rules as never,
      knownRules: knownRules as never,
      trial,
      decide: decide as never,
      remembers: !!strategy.remembers,
    });
    if (typeof playOne === 'function') return playOne;
    throw new OutrunError('`compile` must return the function that plays one trial.');
  }

  private begin(number: number): void {
    const { trial } = this;
    this.number = number;
    trial.world.startTrial(number);
    trial.dice.startTrial(number);
    trial.story?.faces.startTrial(number);
    this.choices.unstarted = number;
    trial.reset();
    if (this.hasMemory === true) this.refreshMemory();
  }

  private refreshMemory(): void {
    this.strategyThrew = true;
    this.mind.memory = this.strategy.memory?.(this.mind.notes);
    this.strategyThrew = false;
  }

  /** A decision, given its mind, and noted as the cause of anything that it throws. */
  private watched(decision: (view: unknown, mind: Mind) => unknown): (view?: unknown) => unknown {
    const { mind } = this;
    return (view) => {
      try {
        return decision(view, mind);
      } catch (error) {
        this.strategyThrew = true;
        throw error;
      }
    };
  }

  private blame(error: unknown): OutrunError {
    const strategy = `The strategy "${this.strategyName}"`;
    const culprit = this.strategyThrew ? `${strategy} failed` : `The encounter "${this.encounter.name}" failed`;
    const what = error instanceof IllegalMove ? `${strategy} made an illegal move` : culprit;
    return new OutrunError(`${what} ${this.whereabouts()}: ${causeOf(error)}`);
  }
}

/** A message, with the file and line that it came from if it is not one of our own. */
function causeOf(error: unknown): string {
  const foreign = error instanceof Error && !(error instanceof OutrunError);
  const line = foreign ? /\n\s+at .*?([^/\\(\s]+:\d+):\d+/.exec(error.stack ?? '')?.[1] : undefined;
  return line ? `${messageOf(error)} (${line})` : messageOf(error);
}

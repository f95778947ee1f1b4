import { OutrunError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import type { Decisions, Setup } from '../encounters/encounter.js';
import { Player, streamsFor } from '../engine/player.js';
import { Recorder } from '../engine/recorder.js';
import { watched } from '../node/watchdog.js';
import type { Catalogue } from '../study/catalogue.js';
import type { Cell } from '../study/study.js';

/** Told of each decision, after the strategy has made it and before the encounter acts on it. */
export type Onlooker = (decision: { name: string; view: unknown; choice: unknown; memory: unknown }) => void;

/** One trial's result, as text by part, so that two can be told apart by name. */
export type Ending = Readonly<Record<string, string>>;

/** One strategy in one encounter, played in the ways that the conformance checks compare. */
export class Subject {
  constructor(
    readonly cell: Cell,
    readonly catalogue: Catalogue,
  ) {}

  /** Plays the trials in order, on one compiled encounter, as a batch does. */
  play(trials: readonly number[], { narrated = false, onlooker = (() => {}) as Onlooker } = {}): Ending[] {
    return watched((spotlight) => {
      const player = new Player(this.cell, this.overseen(onlooker), streamsFor(this.cell.seed, narrated));
      spotlight.player = player;
      const recorder = new Recorder(player);
      const endings = trials.map((trial) => endingOf(player, recorder.play(trial)));
      recorder.tally();
      return endings;
    });
  }

  /** The catalogue, with the onlooker placed between the encounter and the strategy. */
  private overseen(onlooker: Onlooker): Catalogue {
    let memory: unknown;
    const oversee = ({ decide, trial }: Setup<never, Decisions>) =>
      Object.entries(decide).map(([name, decision]) => [
        name,
        (view: never) => {
          if (trial.round > LIMITS.rounds) throw new OutrunError('it is still going. Give it a last round.');
          const choice = decision?.(view);
          onlooker({ name, view, choice, memory });
          return choice;
        },
      ]);
    const { encounters, strategies, features } = this.catalogue;
    return {
      features,
      encounters: encounters.map((encounter) => ({
        ...encounter,
        compile: (setup) => encounter.compile({ ...setup, decide: Object.fromEntries(oversee(setup)) as never }),
      })),
      strategies: strategies.map((strategy) =>
        strategy.memory ? { ...strategy, memory: (notes) => (memory = strategy.memory?.(notes)) } : strategy,
      ),
    };
  }
}

function endingOf({ trial, outcomes }: Player, outcome: number): Ending {
  const { party, round, captureRound, taken, happened, sources, measures, dice } = trial;
  const parts = {
    'the outcome': outcomes[outcome],
    'the last round': round,
    'the capture round': captureRound,
    "the PCs' hit points": party.members.map(({ hp }) => hp),
    "the PCs' fates": party.members.map(({ status, leftBehind }) => (leftBehind ? 'left behind' : status)),
    'the damage by source': sources.map(({ lost }) => lost),
    'the measures': measures.map(({ value }) => value),
    'the options taken': taken,
    'the incidents': happened,
    'the features spent': party.effects.inPlay.map(({ uses }) => uses),
    // Two plays that rolled a different number of dice differ here, even if they end alike.
    'the next random number': dice.bits(),
  };
  return Object.fromEntries(Object.entries(parts).map(([part, value]) => [part, String(value)]));
}

import { highest } from '../base/objects.js';
import type { StoryEvent } from '../dnd/story.js';
import { type Picture, pictureOf } from '../encounters/picture.js';
import type { Catalogue } from '../study/catalogue.js';
import type { Cell, Params } from '../study/study.js';
import { Player, streamsFor } from './player.js';
import { Recorder } from './recorder.js';
import type { Spotlight } from './task.js';

/** One trial, told by the code that plays the batch. */
export interface Replay {
  readonly study: string;
  readonly strategy: string;
  readonly params: Params;
  readonly trial: number;
  readonly outcome: string;
  readonly rounds: number;
  readonly captureRound: number | null;
  /** The party's total. */
  readonly damage: number;
  readonly pcs: readonly PcEnding[];
  readonly events: readonly StoryEvent[];
  readonly picture?: Picture;
}

export interface PcEnding {
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly damage: number;
  readonly everDown: boolean;
  readonly dead: boolean;
  readonly lost: boolean;
}

export function replayTrial(
  cell: Cell,
  catalogue: Catalogue,
  number: number,
  { streams = streamsFor(cell.seed, true), spotlight = {} as Spotlight } = {},
): Replay {
  const player = new Player(cell, catalogue, streams);
  spotlight.player = player;
  const recorder = new Recorder(player);
  const outcome = player.outcomes[recorder.play(number)];
  const { trial, encounter } = player;
  const { story, party, round } = trial;
  const { pcs } = recorder.tally();
  story?.end(`${encounter.outcomes[outcome]}, in round ${round}.`);
  const frame = story?.shapes.length ? encounter.frame?.(cell.rules, cell.party) : undefined;
  return {
    study: cell.studyName,
    strategy: cell.strategy.name,
    params: cell.params,
    trial: number,
    outcome,
    rounds: round,
    captureRound: trial.captureRound || null,
    damage: recorder.damage,
    pcs: party.members.map(({ name, hp, character, damageTaken, everDown, status, index }) => {
      const fate = { everDown, dead: status === 'dead', lost: pcs[index].lost > 0 };
      return { name, hp, maxHp: character.hp, damage: damageTaken, ...fate };
    }),
    events: story?.events ?? [],
    ...(frame && { picture: pictureOf(frame, story?.shapes ?? []) }),
  };
}

/** The typical trial is chosen from the first this many, so that a shard can find it alone. */
const TYPICAL_SAMPLE = 500;

/** A trial with the commonest ending, whose damage and length are nearest the middle of those that end so. */
export function typicalTrial(cell: Cell, catalogue: Catalogue, trials: number, spotlight: Spotlight = {}): number {
  const recorder = new Recorder(new Player(cell, catalogue));
  spotlight.player = recorder.player;
  const byEnding = new Map<string, { number: number; damage: number; rounds: number }[]>();
  for (let number = 0; number < Math.min(trials, TYPICAL_SAMPLE); number++) {
    const ending = `${recorder.play(number)} ${recorder.lost > 0}`;
    const nights = byEnding.get(ending) ?? [];
    nights.push({ number, damage: recorder.damage, rounds: recorder.player.trial.round });
    byEnding.set(ending, nights);
  }
  const nights = highest([...byEnding.values()], ({ length }) => length);
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
  const damage = median(nights.map((night) => night.damage));
  const rounds = median(nights.map((night) => night.rounds));
  const oddness = (night: (typeof nights)[number]) =>
    Math.abs(night.damage - damage) / (damage + 1) + Math.abs(night.rounds - rounds) / (rounds + 1);
  return highest(nights, (night) => -oddness(night)).number;
}

import {
  breakOut,
  type CrossingView,
  crossing,
  defineStrategy,
  type Feature,
  type Move,
  NORTH,
  type Plan,
  stealth,
  type Use,
} from 'outrun-sim/kit';
import { playScripted, type Script } from 'outrun-sim/testing';
import { mergeDeep } from '../../../src/base/objects.js';
import type { CharacterInput } from '../../../src/party/schema.js';

/** A PC with +0 in everything, so that a d20's face is its total. */
export const pc = (name: string, sheet: CharacterInput = {}): CharacterInput => ({
  name,
  level: 5,
  hp: 30,
  ac: 10,
  speed: 30,
  attack: 0,
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  features: [],
  ...sheet,
});

/** Battles at fixed points, given as [x, y]. The party starts at (300, 0). */
export const battlesAt = (...centres: [number, number][]) => ({
  battles: { positions: centres.map(([x, y]) => ({ x, y })) },
});

/** A battle whose zone the party touches after 10 ft due north. */
export const JUST_AHEAD = battlesAt([300, 80]);

export interface Game {
  /** Over a still, empty field with no pack horse. */
  rules?: object;
  party?: CharacterInput[];
  /** Each list's last entry is repeated. */
  moves?: (Move | (() => unknown))[];
  plans?: Plan[];
  act?: (view: CrossingView) => Use[] | undefined;
  prepare?: Use[];
  /** Every die shows this if it can, or else its highest face. */
  dice?: Script | number;
  rounds?: number;
  features?: Feature[];
  luck?: boolean;
  habits?: boolean;
}

const snapshot = (view: CrossingView, asked: 'move' | 'fight') => {
  const { round, x, y, pursuit, inSight, known, quiet, successes } = view;
  const battle = view.engulfed ? view.battle : undefined;
  const status = view.pcs.map(({ status }) => status);
  return { asked, round, x, y, pursuit, inSight, known, battle, quiet, successes, status };
};

/** Plays a scripted crossing. `seen` is what the strategy was told at each decision. */
export async function cross(game: Game) {
  const { party = [pc('Ash')], moves = [stealth(NORTH)], plans = [breakOut(NORTH)], dice = 15, rounds = 1 } = game;
  const seen: ReturnType<typeof snapshot>[] = [];
  const next = <Choice>(choices: Choice[], view: CrossingView, asked: 'move' | 'fight') => {
    seen.push(snapshot(view, asked));
    const choice = choices[Math.min(seen.filter((earlier) => earlier.asked === asked).length, choices.length) - 1];
    return typeof choice === 'function' ? choice() : choice;
  };
  const strategy = defineStrategy(crossing, {
    name: 'scripted',
    summary: 'Does as the test says.',
    remembers: true,
    luck: game.luck,
    habits: game.habits,
    move: (view) => next(moves, view, 'move'),
    fight: (view) => next(plans, view, 'fight'),
    ...(game.act && { act: game.act }),
    ...(game.prepare && { prepare: () => game.prepare }),
  });
  const still = { battles: { positions: [], driftStep: 0 }, packHorses: 0, maxRounds: rounds };
  const replay = await playScripted(
    { name: 'test', encounter: 'crossing', party, rules: mergeDeep(still, game.rules ?? {}), strategies: [strategy] },
    { dice: typeof dice === 'number' ? (sides) => Math.min(dice, sides) : dice, features: game.features },
  );
  const shapes = replay.picture?.shapes ?? [];
  const round = (feet: number) => Math.round(feet * 100) / 100 + 0;
  const told = (kind: string) => replay.events.filter((event) => event.kind === kind).map(({ text }) => text);
  const path = shapes.flatMap((shape) => (shape.kind === 'step' ? [[round(shape.x), round(shape.y)]] : []));
  return {
    ...replay,
    seen,
    told,
    /** Where the party ended. */
    at: path.at(-1),
    hp: replay.pcs.map(({ hp }) => hp),
    /** After each round. */
    pursuit: told('pursuit').map((text) => Number(/(-?\d+) of /.exec(text)?.[1])),
    /** Where the battles were after a round, or at the start for 0. */
    battlesAfter: (after: number) =>
      shapes.flatMap((shape) => (shape.kind === 'zone' && shape.round === after ? [[shape.x, shape.y]] : [])),
  };
}

import { builtins } from '../../../src/builtins.js';
import { Player } from '../../../src/engine/player.js';
import { Recorder } from '../../../src/engine/recorder.js';
import { replayTrial } from '../../../src/engine/replay.js';
import { defineStrategy, stampede } from '../../../src/kit.js';
import { cellAt } from '../../../src/study/cells.js';
import { resolveStudies } from '../../../src/study/resolve.js';
import { playScripted } from '../../../src/testing/index.js';

/** A PC with no bonus to anything. */
export const pc = (name, more = {}) => ({
  name,
  level: 1,
  hp: 30,
  ac: 10,
  speed: 30,
  attack: 0,
  damage: '1d6',
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  saves: { str: 0, dex: 0, con: 0 },
  skills: { animalHandling: 0, athletics: 0, acrobatics: 0, perception: 0, stealth: 0 },
  features: [],
  ...more,
});

export const playing = (decisions) =>
  defineStrategy(stampede, { name: 'scripted', summary: '', routine: () => 'dash', ...decisions });

/** A strategy whose PCs stand still, unless `decisions` say otherwise. */
export const standing = (decisions = {}) => playing({ action: () => 'wait', move: () => 0, ...decisions });

/** Uses one feature on its user's turn in one round. */
export const using =
  (feature, { by = 0, on = undefined, round = 1 } = {}) =>
  (view) =>
    view.me.index === by && view.round === round && view.me.actionsTaken === 0 && view.me.hasBonusAction
      ? { by, feature, on }
      : undefined;

/**
 * Plays one stampede. Every PC rolls 10 for initiative, so they go in party order, and before the herd unless `herdRolls`
 * beats that. `world` gives the complications, and after those nothing happens. `dice` must be used up exactly.
 */
export async function play({
  party = [pc('Ana')],
  strategy = 'always-dash',
  herdRolls = 1,
  world = [],
  initiative = party.map(() => 10),
  dice = [],
  features = undefined,
  readings = [],
  ...rules
}) {
  const faces = [herdRolls, ...world];
  const night = await playScripted(
    { name: 'test', encounter: 'stampede', party, readings, rules: { rounds: 1, ...rules }, strategies: [strategy] },
    { dice: [...initiative, ...dice], world: (sides) => faces.shift() ?? Math.min(sides, 10), features },
  );
  if (night.unused.length > 0) throw new Error(`Never rolled: ${night.unused}`);
  const { headStart = 100, herdSpeed = 50 } = rules;
  const lastStep = (name) => night.picture.shapes.findLast((shape) => shape.kind === 'step' && shape.name === name);
  /** How far a PC got from where it started. */
  const covered = (name = 'Ana') => lastStep(name).y + lastStep(name).round * herdSpeed - headStart;
  return { ...night, covered, text: night.events.map(({ text }) => text).join('\n') };
}

/** One strategy's seeded trials. */
export async function cellOf(strategy, study = {}) {
  const config = { name: 'test', encounter: 'stampede', party: [pc('Ana')], strategies: [strategy], ...study };
  const [resolved] = await resolveStudies({ studies: [config] }, { builtins });
  const cell = cellAt(resolved, resolved.strategies[0]);
  const recorder = new Recorder(new Player(cell, resolved.catalogue));
  return {
    recorder,
    replay: (trial) => replayTrial(cell, resolved.catalogue, trial),
    tally(trials) {
      for (let trial = 0; trial < trials; trial++) recorder.play(trial);
      return recorder.tally();
    },
  };
}

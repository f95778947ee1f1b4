import { builtins } from '../../../src/builtins.js';
import { Player, streamsFor } from '../../../src/engine/player.js';
import { Recorder } from '../../../src/engine/recorder.js';
import { replayTrial } from '../../../src/engine/replay.js';
import { chase, defineStrategy } from '../../../src/kit.js';
import { cellsAt } from '../../../src/study/cells.js';
import { resolveStudies } from '../../../src/study/resolve.js';
import { ScriptedStream } from '../../../src/testing/index.js';

/** Its Move check is +4 against DC 16: 11 fails, 12 keeps pace and 17 surges. It has 3 free Dashes. */
export const pc = (name, more = {}) => ({
  ...{ name, hp: 20, ac: 15, speed: 30, attack: 5, damage: '1d6+2', features: [] },
  saves: { str: 0, dex: 0, con: 0 },
  skills: { athletics: 4, acrobatics: 0, stealth: 0 },
  ...more,
});

/** It runs as `pc` does, and hits one on 13. */
export const foe = (name, more = {}) => ({
  ...{ name, hp: 10, ac: 12, speed: 30, initiative: 0, moveBonus: 4, con: -3, attack: 2, damage: '1d6' },
  ...more,
});

export const rounds = (count, more = {}) => ({ type: 'chase', rounds: count, ...more });

/** Takes faces by who rolls them, and tells each roll in the story. Once a list runs out, each die shows `usual`. */
class ToldStream extends ScriptedStream {
  constructor(
    faces,
    usual,
    private readonly spotlight,
  ) {
    const left = structuredClone(faces);
    super((sides, who = '') => left[who]?.shift() ?? Math.min(usual, sides));
  }

  override draw(roll, who) {
    const entry = super.draw(roll, who);
    this.spotlight.player.trial.story.tell('roll', this.said.at(-1), { who });
    return entry;
  }
}

async function resolve(config, features = undefined) {
  const [study] = await resolveStudies({ studies: [{ encounter: 'chase', ...config }], features }, { builtins });
  return { cell: cellsAt(study)[0], catalogue: study.catalogue };
}

/**
 * One chase on scripted dice. Unless the scripts say otherwise, every way is clear and every d20 is 12: so PCs go first,
 * everyone keeps pace, and pursuers miss. A runner's first d20 in a chase area is its initiative.
 */
export async function play(scene) {
  const { party = [pc('Ann')], dice = {}, world = {}, readings, features, strategy, ...rest } = scene;
  const { turn = () => 'none', act, branch, prepare, ...rules } = rest;
  const own = defineStrategy(chase, { name: 'scripted', summary: 'As the test says.', turn, act, branch, prepare });
  const config = { party, readings, rules: { pursuers: [], areas: [rounds(1)], ...rules } };
  const { cell, catalogue } = await resolve({ ...config, strategies: [strategy ?? own] }, features);
  const spotlight = {};
  const scripted = { dice: new ToldStream(dice, 12, spotlight), world: new ToldStream(world, 10, spotlight) };
  const night = replayTrial(cell, catalogue, 0, { streams: { ...streamsFor('test', true), ...scripted }, spotlight });
  const lines = night.events.map(({ text }) => text);
  const tracks = night.events.filter(({ kind }) => kind === 'track').map(({ text }) => text);
  const rollsOf = (who, what) => lines.filter((line) => line.startsWith(`${who}: ${what}`));
  return { ...night, text: lines.join('\n'), tracks, rollsOf };
}

/** The same choice by one PC in one round, and no action otherwise. */
export const once =
  (name, choose, round = 1) =>
  (view) =>
    view.pc.name === name && view.round === round ? choose(view) : 'none';

export async function cellOf(config) {
  const { cell, catalogue } = await resolve(config);
  const tally = (trials) => {
    const recorder = new Recorder(new Player(cell, catalogue));
    for (let trial = 0; trial < trials; trial++) recorder.play(trial);
    return recorder.tally();
  };
  return {
    cell,
    player: new Player(cell, catalogue),
    tally,
    escapeRate: (trials) => tally(trials).outcomes.escaped / trials,
    replay: (trial) => replayTrial(cell, catalogue, trial),
  };
}

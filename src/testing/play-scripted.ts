import { builtins } from '../builtins.js';
import type { Feature } from '../dnd/feature.js';
import { streamsFor } from '../engine/player.js';
import { replayTrial } from '../engine/replay.js';
import { cellAt } from '../study/cells.js';
import type { StudyConfig } from '../study/config.js';
import { resolveStudies } from '../study/resolve.js';
import { type Script, ScriptedStream } from './scripted-dice.js';

export interface Scripts {
  /** Everything that creatures roll. */
  readonly dice: Script;
  /** The world's rolls, such as complications. Without it they are seeded, as random maps and drift always are. */
  readonly world?: Script;
  readonly features?: Feature[];
}

/** Plays one trial of a study's first strategy on scripted dice. It gives the replay, and what each roll `said`. */
export async function playScripted(config: StudyConfig, { dice, world, features }: Scripts) {
  const [study] = await resolveStudies({ studies: [config], features }, { builtins });
  const scripted = new ScriptedStream(dice);
  const streams = {
    ...streamsFor(study.seed, true),
    dice: scripted,
    ...(world && { world: new ScriptedStream(world) }),
  };
  const replay = replayTrial(cellAt(study, study.strategies[0]), study.catalogue, 0, { streams });
  return { ...replay, said: scripted.said, unused: scripted.unused };
}

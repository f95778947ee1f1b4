import { z } from 'zod';
import { playMainCell } from '../analysis/run.js';
import { LIMITS } from '../base/limits.js';
import { validate } from '../base/validate.js';
import { type Replay, replayTrial, typicalTrial } from '../engine/replay.js';
import { cellAt, mainPoint } from '../study/cells.js';
import { typicalStrategy } from '../study/strategies.js';
import { type ConfigSource, loadStudies, type SessionOptions, withSession } from './session.js';
import { watched } from './watchdog.js';

export interface ReplayOptions extends SessionOptions {
  /** A trial's number, from 0; or 'typical', the default; or 'worst', which plays the cell's trials to find it. */
  readonly trial?: number | 'typical' | 'worst';
}

/** Tells one trial of the first study's main cell, as `outrun replay` does. */
export async function replay(config?: ConfigSource, options: ReplayOptions = {}): Promise<Replay> {
  const { trial = 'typical' } = options;
  if (trial === 'worst') {
    const { worst } = await withSession(config, options, ({ studies, engine }) => playMainCell(studies[0], engine));
    return replay(config, { ...options, trial: worst.trial });
  }
  const [study] = (await loadStudies(config, options)).studies;
  const cell = cellAt(study, typicalStrategy(study), mainPoint(study));
  const number =
    trial === 'typical'
      ? watched((spotlight) => typicalTrial(cell, study.catalogue, study.trials, spotlight))
      : validate(z.int().min(0).max(LIMITS.trials), trial, '--trial');
  return watched((spotlight) => replayTrial(cell, study.catalogue, number, { spotlight }));
}

import { Engine, type EngineOptions } from '../../engine/engine.js';
import type { Cell } from '../../study/study.js';
import type { ChartServices } from './chart-worker.js';
import chartWorker from './chart-worker.js?packed';
import { Pool } from './pool.js';
import type { TrialServices } from './trial-worker.js';
import trialWorker from './trial-worker.js?packed';

/** A task cannot be interrupted, so this is about the longest that a stale one holds a worker up. */
const TASK_MILLISECONDS = 40;

const players = new Pool<TrialServices>(trialWorker, navigator.hardwareConcurrency);

export const painter = new Pool<ChartServices>(chartWorker, 1);

/** An engine on the page's workers, which all engines share. */
export const engineUntil = (signal: AbortSignal, onProgress?: EngineOptions['onProgress']): Engine =>
  new Engine(
    { workers: players.size, play: (task) => players.ask('play', task, signal), close: async () => {} },
    { signal, onProgress, taskMilliseconds: TASK_MILLISECONDS },
  );

export const night = (cell: Cell, trial: number, signal: AbortSignal) => players.ask('night', { cell, trial }, signal);

export const typicalNight = async (cell: Cell, trials: number, signal: AbortSignal) =>
  night(cell, await players.ask('typicalTrial', { cell, trials }, signal), signal);

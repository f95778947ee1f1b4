import { runInThisContext } from 'node:vm';
import { OutrunError } from '../base/errors.js';
import { playTask, type Spotlight, type Task } from '../engine/task.js';
import type { Catalogues } from '../study/catalogue.js';

const PATIENCE_SECONDS = 4;
/** A process that was suspended overruns once. Only an endless loop does it twice. */
const ATTEMPTS = 2;
const WORK = Symbol.for('outrun.work');

/** Runs work that plays users' code, and stops it if it never returns. It must be safe to start again. */
export function watched<T>(work: (spotlight: Spotlight) => T): T {
  const spotlight: Spotlight = {};
  Reflect.set(globalThis, WORK, () => work(spotlight));
  try {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        // A script's timeout is the one way to interrupt a running function and keep its thread.
        return runInThisContext("globalThis[Symbol.for('outrun.work')]()", { timeout: PATIENCE_SECONDS * 1000 });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      }
    }
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
  const { player } = spotlight;
  const who = player ? `The strategy "${player.strategyName}" was stopped ${player.whereabouts()}` : 'Play was stopped';
  throw new OutrunError(`${who}: it had not finished after ${PATIENCE_SECONDS} seconds. Look for an endless loop.`);
}

export const playWatchedTask = (task: Task, catalogues: Catalogues) =>
  watched((spotlight) => playTask(task, catalogues, spotlight));

import { setImmediate } from 'node:timers/promises';
import type { Executor } from '../engine/executor.js';
import { playTask } from '../engine/task.js';
import type { Catalogues } from '../study/catalogue.js';

/** Plays on this thread, and lets other events in between tasks. */
export function inProcess(catalogues: Catalogues, play = playTask): Executor {
  return {
    workers: 1,
    play: (task) => setImmediate().then(() => play(task, catalogues)),
    close: async () => {},
  };
}

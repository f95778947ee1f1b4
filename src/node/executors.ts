import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { builtins } from '../builtins.js';
import type { Executor } from '../engine/executor.js';
import { catalogueOf, hasOwnCode } from '../study/catalogue.js';
import type { Config } from '../study/config.js';
import { inProcess } from './in-process.js';
import { playWatchedTask } from './watchdog.js';

/** Each worker must load and compile the rules for itself, in which time this thread plays about this many trials. */
const TRIALS_WORTH_A_POOL = 600_000;

/** Where a config's trials are played. `workers` is as the user gave it, if at all. */
export async function executorFor(config: Config, path: string | undefined, workers?: number): Promise<Executor> {
  const catalogues = (study: number) => catalogueOf(config, config.studies[study], builtins);
  const size = workers ?? availableParallelism();
  const pool = async (configPath?: string) => (await import('./pool.js')).workerPool(size, { configPath });
  // Functions cannot cross threads, so workers get them from the config's file.
  if (hasOwnCode(config, builtins)) {
    return path === undefined ? inProcess(catalogues, playWatchedTask) : pool(resolve(path));
  }
  if (size === 1) return inProcess(catalogues);
  return workers === undefined ? poolOnceWorthwhile(inProcess(catalogues), pool) : pool();
}

function poolOnceWorthwhile(here: Executor, startPool: () => Promise<Executor>): Executor {
  let current = here;
  let starting: Promise<Executor> | undefined;
  return {
    get workers() {
      return current.workers;
    },
    async expect(trials) {
      if (trials < TRIALS_WORTH_A_POOL) return;
      starting ??= startPool();
      current = await starting;
    },
    play: (task) => current.play(task),
    close: async () => (await starting)?.close(),
  };
}

import { Piscina } from 'piscina';
import { messageOf, OutrunError } from '../base/errors.js';
import { type Executor, type Reply, resultsOf } from '../engine/executor.js';
import type { Task } from '../engine/task.js';
import type { WorkerData } from './worker.js';

/** Left alone, V8 lets a busy thread's space for new objects grow to 48 MB, and trials make only short-lived ones. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

/** Plays tasks on worker threads. */
export function workerPool(workers: number, workerData: WorkerData): Executor {
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Piscina<Task, Reply>({
    filename,
    minThreads: workers,
    maxThreads: workers,
    workerData,
    resourceLimits,
  });
  // A worker that dies between tasks is replaced, and one that dies during a task fails that task.
  pool.on('error', () => {});
  return {
    workers,
    async play(task) {
      const reply = await pool.run(task).catch((error: unknown) => {
        const names = new Set(task.blocks.flatMap(({ cells }) => cells.map(({ strategy }) => `"${strategy.name}"`)));
        throw new OutrunError(`A worker died while playing ${[...names].join(' or ')}: ${messageOf(error)}`);
      });
      return resultsOf(reply);
    },
    close: () => pool.destroy(),
  };
}

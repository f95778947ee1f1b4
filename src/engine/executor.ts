import { messageOf, OutrunError } from '../base/errors.js';
import type { BlockResult, Task } from './task.js';

/** Where tasks are played: a piscina pool, Web Workers, or this thread. */
export interface Executor {
  /** How many tasks it plays at once. */
  readonly workers: number;
  /** Told, before each batch of tasks, how many trials have been asked for in all. */
  expect?(trials: number): Promise<void>;
  play(task: Task): Promise<readonly BlockResult[]>;
  close(): Promise<void>;
}

/** A worker's answer. An error crosses threads as its message, since it would lose its class. */
export type Reply<Results = readonly BlockResult[]> = { readonly results: Results } | { readonly fault: string };

export function replyWith<Results>(play: () => Results): Reply<Results> {
  try {
    return { results: play() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export function resultsOf<Results>(reply: Reply<Results>): Results {
  if ('fault' in reply) throw new OutrunError(reply.fault);
  return reply.results;
}

import { z } from 'zod';
import type { Results, Shard } from '../analysis/results.js';
import { runStudies } from '../analysis/run.js';
import { validate } from '../base/validate.js';
import { type ConfigSource, type SessionOptions, withSession } from './session.js';

export interface RunOptions extends SessionOptions {
  /** A folder to write the reports to. Without it, no file is written. */
  readonly out?: string;
  /** Plays only this part of the work. `merge` puts the parts together. */
  readonly shard?: Shard;
}

const shardSchema = z
  .strictObject({ index: z.int().min(1), count: z.int().min(1).max(10_000) })
  .refine(({ index, count }) => index <= count, 'must be K/N with K from 1 to N, such as 2/8.')
  .optional();

/** Plays every study of a config, as `outrun run` does. */
export async function run(config?: ConfigSource, options: RunOptions = {}): Promise<Results> {
  const shard = validate(shardSchema, options.shard, '--shard');
  const { out, signal } = options;
  if (out !== undefined) await (await import('./reports.js')).checkReportsFolder(out, shard);
  const results = await withSession(config, options, ({ studies, engine }) => runStudies(studies, engine, shard));
  if (out !== undefined) await (await import('./reports.js')).writeResults(out, results, signal);
  return results;
}

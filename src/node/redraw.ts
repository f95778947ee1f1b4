import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { mergeShards, type NamedResults } from '../analysis/merge.js';
import type { Results } from '../analysis/results.js';
import { OutrunError } from '../base/errors.js';
import { SHARD_FILE } from '../report/signature.js';
import { isFolder } from './files.js';
import type { ResultsSource } from './results-file.js';

export interface RedrawOptions {
  /** A folder to write the reports to. Without it, no file is written. */
  readonly out?: string;
  readonly signal?: AbortSignal;
}

/** A folder stands for the shards' files in it, for shells that do not expand a `*`. */
async function shardsIn(source: ResultsSource): Promise<ResultsSource[]> {
  if (typeof source !== 'string' || !(await isFolder(source))) return [source];
  const names = (await readdir(source)).filter((name) => SHARD_FILE.test(name)).sort();
  if (names.length > 0) return names.map((name) => join(source, name));
  throw new OutrunError(`${source}: has no shards in it. \`outrun run --shard 1/2\` writes results.shard-1-of-2.json.`);
}

async function written(results: Results, { out, signal }: RedrawOptions): Promise<Results> {
  if (out !== undefined) await (await import('./reports.js')).writeResults(out, results, signal);
  return results;
}

/** Puts the shards of a run together, as `outrun merge` does. Each is results, a file, or a folder of such files. */
export async function merge(shards: readonly ResultsSource[], options: RedrawOptions = {}): Promise<Results> {
  const { loadResults } = await import('./results-file.js');
  const parts: NamedResults[] = [];
  for (const source of (await Promise.all(shards.map(shardsIn))).flat()) {
    options.signal?.throwIfAborted();
    parts.push(await loadResults(source, `shards[${parts.length}]`));
  }
  return written(mergeShards(parts), options);
}

/** Draws the reports of results, a file of them or a reports folder without playing again, as `outrun report` does. */
export async function report(source: ResultsSource, options: RedrawOptions = {}): Promise<Results> {
  const { loadWholeResults } = await import('./results-file.js');
  return written(await loadWholeResults(source, 'results'), options);
}

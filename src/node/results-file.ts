import { join } from 'node:path';
import type { NamedResults } from '../analysis/merge.js';
import type { Results, Shard } from '../analysis/results.js';
import { checkResults } from '../analysis/results-schema.js';
import { OutrunError } from '../base/errors.js';
import { parseJson } from '../base/json-text.js';
import { LIMITS } from '../base/limits.js';
import { RESULTS_FILE } from '../report/signature.js';
import { isFolder, readText } from './files.js';

/** Results, or the path of their file or of a reports folder. */
export type ResultsSource = Results | string;

/** Each shard has its own name, so that shards can share a folder. */
export const resultsFileName = (shard?: Shard): string =>
  shard ? `results.shard-${shard.index}-of-${shard.count}.json` : RESULTS_FILE;

/** A results file, checked. It may be a shard's. */
export async function readResults(path: string): Promise<Results> {
  return checkResults(parseJson(await readText(path, LIMITS.resultsBytes), path), path);
}

/** Results, checked, with what messages call them. `name` is for those that are not in a file. */
export async function loadResults(source: ResultsSource, name: string): Promise<NamedResults> {
  if (typeof source !== 'string') return { name, results: checkResults(source, name) };
  const file = (await isFolder(source)) ? join(source, RESULTS_FILE) : source;
  return { name: file, results: await readResults(file) };
}

/** The same, if they are not only one shard's. */
export async function loadWholeResults(source: ResultsSource, unnamed: string): Promise<Results> {
  const { name, results } = await loadResults(source, unnamed);
  if (!results.shard) return results;
  const { index, count } = results.shard;
  throw new OutrunError(`${name}: is only shard ${index}/${count}. Give all the shards to \`outrun merge\` first.`);
}

export function resultsText(results: Results): string {
  try {
    return `${JSON.stringify(results)}\n`;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const limit = `${LIMITS.resultsBytes / 2 ** 20} MB`;
    throw new OutrunError(`The results are over ${limit}, the limit. Sweep fewer cells, or one --study at a time.`);
  }
}

import type { Diff } from '../analysis/diff.js';
import type { Results } from '../analysis/results.js';
import { OutrunError } from '../base/errors.js';
import type { ResultsSource } from './results-file.js';

export interface DiffOptions {
  /** A folder to write diff.md to. Without it, no file is written. */
  readonly out?: string;
}

/** What changed between two results, as `outrun diff` says. */
export async function diff(before: ResultsSource, after: ResultsSource, { out }: DiffOptions = {}): Promise<Diff> {
  const { diffResults } = await import('../analysis/diff.js');
  const found = diffResults(await whole(before, 'The old results'), await whole(after, 'The new results'));
  if (out !== undefined) {
    const { diffSection } = await import('../report/findings/diff.js');
    await (await import('./reports.js')).writeSection(out, 'diff.md', diffSection(found));
  }
  return found;
}

async function whole(source: ResultsSource, name: string): Promise<Results> {
  const { name: place, results } = await (await import('./results-file.js')).loadResults(source, name);
  if (!results.shard) return results;
  throw new OutrunError(
    `${place}: only shard ${results.shard.index}/${results.shard.count} of a run. Use \`outrun merge\` first.`,
  );
}

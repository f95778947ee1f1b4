import type { Diff } from '../analysis/diff.js';
import type { ResultsSource } from './results-file.js';

export interface DiffOptions {
  /** A folder to write diff.md to. Without it, no file is written. */
  readonly out?: string;
}

/** What changed between two results, as `outrun diff` says. */
export async function diff(before: ResultsSource, after: ResultsSource, { out }: DiffOptions = {}): Promise<Diff> {
  const { diffResults } = await import('../analysis/diff.js');
  const { loadWholeResults } = await import('./results-file.js');
  const found = diffResults(
    await loadWholeResults(before, 'The old results'),
    await loadWholeResults(after, 'The new results'),
  );
  if (out !== undefined) {
    const { diffSection } = await import('../report/findings/diff.js');
    await (await import('./reports.js')).writeSection(out, 'diff.md', diffSection(found));
  }
  return found;
}

// Each file says near its start that Outrun wrote it. That is how a run knows what it may replace or delete.

export const RESULTS_FILE = 'results.json';
export const SHARD_FILE = /^results\.shard-\d+-of-\d+\.json$/;
export const FINDINGS_FILE = 'findings.json';
export const CSV_FILE = 'results.csv';
export const PAGE_FILE = 'index.html';
export const README_FILE = 'README.md';
export const CHARTS_FOLDER = 'charts';

/** It holds the file's own path, so a copy that the user keeps under another name is theirs. */
export const signature = (path: string): string => `Outrun wrote ${path}, and will replace it.`;

/** The first this many bytes of a file are enough for `isSigned`. */
export const SIGNED_WITHIN = 512;

/** Whether Outrun wrote the file at `path`, which has forward slashes and starts from the reports folder. */
export function isSigned(path: string, start: string): boolean {
  // Data files have no room for a comment, and are known by how they open.
  if (path === CSV_FILE) return start.startsWith('study,encounter,strategy,');
  if (path === RESULTS_FILE || SHARD_FILE.test(path)) return /^\{\s*"format":\s*\d+,\s*"seed":/.test(start);
  return start.includes(signature(path));
}

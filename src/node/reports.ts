import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { Results, Shard } from '../analysis/results.js';
import { OutrunError } from '../base/errors.js';
import { parseJson } from '../base/json-text.js';
import type { Files } from '../report/files.js';
import type { ReportSources } from '../report/report.js';
import type { Finding, Section } from '../report/section.js';
import { CSV_FILE, FINDINGS_FILE, PAGE_FILE, README_FILE, RESULTS_FILE, signature } from '../report/signature.js';
import { readText } from './files.js';
import { checkFolder, removeOldCharts, replaceFiles } from './reports-folder.js';
import { readResults, resultsFileName, resultsText } from './results-file.js';

const texts = z.array(z.string());
const named = { id: z.string(), title: z.string() };
const sectionSchema = z.object({
  ...named,
  finding: z.string(),
  notes: texts.optional(),
  tables: z.array(z.object({ title: z.string().optional(), head: texts, rows: z.array(texts) })).optional(),
  charts: z.array(z.object({ ...named, caption: z.string().optional(), spec: z.object({}) })).optional(),
  snippet: z.string().optional(),
});
const findingsSchema = z.object({
  findings: z.array(z.object({ study: z.string(), fingerprint: z.string(), section: sectionSchema })),
});

async function readFindings(out: string): Promise<Finding[]> {
  const path = join(out, FINDINGS_FILE);
  if (!existsSync(path)) return [];
  const data = parseJson(await readText(path), path);
  if (findingsSchema.safeParse(data).success) return (data as { findings: Finding[] }).findings;
  throw new OutrunError(`${path}: does not hold Outrun's findings. Move or delete it, or give another --out.`);
}

/** Refuses, before any trial is played, a folder that `writeResults` would refuse after them all. */
export async function checkReportsFolder(out: string, shard?: Shard): Promise<void> {
  checkFolder(out, shard ? [resultsFileName(shard)] : [RESULTS_FILE, CSV_FILE, PAGE_FILE, README_FILE]);
  if (!shard) await readFindings(out);
}

/** The last moment at which Ctrl-C leaves the old files. After it, the new ones are all written. */
async function commit(out: string, files: Files, signal?: AbortSignal): Promise<void> {
  await setImmediate(undefined, { signal });
  replaceFiles(out, files);
}

async function draw(sources: ReportSources, signal?: AbortSignal): Promise<Files> {
  const [{ composeReport }, { reportFiles }] = await Promise.all([
    import('../report/report.js'),
    import('../report/files.js'),
  ]);
  return reportFiles(composeReport(sources), signal);
}

/** Puts a whole report in place of the last. */
async function publish(out: string, files: Files, signal?: AbortSignal): Promise<void> {
  await commit(out, files, signal);
  removeOldCharts(out, files);
}

/** Writes results and their reports to a folder. Of a shard, it writes only the results. */
export async function writeResults(out: string, results: Results, signal?: AbortSignal): Promise<void> {
  await checkReportsFolder(out, results.shard);
  const data = new Map([[resultsFileName(results.shard), resultsText(results)]]);
  if (results.shard) return commit(out, data, signal);
  const { resultsCsv } = await import('../report/csv.js');
  const drawn = await draw({ results, stored: await readFindings(out) }, signal);
  await publish(out, new Map([...drawn, ...data, [CSV_FILE, resultsCsv(results)]]), signal);
}

/** Stores what a command found, in place of what it last found for the same study, and draws the report again. */
export async function addFindings(out: string, fresh: readonly Finding[], signal?: AbortSignal): Promise<void> {
  checkFolder(out, [FINDINGS_FILE, RESULTS_FILE, PAGE_FILE, README_FILE]);
  const isReplaced = (old: Finding) => fresh.some((f) => f.study === old.study && f.section.id === old.section.id);
  const stored = (await readFindings(out)).filter((old) => !isReplaced(old));
  const resultsPath = join(out, RESULTS_FILE);
  const results = existsSync(resultsPath) ? await readResults(resultsPath) : undefined;
  const text = `${JSON.stringify({ note: signature(FINDINGS_FILE), findings: [...stored, ...fresh] })}\n`;
  const files = (await draw({ results, stored, fresh }, signal)).set(FINDINGS_FILE, text);
  if (results || !existsSync(join(out, CSV_FILE))) return publish(out, files, signal);
  // A run's README and charts are here without its results, as in a fresh clone. They could not be drawn again, so they stay.
  await commit(out, new Map([...files].filter(([path]) => path === PAGE_FILE || path === FINDINGS_FILE)), signal);
}

/** Writes one section as a Markdown file of its own, for a job summary or a pull request. */
export async function writeSection(out: string, name: string, section: Section): Promise<void> {
  const { sectionMarkdown } = await import('../report/markdown.js');
  replaceFiles(out, new Map([[name, `<!-- ${signature(name)} -->\n\n${sectionMarkdown(section)}`]]));
}

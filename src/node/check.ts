import type { Checked, CheckOptions as CoreOptions } from '../analysis/check.js';
import { fingerprint } from '../study/fingerprint.js';
import type { Study } from '../study/study.js';
import { type ConfigSource, type SessionOptions, withSession } from './session.js';

export interface CheckOptions extends SessionOptions, CoreOptions {
  /** A reports folder, which gets check.md and a section for each study. Without it, no file is written. */
  readonly out?: string;
}

const CHECK_FILE = 'check.md';

/** Holds each study to its `expect`, as `outrun check` does. A broken limit throws nothing: read `passed`. */
export async function check(config?: ConfigSource, options: CheckOptions = {}): Promise<Checked> {
  const { out, signal, maxTrials, strict } = options;
  const narrowed = [options.strategy, options.at, options.party].some((override) => override !== undefined);
  const { checkStudies } = await import('../analysis/check.js');
  if (out !== undefined) {
    (await import('./reports-folder.js')).checkFolder(out, [CHECK_FILE]);
    await (await import('./reports.js')).checkReportsFolder(out);
  }
  return withSession(config, options, async ({ studies, engine }) => {
    const checked = await checkStudies(studies, engine, { maxTrials, strict, narrowed });
    if (out !== undefined) await publish(out, checked, studies, signal);
    return checked;
  });
}

async function publish(out: string, checked: Checked, studies: readonly Study[], signal?: AbortSignal): Promise<void> {
  const { checkSection } = await import('../report/findings/check.js');
  const { addFindings, writeSection } = await import('./reports.js');
  const findings = studies.flatMap((study) => {
    const own = (item: { study: string }) => item.study === study.name;
    const part = { ...checked, claims: checked.claims.filter(own), skipped: checked.skipped.filter(own) };
    return part.claims.length > 0
      ? { study: study.name, fingerprint: fingerprint(study), section: checkSection(part) }
      : [];
  });
  await addFindings(out, findings, signal);
  await writeSection(out, CHECK_FILE, checkSection(checked));
}

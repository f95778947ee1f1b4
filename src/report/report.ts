import type { Results, StudyResult } from '../analysis/results.js';
import { counted } from '../base/words.js';
import type { Finding, Section } from './section.js';
import { studySections, trialsOf } from './sections/index.js';
import { withSharedLooks } from './theme.js';

/** One study's part of a report. */
export interface Chapter {
  readonly name: string;
  /** Unique in the report, and safe in a file name and a link. */
  readonly slug: string;
  readonly about: string;
  /** The first holds the headline. */
  readonly sections: readonly Section[];
}

export interface Report {
  readonly chapters: readonly Chapter[];
  /** How it was made, and how to read its figures. */
  readonly footnote: string;
}

export interface ReportSources {
  readonly results?: Results;
  /** From earlier commands. Each is shown while its fingerprint holds. */
  readonly stored?: readonly Finding[];
  /** From the command in hand. Each is shown whatever its fingerprint. */
  readonly fresh?: readonly Finding[];
}

export const slugOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '') || 'study';

/** Numbers any name that it has been given before. */
export function uniqueNamer(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let number = 2; taken.has(unique); number++) unique = `${name}-${number}`;
    taken.add(unique);
    return unique;
  };
}

const elsewhere = (section: Section): Section => ({
  ...section,
  title: `${section.title} (for another party or other settings)`,
  notes: [
    'This is not for the party and settings of the rest of this study. It will be gone when the report is next drawn, unless the study is run with them.',
    ...(section.notes ?? []),
  ],
});

function sectionsOf(name: string, study: StudyResult | undefined, { stored = [], fresh = [] }: ReportSources) {
  const [earlier, asked] = [stored, fresh].map((findings) => findings.filter((finding) => finding.study === name));
  // With no results to go by, the newest finding says which party and settings are current.
  const current = (study ?? asked.at(-1) ?? earlier.at(-1))?.fingerprint;
  const found = [...asked, ...earlier.filter(({ fingerprint }) => fingerprint === current).reverse()];
  const answers = found.map(({ fingerprint, section }) => (fingerprint === current ? section : elsewhere(section)));
  const own = study ? studySections(study) : [];
  return [...own.slice(0, 1), ...answers, ...own.slice(1)];
}

/** What a report says: each study's headline, then what other commands found for it, then the rest. */
export function composeReport(sources: ReportSources): Report {
  const { results, stored = [], fresh = [] } = sources;
  const studies = withSharedLooks(results?.studies ?? []);
  const unplayed = (results ? fresh : [...stored, ...fresh]).map(({ study }) => study);
  const unique = uniqueNamer();
  const chapters = [...new Set([...studies.map(({ name }) => name), ...unplayed])].map((name): Chapter => {
    const study = studies.find((study) => study.name === name);
    const about = study
      ? [study.about.title, study.about.summary].filter(Boolean).join('. ')
      : 'For the rest of this report, use outrun run.';
    return { name, slug: unique(slugOf(name)), about, sections: sectionsOf(name, study, sources) };
  });
  const made = results ? `From ${counted(trialsOf(studies), 'trial')}, with the seed “${results.seed}”. ` : '';
  const reading =
    'Brackets and whiskers are 95% intervals: how far an estimate may be off, not how much nights differ.';
  return { chapters, footnote: made + reading };
}

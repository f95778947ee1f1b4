import type { StudyResult } from '../../analysis/results.js';
import { sum } from '../../base/objects.js';
import { counted, listed } from '../../base/words.js';
import type { Section } from '../section.js';
import { closenessSection, damageSection, roundsSection } from './harm.js';
import { headlineSection } from './headline.js';
import { incidentsSection } from './incidents.js';
import { nightSections, placesSection } from './nights.js';
import { absencesSection, pcsSection, spendingSection } from './party.js';
import { sweepSections } from './sweep.js';

export const trialsOf = (studies: readonly StudyResult[]): number =>
  sum(studies.flatMap(({ cells, offSweep, absences }) => [...cells, ...offSweep, ...absences].map((c) => c.trials)));

function playedSection(study: StudyResult): Section {
  const { strategies, cells, readings, notes } = study;
  const points = cells.length / strategies.length;
  const where = points > 1 ? ` at ${counted(points, 'point')} of the sweep` : '';
  return {
    id: 'played',
    title: 'What was played',
    finding: `${counted(strategies.length, 'strategy', 'strategies')}${where}, in ${counted(trialsOf([study]), 'trial')}.`,
    tables: [{ head: ['Strategy', 'What it does'], rows: strategies.map(({ name, summary }) => [name, summary]) }],
    notes: [...(readings.length > 0 ? [`Other readings of the rules in force: ${listed(readings)}.`] : []), ...notes],
  };
}

/** All that a study's results say, headline first. A section with nothing to say is left out. */
export const studySections = (study: StudyResult): Section[] => [
  headlineSection(study),
  ...sweepSections(study),
  ...incidentsSection(study),
  pcsSection(study),
  damageSection(study),
  roundsSection(study),
  ...closenessSection(study),
  ...absencesSection(study),
  ...spendingSection(study),
  ...placesSection(study),
  ...nightSections(study),
  playedSection(study),
];

/** The headline, with the findings of the sweep and of the PCs among its notes: a study on one screen. */
export function summarySection(study: StudyResult): Section {
  const headline = headlineSection(study);
  const more = [...sweepSections(study), pcsSection(study)].map(({ title, finding }) => `${title}. ${finding}`);
  return { ...headline, notes: [...(headline.notes ?? []), ...more] };
}

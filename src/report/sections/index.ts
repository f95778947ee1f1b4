import type { StudyResult } from '../../analysis/results.js';
import type { Section } from '../section.js';
import { headlineSection } from './headline.js';

/** All that a study's results say, headline first. A section with nothing to say is left out. */
export const studySections = (study: StudyResult): Section[] => [headlineSection(study)];

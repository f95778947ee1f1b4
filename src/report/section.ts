import type { TopLevelSpec } from 'vega-lite';
import type { StoryEvent } from '../dnd/story.js';

/** All text here is plain. Each page and the terminal escape it in their own way. */
export interface Chart {
  /** Unique in its study, and safe in a file name. */
  readonly id: string;
  readonly title: string;
  /** What it shows, in a sentence. */
  readonly caption?: string;
  /** With its data inline. */
  readonly spec: TopLevelSpec;
}

export interface Table {
  readonly title?: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** One part of a report, as plain data: the HTML page, the README, the terminal and the web page all draw these. */
export interface Section {
  /** Unique in its study, and safe in a file name. */
  readonly id: string;
  readonly title: string;
  /** The answer, first, in one plain sentence. */
  readonly finding: string;
  readonly notes?: readonly string[];
  readonly tables?: readonly Table[];
  readonly charts?: readonly Chart[];
  /** Text to paste into a config. */
  readonly snippet?: string;
  /** A night, told round by round. It is long, so only pages show it. */
  readonly story?: readonly StoryEvent[];
}

/** What a command such as `tune` adds to a study's report. It is shown for as long as the study's fingerprint holds. */
export interface Finding {
  readonly study: string;
  readonly fingerprint: string;
  readonly section: Section;
}

/** Which columns hold figures, and so line up on the right. */
export const numericColumns = ({ head, rows }: Table): boolean[] =>
  head.map((_, column) => column > 0 && rows.every((row) => /^([+−<>-]?\d|[–—-]?$)/.test(row[column] ?? '')));

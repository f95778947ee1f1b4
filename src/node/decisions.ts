import type { CompareOptions, Comparison } from '../analysis/compare.js';
import type { Optimization, OptimizeOptions } from '../analysis/optimize.js';
import type { Sensitivity, SensitivityOptions } from '../analysis/sensitivity.js';
import type { TuneOptions, Tuning } from '../analysis/tune.js';
import { OutrunError } from '../base/errors.js';
import type { Engine } from '../engine/engine.js';
import type { Syntax } from '../report/findings/snippet.js';
import type { Finding, Section } from '../report/section.js';
import { fingerprint } from '../study/fingerprint.js';
import type { Study } from '../study/study.js';
import { findConfig } from './load-config.js';
import { type ConfigSource, type SessionOptions, withSession } from './session.js';

export interface DecisionOptions extends SessionOptions {
  /** A folder whose report the answer is added to. Without it, no file is written. */
  readonly out?: string;
}

/** A question about one study: how to answer it, and how to put the answer. Each loads its code only when asked. */
export interface Decision<Options, Answer> {
  solve(studies: readonly Study[], engine: Engine, options: Options): Promise<Answer>;
  section(answer: Answer, syntax: Syntax): Promise<Section>;
}

export const tuning: Decision<TuneOptions, Tuning> = {
  async solve(studies, engine, options) {
    const { studyToTune, tuneStudy } = await import('../analysis/tune.js');
    return tuneStudy(studyToTune(studies, options), engine, options);
  },
  section: async (answer, syntax) => (await import('../report/findings/tune.js')).tuneSection(answer, syntax),
};

export const comparing: Decision<CompareOptions, Comparison> = {
  solve: async ([study], ...rest) => (await import('../analysis/compare.js')).compareStudy(study, ...rest),
  section: async (answer) => (await import('../report/findings/compare.js')).compareSection(answer),
};

export const optimizing: Decision<OptimizeOptions, Optimization> = {
  solve: async ([study], ...rest) => (await import('../analysis/optimize.js')).optimizeStudy(study, ...rest),
  section: async (answer, syntax) => (await import('../report/findings/optimize.js')).optimizeSection(answer, syntax),
};

export const probing: Decision<SensitivityOptions, Sensitivity> = {
  solve: async ([study], ...rest) => (await import('../analysis/sensitivity.js')).sensitivityOf(study, ...rest),
  section: async (answer) => (await import('../report/findings/sensitivity.js')).sensitivitySection(answer),
};

const MOST_PARTY_NOTES = 3;

function syntaxOf(config: ConfigSource): Syntax {
  const path = typeof config === 'object' ? '' : (config ?? findConfig());
  return /\.ya?ml$/i.test(path) ? 'yaml' : /\.json$/i.test(path) ? 'json' : 'code';
}

/** Answers a question, and writes nothing: a command prints the answer before it draws the report. */
export async function decide<Options, Answer extends { study: string }>(
  { solve, section }: Decision<Options, Answer>,
  config: ConfigSource,
  options: Options & DecisionOptions,
): Promise<{ answer: Answer; finding(): Promise<Finding> }> {
  if (new Set([options.study].flat()).size > 1) throw new OutrunError('--study: this takes one study. Name only one.');
  if (options.out !== undefined) await (await import('./reports.js')).checkReportsFolder(options.out);
  return withSession(config, options, async ({ studies, engine }) => {
    const answer = await solve(studies, engine, options);
    const [study] = studies.filter(({ name }) => name === answer.study);
    const finding = async (): Promise<Finding> => {
      const { notes = [], ...put } = await section(answer, syntaxOf(config));
      // What the party's files had that Outrun leaves out bears on the answer.
      const caveats = study.notes.slice(0, MOST_PARTY_NOTES);
      return { study: study.name, fingerprint: fingerprint(study), section: { ...put, notes: [...caveats, ...notes] } };
    };
    return { answer, finding };
  });
}

async function decideAndReport<Options, Answer extends { study: string }>(
  decision: Decision<Options, Answer>,
  config: ConfigSource,
  options: Options & DecisionOptions,
): Promise<Answer> {
  const { answer, finding } = await decide(decision, config, options);
  const { out, signal } = options;
  if (out !== undefined) await (await import('./reports.js')).addFindings(out, [await finding()], signal);
  return answer;
}

/** Finds the value of a setting that gives the escape rate wanted, as `outrun tune` does. */
export const tune = (config: ConfigSource, options: TuneOptions & DecisionOptions): Promise<Tuning> =>
  decideAndReport(tuning, config, options);

/** Ranks a study's strategies, and maps where each is viable, as `outrun compare` does. */
export const compare = (config?: ConfigSource, options: CompareOptions & DecisionOptions = {}): Promise<Comparison> =>
  decideAndReport(comparing, config, options);

/** Searches a strategy's parameters, as `outrun optimize` does. */
export const optimize = (
  config?: ConfigSource,
  options: OptimizeOptions & DecisionOptions = {},
): Promise<Optimization> => decideAndReport(optimizing, config, options);

/** Ranks settings and readings by how far they move the odds, as `outrun sensitivity` does. */
export const sensitivity = (
  config?: ConfigSource,
  options: SensitivityOptions & DecisionOptions = {},
): Promise<Sensitivity> => decideAndReport(probing, config, options);

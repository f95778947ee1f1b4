import { z } from 'zod';
import { messageOf, OutrunError } from '../base/errors.js';
import { mergeDeep } from '../base/objects.js';
import { validate } from '../base/validate.js';
import { Stream } from '../dice/stream.js';
import { Creature } from '../dnd/creature.js';
import type { Feature } from '../dnd/feature.js';
import { Party } from '../dnd/party.js';
import { Trial } from '../encounters/trial.js';
import { loadStudies } from '../node/session.js';
import { cellsAt } from '../study/cells.js';
import type { StudyConfig } from '../study/config.js';
import { deface, isData, objectsIn, pry } from './prying.js';
import { type Ending, type Onlooker, Subject } from './subject.js';

type Rules = Record<string, unknown>;

export interface ConformanceOptions {
  /** For each strategy: 40 unless given. */
  readonly trials?: number;
  readonly seed?: string;
  readonly features?: Feature[];
  /** Two patches of settings that differ only in what the party cannot know when it makes its first decision. */
  readonly secret?: readonly [Rules, Rules];
}

export interface Nonconformity {
  readonly strategy: string;
  readonly check: ConformanceCheck;
  /** What was seen, and the usual cause. */
  readonly fault: string;
}

interface Examination {
  readonly subject: Subject;
  readonly trials: readonly number[];
  /** The subject under each patch of `secret`. */
  readonly twins: readonly Subject[];
}

const CHECKS = {
  'trials end': ({ subject, trials }: Examination) => void subject.play(trials),
  'a seed repeats': seedRepeats,
  'a replay agrees with the batch': replayAgrees,
  'no state leaks between trials': nothingLeaks,
  'a strategy cannot see what is hidden': nothingHiddenIsSeen,
  'a strategy cannot change what it is shown': nothingShownIsChanged,
};

export type ConformanceCheck = keyof typeof CHECKS;

/** Prying is slow, and a view has much the same shape in every trial. */
const PRIED_TRIALS = 8;

/** Holds a study's encounter and each of its strategies to what the engine relies on. If all is well, the list is empty. */
export async function conformance(study: StudyConfig, options: ConformanceOptions = {}): Promise<Nonconformity[]> {
  const { seed, features, secret = [] } = options;
  const length = validate(z.int().min(2).max(10_000).default(40), options.trials, 'trials');
  const trials = Array.from({ length }, (_, trial) => trial);
  const subjectsWith = async (patch: Rules) => {
    const rules = mergeDeep(study.rules ?? {}, patch) as Rules;
    const [resolved] = (await loadStudies({ seed, features, studies: [{ ...study, rules }] })).studies;
    return cellsAt(resolved).map((cell) => new Subject(cell, resolved.catalogue));
  };
  const [subjects, ...twins] = await Promise.all([{}, ...secret].map(subjectsWith));
  return subjects.flatMap((subject, i) => examine({ subject, trials, twins: twins.map((twin) => twin[i]) }));
}

function examine(examination: Examination): Nonconformity[] {
  const found: Nonconformity[] = [];
  for (const check of Object.keys(CHECKS) as ConformanceCheck[]) {
    try {
      CHECKS[check](examination);
    } catch (error) {
      found.push({ strategy: examination.subject.cell.strategy.name, check, fault: messageOf(error) });
      // The later checks compare plays, which means nothing unless plays end and repeat.
      if (check === 'trials end' || check === 'a seed repeats') break;
    }
  }
  return found;
}

function seedRepeats({ subject, trials }: Examination): void {
  const advice = 'Look for Math.random, the clock, or a variable outside `compile` that a trial changes.';
  mustAgree(subject.play(trials), subject.play(trials), 'when played again', advice);
}

function replayAgrees({ subject, trials }: Examination): void {
  const advice = 'Look for a roll or a change of state inside `story?.tell(…)`, which a batch skips.';
  mustAgree(subject.play(trials), subject.play(trials, { narrated: true }), 'in its replay', advice);
}

function nothingLeaks({ subject, trials }: Examination): void {
  const advice = 'Reset at the start of each trial all that a trial changes. A strategy may change only its `memory`.';
  const alone = trials.flatMap((trial) => subject.play([trial]));
  mustAgree(alone, subject.play(trials), 'after the trials before it', advice);
  mustAgree(alone, subject.play(trials.toReversed()).reverse(), 'after the trials that follow it', advice);
}

const ENGINE_PARTS = [Trial, Stream, Party, Creature];
const isEnginePart = (value: unknown) => ENGINE_PARTS.some((part) => value instanceof part);

/** Searches a view. The settings, the character sheets and the features are public and frozen, so they are left shut. */
function searcher({ cell, catalogue }: Subject) {
  const open = objectsIn([cell.rules, cell.party, catalogue.features]);
  return (view: unknown) => pry(view, 'view', (object) => open.has(object) || isEnginePart(object));
}

function nothingHiddenIsSeen({ subject, trials, twins }: Examination): void {
  const pried = trials.slice(0, PRIED_TRIALS);
  const search = searcher(subject);
  let leak: string | undefined;
  const onlooker: Onlooker = ({ name, view }) => {
    const path = isEnginePart(view) ? 'view' : search(view).find(({ value }) => isEnginePart(value))?.path;
    if (path) leak ??= `In \`${name}\`, ${path} is the engine's own state or dice.`;
  };
  subject.play(pried, { onlooker });
  if (leak) throw new OutrunError(`${leak} Show copies and \`trial.pcViews()\`, and keep the rest in #private fields.`);
  for (const trial of twins.length > 0 ? pried : []) {
    const [one, other] = twins.map((twin) => firstSight(twin, trial));
    const path = Object.keys({ ...one, ...other }).find((path) => one[path] !== other[path]);
    if (path)
      throw new OutrunError(`In trial ${trial}, ${path} gives the secret away: ${one[path]} or ${other[path]}.`);
  }
}

/** Every value that the first decision of a trial can read, by its path. */
function firstSight(subject: Subject, trial: number): Record<string, string> {
  const search = searcher(subject);
  let sight: string[][] | undefined;
  const onlooker: Onlooker = ({ view }) => {
    sight ??= search(view).flatMap((find) => (isData(find) ? [[find.path, String(find.value)]] : []));
  };
  subject.play([trial], { onlooker });
  return Object.fromEntries(sight ?? []);
}

function nothingShownIsChanged({ subject, trials }: Examination): void {
  const search = searcher(subject);
  const advice = 'Freeze the view and its lists, or hand out copies, and let no getter roll dice.';
  const how = 'when the strategy reads and overwrites all that it is shown';
  const pried = trials.slice(0, PRIED_TRIALS);
  const honest = pried.flatMap((trial) => subject.play([trial]));
  const defaced = pried.flatMap((trial) => {
    const repairs: (() => void)[] = [];
    const onlooker: Onlooker = ({ view, choice, memory }) => {
      // To spoil its own answer or its own memory is no cheat.
      const own = objectsIn([choice, memory]);
      for (const find of search(view)) if (!own.has(find.holder)) repairs.push(deface(find));
    };
    try {
      return subject.play([trial], { onlooker });
    } catch (error) {
      throw new OutrunError(`Trial ${trial} breaks ${how}. ${advice} ${messageOf(error)}`);
    } finally {
      for (const repair of repairs.reverse()) repair();
    }
  });
  mustAgree(honest, defaced, how, advice);
}

/** Both lists are of trials 0, 1, 2 and so on. */
function mustAgree(expected: readonly Ending[], actual: readonly Ending[], when: string, advice: string): void {
  for (const [trial, ending] of expected.entries()) {
    const part = Object.keys(ending).find((part) => ending[part] !== actual[trial][part]);
    if (!part) continue;
    const change = `${part} went from ${ending[part]} to ${actual[trial][part]}`;
    throw new OutrunError(`Trial ${trial} goes differently ${when}: ${change}. ${advice}`);
  }
}

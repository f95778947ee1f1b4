import type { z } from 'zod';
import type { DeepPartial, DeepReadonly } from '../base/objects.js';
import type { Character } from '../dnd/character.js';
import type { Frame, Picture } from './picture.js';
import type { Trial } from './trial.js';

/** What an encounter asks of a strategy: each decision is a function of what the party knows. */
export type Decisions = Record<string, ((view: never) => unknown) | undefined>;

/** One other way to read the rules. */
export interface Reading<Rules> {
  readonly question: string;
  readonly reading: string;
  /** A patch of settings. A function is given the settings in force, after any sweep. */
  readonly rules: DeepPartial<Rules> | ((rules: Rules) => DeepPartial<Rules>);
  /** The strategy to measure it under, if it adds an option that the typical one never takes. */
  readonly strategy?: string;
}

/** What a GM needs at the table, for one party and one set of rules. */
export interface GmSheet {
  /** The numbers to have at hand, as [what, value]. */
  readonly numbers: readonly (readonly [string, string])[];
  /** Numbered procedures, such as a round and a fight. */
  readonly procedures: readonly { readonly title: string; readonly steps: readonly string[] }[];
  /** Rows of boxes to tick. */
  readonly trackers: readonly { readonly title: string; readonly boxes: readonly string[]; readonly note?: string }[];
  /** Columns of the party's table, in party order: a value for each PC, or how many boxes it gets, or else room to write. */
  readonly pcColumns?: readonly {
    readonly title: string;
    readonly values?: readonly string[];
    readonly boxes?: readonly number[];
  }[];
  readonly tables?: readonly {
    readonly title: string;
    readonly head?: readonly string[];
    readonly rows: readonly (readonly string[])[];
  }[];
  readonly map?: Picture;
}

export interface Setup<Rules, Decide> {
  readonly rules: Rules;
  /** The settings that a view may show: `rules`, less what the encounter's `known` leaves out. */
  readonly knownRules: Rules;
  /** The PCs, the dice, the round, and all else that is common to encounters. It is reset before each play. */
  readonly trial: Trial;
  /** The strategy's decisions. */
  readonly decide: Decide;
  /** Whether the strategy asked to be told what it saw in earlier rounds. */
  readonly remembers: boolean;
}

export interface Encounter<Rules = unknown, Decide = Decisions, Outcome extends string = string> {
  /** As a config names it. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The rules in a few short paragraphs. */
  readonly brief?: readonly string[];
  /** A `setting.group`. */
  readonly settings: z.ZodType<Rules>;
  /** Faults that involve several settings, as [path, what is wrong and the fix]. */
  faults?(rules: Rules): Iterable<readonly [path: string, fault: string]>;
  /** The settings without what the party cannot know, such as a fixed map. A strategy is told only these. */
  known?(rules: Rules): Rules;
  /** Each way to end, best first, with how it reads. Headlines count 'escaped'. In 'fallen', every PC is lost. */
  readonly outcomes: Readonly<Record<Outcome | 'escaped', string>>;
  /** The decisions that a strategy must make. It may make others that `compile` asks for with `?.`. */
  readonly decisions: readonly (keyof Decide & string)[];
  /** Names and labels, for `trial.damageSource`. */
  readonly damageSources?: Readonly<Record<string, string>>;
  /** Names and labels, for `trial.measure`. They say how close the escapes were, so only escapes are counted. */
  readonly measures?: Readonly<Record<string, string>>;
  /** Names and labels of the choices that the rules offer, for `trial.option`. */
  readonly options?: Readonly<Record<string, string>>;
  /** Names and labels, for `trial.incident`: what may happen besides the outcome, such as 'The herd was killed'. */
  readonly incidents?: Readonly<Record<string, string>>;
  /** Names and labels, for `trial.place`: things worth a map of where they happen. */
  readonly places?: Readonly<Record<string, string>>;
  readonly readings?: Readonly<Record<string, Reading<Rules>>>;
  /** The strategy that an ordinary table would play. */
  readonly typical?: string;
  /** Decisions that use the party's features well. `withHabits` gives them to any strategy. */
  readonly habits?: Partial<Decide>;
  /** The axes of its pictures and maps. Without them, a replay is told but not drawn. */
  frame?(rules: Rules, party: readonly Character[]): Frame;
  sheet?(rules: Rules, party: readonly Character[]): GmSheet;
  /** Does once all that trials share, and returns the function that plays one. */
  compile(setup: Setup<Rules, Decide>): () => NoInfer<Outcome> | 'escaped';
}

/** Any encounter, with its own types erased: how the engine and the reports know it. */
export type AnyEncounter = Omit<Encounter, 'readings' | 'habits' | 'compile'> & {
  readonly readings?: Readonly<Record<string, Omit<Reading<unknown>, 'rules'> & { readonly rules: unknown }>>;
  readonly habits?: object;
  compile(setup: Setup<never, never>): () => string;
};

/** The settings that a schema gives, as an encounter and its strategies receive them. */
export type RulesOf<Settings extends z.ZodType> = DeepReadonly<z.output<Settings>>;

/** An encounter. Its types come from `settings`, from `outcomes`, and from the `Setup` that `compile` takes. */
export const defineEncounter = <Rules, Decide, Outcome extends string>(
  encounter: Encounter<Rules, Decide, Outcome>,
): Encounter<Rules, Decide, Outcome> => encounter;

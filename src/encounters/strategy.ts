import type { Character } from '../dnd/character.js';
import type { AnyEncounter, Encounter } from './encounter.js';

/** A number that `outrun optimize` may search. */
export interface Parameter {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** 1 unless given. */
  readonly step?: number;
  readonly description?: string;
}

/** What a strategy knows before any trial. */
export interface Briefing<Rules, Param extends string> {
  readonly rules: Rules;
  readonly party: readonly Character[];
  readonly params: Readonly<Record<Param, number>>;
}

/** A strategy's own side of a trial. Every decision is given it after the view. */
export interface Mind<Param extends string = never, Notes = undefined, Memory = undefined> {
  readonly params: Readonly<Record<Param, number>>;
  readonly notes: Notes;
  readonly memory: Memory;
  /** From 0 up to 1, from a seeded stream that nothing else uses. `Math.random` would make trials unrepeatable. */
  random(): number;
}

interface About<Rules, Param extends string, Notes, Memory> {
  readonly name: string;
  readonly summary: string;
  readonly params?: Readonly<Record<Param, Parameter>>;
  /** Works out, once, what is the same in every trial. Decisions must not change it. */
  notes?(briefing: Briefing<Rules, Param>): Notes;
  /** Makes what it keeps from one decision to the next. Each trial gets a new one. */
  memory?(notes: Notes): Memory;
  /** Has the encounter keep track of what the party saw in earlier rounds, which takes time. */
  readonly remembers?: boolean;
  /** Spends features held in reserve, such as `lucky`, on any failure that they could turn. */
  readonly luck?: boolean;
  /** Takes the encounter's `habits` for each decision that it does not make itself, and `luck`. */
  readonly habits?: boolean;
}

type ViewOf<Decision> = Decision extends (view: infer View) => unknown ? View : never;
/** Naming the primitives keeps `() => 'sprint'` from being widened to `string`. */
type AnyChoice = string | number | boolean | symbol | object | null | undefined;
type ChoiceOf<Decision> = Decision extends ((view: never) => infer Choice extends AnyChoice) ? Choice : never;

/** Each member is a plain function type, so that TypeScript infers `notes` before it types a decision's `mind`. */
type Minded<Decide, Own> = {
  readonly [Name in keyof Decide]: (view: ViewOf<Decide[Name]>, mind: Own) => ChoiceOf<Decide[Name]>;
};

export type StrategyDefinition<Rules, Decide, Param extends string, Notes, Memory> = About<
  Rules,
  Param,
  Notes,
  Memory
> &
  Minded<Decide, Mind<NoInfer<Param>, NoInfer<Notes>, NoInfer<Memory>>>;

/** Any strategy, with its own types erased: how the engine knows it. Its decisions lie beside these fields. */
export interface Strategy extends About<unknown, string, unknown, unknown> {
  readonly encounter: AnyEncounter;
}

export const defineStrategy = <Rules, Decide, Param extends string = never, Notes = undefined, Memory = undefined>(
  encounter: Encounter<Rules, Decide>,
  definition: StrategyDefinition<Rules, Decide, Param, Notes, Memory>,
): Strategy => ({ ...definition, encounter }) as unknown as Strategy;

export const HABITS_SUFFIX = '+habits';

/** The same strategy, using the party's features as `veteran` does. A config may also write 'always-gallop+habits'. */
export const withHabits = (strategy: Strategy): Strategy => ({
  ...strategy,
  name: strategy.name + HABITS_SUFFIX,
  summary: `${strategy.summary} Uses the party's spells and features.`,
  habits: true,
});

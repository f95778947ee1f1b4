import type { Feature } from '../dnd/feature.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Strategy } from '../encounters/strategy.js';
import { type Config, isEncounter, isStrategy, type StudyConfig } from './config.js';

/** The code that cells refer to by name. Where two have one name, the first counts. */
export interface Catalogue {
  readonly encounters: readonly AnyEncounter[];
  readonly strategies: readonly Strategy[];
  readonly features: readonly Feature[];
}

/** The catalogue for the study at an index of the config. */
export type Catalogues = (study: number) => Catalogue;

/** A study's own encounter and strategies and the config's features, ahead of those that ship with Outrun. */
export function catalogueOf(config: Config, study: StudyConfig, builtins: Catalogue): Catalogue {
  const homebrew = config.features ?? [];
  return {
    encounters: [...[study.encounter].filter(isEncounter), ...builtins.encounters],
    strategies: [...(study.strategies ?? []).filter(isStrategy), ...builtins.strategies],
    features: [...builtins.features.filter(({ name }) => !homebrew.some((own) => own.name === name)), ...homebrew],
  };
}

/** Whether a config has code of its own, which a worker can get only by loading the config's file. */
export function hasOwnCode({ features, studies }: Config, builtins: Catalogue): boolean {
  const used = studies.flatMap(({ encounter, strategies }) => [encounter, ...(strategies ?? [])]);
  const shipped: readonly unknown[] = [...builtins.encounters, ...builtins.strategies];
  return !!features?.length || used.some((code) => (isEncounter(code) || isStrategy(code)) && !shipped.includes(code));
}

export const strategiesFor = ({ strategies }: Catalogue, encounter: string): Strategy[] =>
  strategies.filter((strategy) => strategy.encounter.name === encounter);

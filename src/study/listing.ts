import { describeEverySetting, type SettingInfo } from '../encounters/describe-settings.js';
import type { AnyEncounter } from '../encounters/encounter.js';
import type { Parameter } from '../encounters/strategy.js';
import { type Catalogue, strategiesFor } from './catalogue.js';

export interface EncounterListing extends Pick<AnyEncounter, 'name' | 'title' | 'summary' | 'outcomes' | 'typical'> {
  readonly brief: readonly string[];
  readonly strategies: readonly {
    readonly name: string;
    readonly summary: string;
    readonly params: Readonly<Record<string, Parameter>>;
  }[];
  /** One inside a list's items has a path such as 'battles.positions[].x'. */
  readonly settings: readonly SettingInfo[];
  readonly readings: readonly { readonly name: string; readonly question: string; readonly reading: string }[];
}

/** All that a config can name, as plain data. */
export interface Listing {
  readonly encounters: readonly EncounterListing[];
  readonly features: readonly { readonly name: string; readonly summary: string }[];
}

const firstOfEachName = <T extends { readonly name: string }>(items: readonly T[]) =>
  items.filter((item, index) => items.findIndex(({ name }) => name === item.name) === index);

export const listingOf = (catalogue: Catalogue): Listing => ({
  encounters: firstOfEachName(catalogue.encounters).map((encounter) => listEncounter(encounter, catalogue)),
  features: firstOfEachName(catalogue.features).map(({ name, summary }) => ({ name, summary })),
});

function listEncounter(encounter: AnyEncounter, catalogue: Catalogue): EncounterListing {
  const { name, title, summary, brief = [], outcomes, typical, settings, readings = {} } = encounter;
  const strategies = firstOfEachName(strategiesFor(catalogue, name));
  return {
    name,
    title,
    summary,
    brief,
    outcomes,
    typical,
    strategies: strategies.map(({ name, summary = '', params = {} }) => ({ name, summary, params })),
    settings: describeEverySetting(settings),
    readings: Object.entries(readings).map(([name, { question, reading }]) => ({ name, question, reading })),
  };
}

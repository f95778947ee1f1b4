import { findNamed } from '../base/errors.js';
import { builtins } from '../builtins.js';
import { type Catalogue, catalogueOf } from '../study/catalogue.js';
import { isEncounter, isStrategy } from '../study/config.js';
import { type Listing, listingOf } from '../study/listing.js';
import { configHere } from './load-config.js';
import { type ConfigSource, loadStudies } from './session.js';

export interface ListOptions {
  /** Only this one. */
  readonly encounter?: string;
}

/** The encounters, strategies, settings, readings and features of Outrun, and of the config if there is one. */
export async function list(config: ConfigSource = configHere(), { encounter }: ListOptions = {}): Promise<Listing> {
  const listing = listingOf(config === undefined ? builtins : await everythingIn(config));
  if (encounter === undefined) return listing;
  return { ...listing, encounters: [findNamed(listing.encounters, encounter, 'encounter', 'list')] };
}

async function everythingIn(source: ConfigSource): Promise<Catalogue> {
  const { config } = await loadStudies(source);
  const own = config.studies.flatMap(({ encounter, strategies }) => [encounter, ...(strategies ?? [])]);
  return {
    encounters: [...own.filter(isEncounter), ...builtins.encounters],
    strategies: [...own.filter(isStrategy), ...builtins.strategies],
    features: catalogueOf(config, config.studies[0], builtins).features,
  };
}

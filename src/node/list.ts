import { findNamed } from '../base/errors.js';
import { builtins } from '../builtins.js';
import { type Catalogue, catalogueOf } from '../study/catalogue.js';
import { checkEncounter } from '../study/check-encounter.js';
import { type Config, isEncounter, isStrategy } from '../study/config.js';
import { type Listing, listingOf } from '../study/listing.js';
import { checkConfig } from '../study/resolve.js';
import { configHere, loadConfig } from './load-config.js';
import type { ConfigSource } from './session.js';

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

/** The studies are not resolved: a misspelt strategy or setting is just what one lists them to mend. */
async function everythingIn(source: Config | string): Promise<Catalogue> {
  const path = typeof source === 'string' ? source : undefined;
  const config = checkConfig(path === undefined ? source : await loadConfig(path), { builtins, source: path });
  const encounters = config.studies.flatMap(({ encounter }, index) =>
    isEncounter(encounter) ? checkEncounter(encounter, `${path ?? 'config'}: studies[${index}].encounter`) : [],
  );
  const strategies = config.studies.flatMap(({ strategies }) => strategies ?? []).filter(isStrategy);
  return {
    encounters: [...encounters, ...builtins.encounters],
    strategies: [...strategies, ...builtins.strategies],
    features: catalogueOf(config, config.studies[0], builtins).features,
  };
}

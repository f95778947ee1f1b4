import type { Command } from 'commander';
import { type Flags, withFlags } from './flags.js';
import { print, printJson } from './terminal.js';

export function addList(program: Command): void {
  withFlags(program.command('list'), ['config', 'json'])
    .description('show the encounters with their strategies, settings and readings, and the features')
    .argument('[encounter]', 'only this one')
    .action(async (encounter: string | undefined, flags: Flags) => {
      const { list } = await import('../node/list.js');
      const listing = await list(flags.config, { encounter });
      if (flags.json) printJson(listing);
      else print((await import('./list-text.js')).listingText(encounter ? { ...listing, features: [] } : listing));
    });
}

import type { Command } from 'commander';
import { type Flags, withFlags } from './flags.js';
import { print, printJson } from './terminal.js';

export function addParty(program: Command): void {
  withFlags(program.command('party'), ['config', 'study', 'at', 'party', 'json'])
    .description("show characters as Outrun reads them: those in the files, or else the config's")
    .argument('[files...]', 'Foundry VTT, D&D Beyond, CSV, TSV, JSON or YAML files, or folders of them')
    .action(async (files: string[], flags: Flags) => {
      const { readParty } = await import('../node/party.js');
      const paths = [...files, ...((flags.party as string[] | undefined) ?? [])];
      const sheets = await readParty(flags.config, { ...flags, party: paths.length > 0 ? paths : undefined });
      if (flags.json) printJson(sheets.map(({ character, ...provenance }) => ({ ...character, ...provenance })));
      else print((await import('./party-cards.js')).partyCards(sheets));
    });
}

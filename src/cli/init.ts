import { type Command, Option } from 'commander';
import type { InitOptions } from '../node/init.js';
import { plain, print } from './terminal.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a starter config into this folder')
    .argument('[files...]', 'character files or folders (default: those in this folder, or else a standard party)')
    .option('--party <paths...>', 'the same as listing them', [])
    .option('--encounter <names...>', 'only these encounters')
    .addOption(new Option('--format <format>', "the config's language").choices(['ts', 'yaml', 'json']).default('ts'))
    .action(async (files: string[], flags: InitOptions) => {
      const { init } = await import('../node/init.js');
      const { file, sheets } = await init({ ...flags, party: [...files, ...flags.party] });
      const party = sheets.map(({ character }) => character.name).join(', ') || 'a standard party';
      print(
        plain(`Wrote ${file} for ${party}.\nCheck the party with \`outrun party\`, then play with \`outrun run\`.`),
      );
    });
}

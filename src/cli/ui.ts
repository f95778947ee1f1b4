import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import { OutrunError } from '../base/errors.js';
import { inform, print } from './terminal.js';

export function addUi(program: Command): void {
  program
    .command('ui')
    .description('open the web page in your browser')
    .option('--no-open', 'only print its path')
    .action(async (flags: { open: boolean }) => {
      const page = fileURLToPath(new URL('../../outrun.html', import.meta.url));
      if (!existsSync(page)) throw new OutrunError(`${page}: is missing. Build it with \`npm run build\`.`);
      print(page);
      if (!flags.open) return;
      const { default: open } = await import('open');
      inform('Opening that file in your browser. If nothing appears, open it yourself: it needs no server.');
      await open(pathToFileURL(page).href).catch(() => inform('No browser could be started.'));
    });
}

import { join } from 'node:path';
import colours from 'picocolors';
import type { Results } from '../analysis/results.js';
import { counted } from '../base/words.js';
import { PAGE_FILE } from '../report/signature.js';
import type { Flags } from './flags.js';
import { inform, plain, print, printJson } from './terminal.js';

/** What `run`, `merge` and `report` print: each study's odds, what its sweep shows, and where the rest is. */
export async function showResults(results: Results, { json, out = '' }: Flags): Promise<void> {
  if (json) return printJson(results);
  const { shard, studies } = results;
  if (shard) {
    const { resultsFileName } = await import('../node/results-file.js');
    const file = join(out, resultsFileName(shard));
    return print(plain(`Shard ${shard.index}/${shard.count} is in ${file}. Give all the shards to \`outrun merge\`.`));
  }
  const { printSection } = await import('./section.js');
  const { summarySection, trialsOf } = await import('../report/sections/index.js');
  for (const study of studies) {
    print(colours.bold(colours.cyan(plain(study.name))));
    printSection(summarySection(study));
    print('');
  }
  inform(`The report of all ${counted(trialsOf(studies), 'trial')} is in ${join(out, PAGE_FILE)}`);
}

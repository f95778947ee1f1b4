// Times what users run. `npm run bench -- cores memory` runs only those parts.
import { availableParallelism, cpus } from 'node:os';
import { commands, library } from './answering.js';
import { cores, features, growth, memory, strategies } from './playing.js';
import { pageLatency, pageSpeed } from './web.js';

const PARTS = { library, commands, strategies, features, cores, memory, growth, pageSpeed, pageLatency };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  console.table(await measure());
}

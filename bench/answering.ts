import { run, type StudyConfig, tuneCompiler } from 'outrun-sim';
import { configOf, file, fixed, quickest, type Row } from './measure.js';

const study = { encounter: 'crossing', party: { size: 5, level: 5 } };

const spreadsheet = (rows: number) =>
  [
    'Name,Class,Level,Max HP,AC',
    ...Array.from({ length: rows }, (_, i) => `PC ${i},Ranger,${1 + (i % 20)},40,15`),
  ].join('\n');

/** A Foundry actor with as many items as a packrat's. */
const actor = (items: number) => ({
  name: 'Packrat',
  type: 'character',
  system: {
    abilities: Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((name) => [name, { value: 12 }])),
    attributes: { hp: { value: 30, max: 30 } },
  },
  items: [
    { name: 'Rogue', type: 'class', system: { levels: 5 } },
    ...Array.from({ length: items }, (_, i) => ({
      name: `Trinket ${i}`,
      type: 'loot',
      system: { text: 'x'.repeat(2000) },
    })),
  ],
});

/** The wait for each command's answer, start-up included, on every core. */
export async function commands(): Promise<Row[]> {
  const config = ['-c', configOf(study)];
  const swept = { ...study, sweep: { size: [3, 5, 7], level: [3, 5, 9], dcShift: [-2, 0, 2] }, trials: 2000 };
  const calls = {
    'run, one trial, --json': ['run', ...config, '--trials', 1, '--json'],
    'run, 20,000 trials of 8 strategies, --json': ['run', ...config, '--json'],
    'the same from a TypeScript config': [
      'run',
      '--json',
      '-c',
      file('c.ts', `export default { studies: [${JSON.stringify(study)}] }`),
    ],
    'the same, with reports': ['run', ...config],
    'report, from 216 cells': ['report', file('results.json', await run({ studies: [swept] }))],
    replay: ['replay', ...config],
    'tune --json': ['tune', ...config, '--escape', 0.75, '--json'],
    'compare --json': ['compare', ...config, '--json'],
    'optimize --json': ['optimize', ...config, '--json'],
    'sensitivity --json': ['sensitivity', ...config, '--json'],
    'party, a spreadsheet of 5': ['party', file('five.csv', spreadsheet(5))],
    'party, a spreadsheet of 100': ['party', file('hundred.csv', spreadsheet(100))],
    'party, a Foundry export of 0.2 MB': ['party', file('small.json', actor(100))],
    'party, a Foundry export of 10 MB': ['party', file('large.json', actor(5000))],
  };
  return Object.entries(calls).map(([command, args]) => ({ command, seconds: fixed(quickest(2, ...args).seconds) }));
}

/** Library calls on one worker: a small run twice, and then one large cell before and after `tuneCompiler`. */
export async function library(): Promise<Row[]> {
  const timed = async (call: string, config: StudyConfig) => {
    const began = performance.now();
    await run({ studies: [config] }, { workers: 1 });
    return { call, seconds: fixed((performance.now() - began) / 1000) };
  };
  const large = { ...study, strategies: ['always-gallop'], trials: 5_000_000, absenceTrials: 0 };
  const rows = [
    await timed('20,000 trials of 8 strategies, first call', study),
    await timed('the same, second call', study),
    await timed('one cell of 5 million trials', large),
  ];
  tuneCompiler();
  return [...rows, await timed('the same, after tuneCompiler()', large)];
}

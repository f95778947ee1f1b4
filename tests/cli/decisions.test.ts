import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, tune } from 'outrun-sim';
import { describe, expect, test } from 'vitest';
import { expectRefusal, folderWith, outrun, outrunJson, textOf } from '../support/cli.js';

const study = { encounter: 'crossing', strategies: ['always-gallop', 'steer-around'], sweep: { size: [3, 4] } };
const project = () => folderWith({ 'sim.config.json': { studies: [study] } });

const COMMANDS = [
  ['tune', '--escape', '75%', '--trials', 5000],
  ['compare', '--trials', 2000],
  ['optimize', '--trials', 1000],
  ['sensitivity', '--trials', 200],
];

test.each(COMMANDS)('%s gives the same bytes on any number of workers, and with --json writes nothing', (...args) => {
  const folder = project();
  const [one, three] = [1, 3].map((workers) => outrun(folder, ...args, '--json', '--workers', workers).stdout);
  expect(JSON.parse(one).trials).toBeGreaterThan(0);
  expect(three).toBe(one);
  expect(readdirSync(folder)).toEqual(['sim.config.json']);
});

test('each command prints its answer first, and adds it and its charts to the report', () => {
  const folder = project();
  const answers = COMMANDS.map((args) => outrun(folder, ...args, '--workers', 1).stdout.split('\n')[0]);
  const { findings } = JSON.parse(textOf(folder, 'reports', 'findings.json'));
  expect(findings.map(({ section }) => section.finding)).toEqual(answers);
  const charts = readdirSync(join(folder, 'reports', 'charts')).join();
  for (const [name] of COMMANDS) expect(charts).toContain(`crossing-${name}`);
});

test('the library gives what the command does', async () => {
  const flags = ['--vary', 'gallop.dc', '--range', '10-18', '--step', 2, '--escape', 0.7, '--max-loss', '5.7%'];
  const options = { vary: 'rules.gallop.dc', range: { from: 10, to: 18, step: 2 }, escape: 0.7, maxLoss: 0.057 };
  const printed = outrunJson(project(), 'tune', ...flags, '--trials', 5000);
  expect(printed.cells.map(({ params }) => params['rules.gallop.dc'])).toEqual([10, 12, 14, 16, 18]);
  expect(await tune({ studies: [study] }, { ...options, trials: 5000, workers: 1 })).toEqual(printed);
});

test('tune takes the first study that has the setting', async () => {
  const config = { studies: [study, { encounter: 'stampede' }] };
  expect((await tune(config, { vary: 'headStart', escape: 0.7, trials: 100, workers: 1 })).study).toBe('stampede');
  await expect(compare(config, { study: ['crossing', 'stampede'] })).rejects.toThrow(/takes one study/);
});

describe('what tune prints to paste plays the cell that it chose', () => {
  test.each([
    ['sim.config.ts', (keys) => `export default { studies: [{\n${keys}\nencounter: 'crossing' }] };`],
    ['sim.config.json', (keys) => `{ "studies": [{ "encounter": "crossing"${keys && ','}\n${keys} }] }`],
    ['sim.config.yaml', (keys) => `studies:\n  - encounter: crossing\n${keys.replace(/^/gm, '    ')}`],
  ])('in %s', (name, configWith) => {
    const folder = folderWith({ [name]: configWith('') });
    const common = ['--strategy', 'always-gallop', '--trials', 250, '--workers', 1];
    const asked = [
      'tune',
      '--vary',
      'gallop.dc',
      '--escape',
      '60%',
      '--at',
      'size=3,rules.engulfed.damage=2d6',
      ...common,
    ];
    const { best } = outrunJson(folder, ...asked);
    const snippet = outrun(folder, ...asked, '--no-report')
      .stdout.trim()
      .split('\n\n')
      .at(-1);
    expect(readdirSync(folder)).toEqual([name]);
    writeFileSync(join(folder, name), configWith(snippet));
    const [cell] = outrunJson(folder, 'run', ...common).studies[0].cells;
    expect([cell.outcomes, cell.damage]).toEqual([best.outcomes, best.damage]);
  });
});

test.each([
  [['tune'], /required option '--escape/],
  [['tune', '--escape', '75'], /such as 0.75, or a percentage/],
  [['tune', '--escape', '0.5', '--range', 'wide'], /Write it like 10..20/],
  [['tune', '--escape', '0.5', '--step', '0'], /step: must be over 0/],
  [['tune', '--escape', '0.5', '--vary', 'gallop.cd'], /Did you mean "rules.gallop.dc"/],
  [['compare', '--strategy', 'always-gallop'], /only always-gallop to compare/],
  [['optimize', '--strategy', 'always-gallop'], /declares no parameters/],
  [['sensitivity', '--out', 'sim.config.json'], /is a file, not a folder/],
])('%j is refused with the fix', (args, message) => {
  expectRefusal(outrun(project(), ...args, '--workers', 1), message);
});

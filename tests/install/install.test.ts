import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, ROOT, textOf } from '../support/cli.js';

const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
/** `npm run` says where npm is, so no shell is needed to find it. */
const npm = (cwd, ...args) => node(cwd, process.env.npm_execpath, ...args);

const STRATEGY = `
import { breakOut, crossing, type CrossingView, defineStrategy, gallop, mounted, NORTH } from 'outrun-sim/kit';

export default defineStrategy(crossing, {
  name: 'when-pressed',
  summary: 'Ride, and gallop once the pursuers are near.',
  move: (view: CrossingView) => (view.pursuit > 3 ? gallop(NORTH) : mounted(NORTH)),
  fight: () => breakOut(NORTH),
});
`;

const CONFIG = `
import { defineConfig } from 'outrun-sim';
import mine from './mine.js';

export default defineConfig({ studies: [{ encounter: 'crossing', strategies: [mine], trials: 500 }] });
`;

const SCRIPT = `
import { type Results, run } from 'outrun-sim';

const results: Results = await run('own.config.ts', { workers: 2 });
// @ts-expect-error: an escape rate is an estimate, so the types have arrived.
const rate: number = results.studies[0].cells[0].escapeRate;
console.log(JSON.stringify(rate));
`;

const SHIPPED = ['CHANGELOG.md', 'CREDITS.md', 'LICENSE', 'README.md', 'dist', 'docs', 'examples', 'package.json'];

const SOURCES = {
  'npm pack'() {
    const folder = folderWith();
    npm(ROOT, 'pack', '--silent', '--pack-destination', folder);
    const { name, version } = JSON.parse(textOf(ROOT, 'package.json'));
    return join(folder, `${name}-${version}.tgz`);
  },
  'a git URL': () => `git+${pathToFileURL(ROOT).href}`,
};

test.each(Object.keys(SOURCES))('installed from %s into an empty folder, everything works', (source) => {
  const folder = folderWith({ 'package.json': { private: true, type: 'module' } });
  npm(folder, 'install', '--no-audit', '--no-fund', SOURCES[source]());
  const outrun = (...args) => npm(folder, 'exec', '--no', '--', 'outrun', ...args);
  expect(readdirSync(join(folder, 'node_modules', 'outrun-sim')).sort()).toEqual(SHIPPED);

  outrun('init');
  outrun('run', '--trials', '50');
  expect(textOf(folder, 'reports', 'index.html')).toContain('Fighter');

  for (const [name, text] of Object.entries({ 'mine.ts': STRATEGY, 'own.config.ts': CONFIG, 'script.ts': SCRIPT })) {
    writeFileSync(join(folder, name), text);
  }
  const [cell] = JSON.parse(outrun('run', '--config', 'own.config.ts', '--json')).studies[0].cells;
  expect(cell).toMatchObject({ strategy: 'when-pressed', trials: 500 });

  expect(existsSync(outrun('ui', '--no-open').trim())).toBe(true);

  const tsc = [
    join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc'),
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
  ];
  node(folder, ...tsc, '--target', 'es2023', '--outDir', 'built', 'script.ts', 'sim.config.ts', 'own.config.ts');
  expect(JSON.parse(node(folder, join('built', 'script.js')))).toEqual(cell.escapeRate);
});

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, outrun, outrunJson, ROOT, textOf } from '../support/cli.js';

/** A guide's files, each a block that begins with its name in a comment, and its commands. */
function readGuide(name) {
  const text = textOf(ROOT, 'docs', name);
  const files = [...text.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```/gms)].map(([, file, code]) => [file, code]);
  expect(files).toHaveLength(text.match(/^```ts/gm).length);
  const commands = [...text.matchAll(/^outrun (.+)$/gm)].map(([, args]) => args.split(' '));
  return { files: Object.fromEntries(files), commands };
}

const tsconfig = {
  extends: join(ROOT, 'tsconfig.json'),
  compilerOptions: { rootDir: null, typeRoots: [join(ROOT, 'node_modules', '@types')] },
  include: ['*.ts'],
};

describe.each([
  ['writing-a-strategy.md', ['always-gallop', 'wary', 'save-the-cleric']],
  ['writing-an-encounter.md', ['plunge-in', 'rope-first']],
])('%s', (name, strategies) => {
  test('its commands work on its files', () => {
    const { files, commands } = readGuide(name);
    const folder = folderWith(files);
    expect(commands.length).toBeGreaterThan(2);
    for (const args of commands) expect(outrun(folder, ...args), args.join(' ')).toMatchObject({ status: 0 });
    const [{ cells }] = JSON.parse(textOf(folder, 'reports', 'results.json')).studies;
    expect([...new Set(cells.map(({ strategy }) => strategy))]).toEqual(strategies);
    expect(new Set(cells.map(({ damage }) => damage.mean)).size).toBe(cells.length);
  });
});

test.each(['writing-a-strategy.md', 'writing-an-encounter.md', 'library.md'])(
  'the files of %s pass the type checker',
  (name) => {
    const folder = folderWith({
      ...readGuide(name).files,
      'tsconfig.json': tsconfig,
      'package.json': { type: 'module' },
    });
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    expect(spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  },
);

test("the encounter guide's own test passes", () => {
  const { files } = readGuide('writing-an-encounter.md');
  // A config is the one thing that Outrun loads, so the test rides in on one.
  const config = "import './ford.test.js';\nexport { default } from './sim.config.js';";
  const folder = folderWith({ ...files, 'tested.ts': config });
  expect(outrunJson(folder, 'list', 'ford', '--config', 'tested.ts').encounters).toHaveLength(1);
});

test("the library's example runs", () => {
  const config = "import './odds.js';\nexport default { studies: [{ encounter: 'crossing' }] };";
  const folder = folderWith({ ...readGuide('library.md').files, 'sim.config.ts': config });
  expect(outrun(folder, 'list')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/value: 0\.\d+.*The party sets out.*, in round \d+\./s),
  });
});

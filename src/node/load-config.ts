import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, OutrunError } from '../base/errors.js';
import { parseJson } from '../base/json-text.js';
import { readText } from './files.js';

const CODE = ['.ts', '.mts', '.js', '.mjs'];
const EXTENSIONS = [...CODE, '.json', '.yaml', '.yml'];

/** The config in the current folder, if there is one. */
export const configHere = (): string | undefined =>
  EXTENSIONS.map((extension) => `sim.config${extension}`).find((name) => existsSync(name));

export function findConfig(): string {
  const found = configHere();
  if (found) return found;
  throw new OutrunError(
    'There is no sim.config.ts in this folder. Write one with `outrun init`, or pass --config FILE.',
  );
}

/** What a config file holds, not yet checked. */
export async function loadConfig(path: string): Promise<unknown> {
  const extension = extname(path).toLowerCase();
  if (!EXTENSIONS.includes(extension)) {
    throw new OutrunError(`${path}: a config's name must end in one of ${EXTENSIONS.join(', ')}.`);
  }
  const text = await readText(path);
  if (CODE.includes(extension)) return importCode(path);
  return extension === '.json' ? parseJson(text, path) : (await import('../base/yaml-text.js')).parseYaml(text, path);
}

async function importCode(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const ours = (file: string) => fileURLToPath(new URL(`../${file}.js`, import.meta.url));
  // The aliases let a config work in a folder with no node_modules, and always with the Outrun that is running it.
  const alias = {
    'outrun-sim/kit': ours('kit'),
    'outrun-sim/testing': ours('testing/index'),
    'outrun-sim': ours('index'),
  };
  const module = await createJiti(import.meta.url, { alias, interopDefault: false, moduleCache: false })
    .import<{ default?: unknown }>(resolve(path))
    .catch((error: unknown) => {
      throw new OutrunError(`${path}: could not be loaded: ${messageOf(error).replace(/\nRequire stack:[\s\S]*/, '')}`);
    });
  if (module.default !== undefined) return module.default;
  throw new OutrunError(`${path}: has no default export. End it with \`export default defineConfig({ … })\`.`);
}

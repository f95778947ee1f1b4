import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, defaultClientConditions, defineConfig, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { FIT_TO_PAGE } from './src/report/sheet/styles.js';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const alias = { 'outrun-sim/kit': here('src/kit.ts') };
const target = 'es2023';

const license = { fileName: 'licences.json' };

/** The licence text of each library in the page or its workers. Their terms ask that it goes wherever they do. */
const notices = new Map<string, string>();

function noteLicences(files: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[]): void {
  const { source } = files.find(({ fileName }) => fileName === license.fileName) as Rolldown.OutputAsset;
  for (const { name, identifier, text = '' } of JSON.parse(String(source))) {
    notices.set(name, `${name} (${identifier})\n\n${text}`);
  }
}

const withNotices = (html: string) =>
  `${html}<!--\nThis page holds these libraries.\n\n${[...notices.values()].sort().join('\n\n').replace(/--+/g, '-')}\n-->\n`;

/** Importing `worker.js?packed` gives that worker's whole bundle, gzipped and in base64, for `Pool` to start. */
const packedWorkers = (): Plugin => ({
  name: 'packed-workers',
  enforce: 'pre',
  async load(id) {
    const [entry, query] = id.split('?');
    if (query !== 'packed') return;
    // V8 folds a top-level `const` into the code that uses it. Bundling would make it `var`, and compressing `let`.
    const keepConst = { topLevelVar: false, minify: { compress: false, mangle: true } };
    const rolldownOptions = { output: { codeSplitting: false, ...keepConst } } as const;
    const built = await build({
      configFile: false,
      logLevel: 'error',
      resolve: { alias, conditions: ['worker', ...defaultClientConditions] },
      build: { write: false, target, lib: { entry, formats: ['iife'], name: 'worker' }, license, rolldownOptions },
    });
    const [{ output }] = built as Rolldown.RolldownOutput[];
    const [{ code }] = output;
    noteLicences(output);
    return `export default '${gzipSync(code, { level: 9 }).toString('base64')}';`;
  },
});

const hashOf = (script: string) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** Has the browser itself refuse every request, and every script but the page's own and the GM sheet's. */
function withPolicy(html: string): string {
  const [, script] = /<script type="module"[^>]*>(.*)<\/script>/s.exec(html) ?? [];
  const policy = [
    "default-src 'none'",
    // Vega and zod compile functions from their own specs and schemas.
    `script-src 'unsafe-eval' ${[script, FIT_TO_PAGE].map(hashOf).join(' ')}`,
    "style-src 'unsafe-inline'",
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

const finishPage = (): Plugin => ({
  name: 'finish-page',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const page = bundle['outrun.html'] as Rolldown.OutputAsset;
      noteLicences(Object.values(bundle));
      delete bundle[license.fileName];
      page.source = withNotices(withPolicy(String(page.source)));
    },
  },
});

export default defineConfig({
  root: here('src/web'),
  plugins: [packedWorkers(), viteSingleFile(), finishPage()],
  resolve: { alias },
  build: {
    outDir: here('dist'),
    emptyOutDir: false,
    target,
    license,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: { input: here('src/web/outrun.html') },
  },
});

import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

const ENTRIES = ['cli/main', 'index', 'kit', 'testing/index', 'node/worker', 'node/write-schema'];

// Node gets a bundle for speed: V8 folds a module's own constants and functions, but loads imported ones at each use.
export default defineConfig({
  input: Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`])),
  platform: 'node',
  external: (id) => !(id.startsWith('.') || id.startsWith('outrun-sim') || isAbsolute(id)),
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist/src',
    cleanDir: true,
    // One folder down, like the sources that find the worker and the web page by their own address.
    chunkFileNames: 'node/[name]-[hash].js',
    codeSplitting: {
      groups: [{ name: 'rules', test: /[\\/](src[\\/](dice|dnd|encounters|engine)|strategies)[\\/]/ }],
    },
  },
});

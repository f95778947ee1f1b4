import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: {
      'outrun-sim/kit': source('kit.ts'),
      'outrun-sim/testing': source('testing/index.ts'),
      'outrun-sim': source('index.ts'),
    },
  },
  test: {
    // No test is timed: the limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: 'product', include: ['tests/**/*.test.ts'], exclude: ['tests/install/**'] } },
      // These need the npm registry, and the git one installs the last commit.
      { extends: true, test: { name: 'install', include: ['tests/install/*.test.ts'] } },
    ],
  },
});

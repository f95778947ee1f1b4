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
  // No test is timed: the limit only catches a hang.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});

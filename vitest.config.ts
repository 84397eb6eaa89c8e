import { defineConfig } from 'vitest/config';
import { sourceAliases } from './tools/aliases.mjs';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['**/node_modules/**'],
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});

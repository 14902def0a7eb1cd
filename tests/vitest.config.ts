import { defineConfig } from 'vitest/config';

/** What `npm test` leaves to `npm run test:all`. Name a file `*.slow.test.ts` when it takes over 15 seconds. */
const SLOW = ['tests/**/*.slow.test.ts'];

const timeouts = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // The default leaves one core idle, which halves a machine with two.
    maxWorkers: '100%',
    projects: [
      { test: { ...timeouts, name: 'quick', include: ['tests/**/*.test.ts'], exclude: ['tests/live/**', ...SLOW] } },
      { test: { ...timeouts, name: 'slow', include: SLOW } },
    ],
  },
});

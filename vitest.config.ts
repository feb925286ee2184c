import { defineConfig } from "vitest/config";

/** These stand in for the clock, the environment and parts of Node. */
const MEDDLING = ["test/cli/**/*.test.ts", "test/ui/keys.test.ts", "test/e2e/home.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "alone", include: MEDDLING } },
      // Alone, each file would load the whole game again, and run it before V8 has optimised it.
      {
        extends: true,
        test: {
          name: "together",
          include: ["test/**/*.test.ts"],
          exclude: MEDDLING,
          isolate: false,
          restoreMocks: true,
        },
      },
    ],
    // The usual, one core fewer than there are, halves a machine of two.
    maxWorkers: "100%",
    globalSetup: "test/support/build-first.ts",
    // Generous, because no test measures time: the limit only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: { include: ["src"] },
  },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The usual, one core fewer than there are, halves a machine of two.
    maxWorkers: "100%",
    globalSetup: "test/support/build-first.ts",
    // Generous, because no test measures time: the limit only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: { include: ["src"] },
  },
});

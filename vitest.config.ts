import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build-first.ts",
    // Generous, because no test measures time: the limit only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: { include: ["src"] },
  },
});

import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** A file that mocks a module needs a process of its own, or other files would get the mock. */
const MOCKING = readdirSync("test", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((path) => /\bvi\.(mock|doMock)\(/.test(readFileSync(path, "utf8")));

const SHARED = {
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
  setupFiles: "test/support/real-timers.ts",
  // No test measures time, so these limits only end one that hangs.
  testTimeout: 600_000,
  hookTimeout: 600_000,
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...SHARED, name: "alone", include: MOCKING } },
      // The other files share their processes, which then load and optimise the game only once.
      {
        test: {
          ...SHARED,
          name: "together",
          include: ["test/**/*.test.ts"],
          exclude: MOCKING,
          isolate: false,
        },
      },
    ],
    // The default is one worker fewer than there are cores, which would halve a machine with two.
    // The projects do not inherit this, or `--maxWorkers` could not override it.
    maxWorkers: "100%",
    globalSetup: "test/support/build-first.ts",
    coverage: { include: ["src"] },
  },
});

import { Worker } from "node:worker_threads";
import { expect, it, vi } from "vitest";
import { BotRunner } from "../../src/cli/simulation/bot-runner";
import { WORKER_FLAG } from "../../src/cli/simulation/worker-flag";
import { BIN, jsonLines, sandbox } from "../support/program";
import { eventually } from "../support/pty";

const WORLD = 'edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = "m..>"\n';

it("fails only the seeds on which a bot goes wrong, each with its reason", () => {
  const box = sandbox();
  box.write("walk.toml", WORLD);
  box.write(
    "my bot.mjs",
    `export default async (game) => {
      const { seed, turn } = game.frame();
      if (turn < 2) return "move:e";
      if (seed === "1") throw new RangeError("lost\\n\\x1b[31m");
      if (seed === "2") return "move:n";
      if (seed === "3") return;
      if (seed === "4") game.step("wait");
      if (seed === "5") process.exit(3);
      if (seed === "6") console.log("thinking");
      return "move:e";
    };`,
  );
  const args = ["simulate", "--bot", "my bot.mjs", "--map", "walk.toml", "--seeds", "1..6"];
  const { status, stdout, stderr } = box.run([...args, "--json", "--jobs", "2"]);
  expect(jsonLines(stdout).map(({ outcome, turns, cause }) => [outcome, turns, cause])).toEqual([
    ["failed", 1, "the bot threw RangeError: lost \ufffd[31m (my bot.mjs:4)"],
    ["failed", 1, 'the bot chose wrongly: "move:n" is refused. The zone ends to the north.'],
    ["failed", 1, 'the bot chose wrongly: An id is text such as "wait", and this is undefined.'],
    ["failed", 1, "the bot played a turn itself; try choices on game.fork(), and return one"],
    ["failed", 1, "the bot exited with status 3"],
    ["won", 3, null],
  ]);
  expect([status, stderr]).toEqual([1, "thinking\nthinking\n"]);
  expect(box.run([...args, "--jobs", "1"]).stdout).toMatch(
    /^Bot my bot.mjs on walk.toml.\nWon 1 of 6[^]*failed in 5 games:\n {2}Seed 1, turn 2: the bot threw/,
  );
});

it("runs a bot that was compiled to CommonJS on a list of seeds, and records each in its folder", () => {
  const box = sandbox();
  box.write("walk.toml", WORLD);
  box.write("bot.cjs", "exports.__esModule = true;\nexports.default = (game) => game.hint().id;");
  const seeds = "1..2, pear,Pear,/a #b,";
  const args = "simulate --bot bot.cjs --map walk.toml --json --jobs 1 --record out --seeds";
  const { stdout } = box.run([...args.split(" "), seeds]);
  expect(jsonLines(stdout).map(({ seed }) => seed)).toEqual(["1", "2", "pear", "Pear", "/a #b"]);
  expect(box.run("demo --quiet out/*.txt").stdout).toContain("5 passed");
});

it("refuses a seed of another tuning before it plays any", () => {
  expect(sandbox().run("simulate --map quest --seeds 1,q9-pear")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^mario-cli: .*"q9-pear".*\n$/),
  });
});

it("says how to compile TypeScript that this Node cannot run", () => {
  const box = sandbox();
  box.write("bot.ts", 'enum Id { Wait = "wait" }\nexport default (): string => Id.Wait;');
  expect(box.run("simulate --bot bot.ts --seeds 1")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/npx esbuild bot.ts .* --bot bot.built.mjs\n$/),
  });
});

it("stops a bot that hangs, and goes on with the next seed", async () => {
  const box = sandbox();
  box.write(
    "bot.mjs",
    `export default (game) => {
      while (game.frame().seed === "1" && game.frame().turn === 3);
      return "move:e";
    };`,
  );
  const world = { syntax: "toml", text: WORLD };
  let stepsPlayed = () => 0;
  const start = (job) => {
    stepsPlayed = () => Atomics.load(job.turns, 0);
    return new Worker(BIN, { workerData: job, argv: [WORKER_FLAG] });
  };
  // Time passes only while the bot hangs, so that a slow machine cannot fail an honest seed.
  const watchdog = vi.spyOn(globalThis, "setInterval").mockImplementation(() => undefined);
  const runner = new BotRunner({ bot: box.path("bot.mjs"), map: "walk", world }, 2, start);
  const results = [];
  const playing = runner.play(["1", "2"], (result) => results.push(result));
  await eventually(() => stepsPlayed()).toBe(2);
  const [look, interval] = watchdog.mock.lastCall;
  for (let ms = 0; ms <= 2000; ms += interval) look();
  await playing;
  await runner.stop();
  expect(results.map(({ report }) => report)).toMatchObject([
    { outcome: "failed", turns: 2, cause: "the bot took more than the limit of 2 seconds" },
    { outcome: "won" },
  ]);
});

it.each([
  [undefined, /^mario-cli: bot.mjs: cannot be read: .*\n$/],
  ["export default (", /^mario-cli: bot.mjs: cannot be loaded as a bot: SyntaxError: .*\n$/],
  [
    "export const bot = 1",
    /^mario-cli: bot.mjs: cannot be loaded as a bot: its default export.*\n$/,
  ],
])("refuses the module %j in one line", (text, message) => {
  const box = sandbox();
  if (text) box.write("bot.mjs", text);
  expect(box.run("simulate --bot bot.mjs --seeds 1")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

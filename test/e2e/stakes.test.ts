import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SHORT_RUN } from "../adventure/run-support";
import { sandbox } from "../support/program";
import { onTerminal } from "../support/pty";

it("leads from the tutorial to the fountains, under the left hand", async () => {
  const box = sandbox();
  box.write("settings.toml", 'preset = "laptop"');
  const moves = [
    ...readFileSync("demos/win-tutorial.txt", "utf8").matchAll(/^(\w\w?)(?: x(\d+))?$/gm),
  ];
  const lines = moves.slice(0, -1).map(([, key, times = 1]) => `${key}\n`.repeat(times));
  box.run("--map tutorial --seed 1 --record g.jsonl", lines.join(""));
  const game = onTerminal(box, "resume g.jsonl");
  await game.shows("Free Princess Peach");
  await game.press("v", "n next lesson");
  await game.press("n", "Fountains decide a real game: their water");
  await game.press("tt", "Toad is 1 east");
  await game.press("pb", "Mario buys a bottle");
  await game.press("tf", "Press F to fill");
  await game.press("F", "The bottle is full.");
  await game.press("S", "drinks power water");
  await game.press("d", "Am");
});

it("keeps a run assisted through a kill just after its hint, and says so at a prompt", async () => {
  const box = sandbox();
  box.write("short.toml", SHORT_RUN);
  const game = onTerminal(box, "--map short.toml --seed 1 --rank 2");
  await game.shows("Turn 1");
  await game.press("tK", "Mario has arrived.");
  await game.press("o", "marks this run as assisted");
  await game.press("\r", "Hint (");
  await game.kill("SIGKILL");
  expect(box.run("resume", "5\n".repeat(99)).stdout).toMatch(
    /Turn \d+: Wait\.[^]*Mario was killed[^]*points, assisted\./,
  );
  expect(box.frames("scores")).toMatchObject([{ rank: 2, hints: 1, assisted: true }]);

  const prompt = onTerminal(box, "--map short.toml --seed 1 --screen-reader");
  await prompt.shows("Turn 1.");
  await prompt.press("hint\r", "Type yes or no.");
  await prompt.press("yes\r", "Hint (");
});

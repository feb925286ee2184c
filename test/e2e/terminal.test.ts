import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advise } from "../../src/bot/play";
import { bundledGame } from "../support/bundled";
import { emulator, strangeCodes, textOf } from "../support/emulator";
import { BIN, sandbox } from "../support/program";
import { onTerminal, withStoppedClock } from "../support/pty";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";

const E = "\x1b";
const hasSignals = process.platform !== "win32";

async function started(args = "--seed 1", options = {}, box = sandbox()) {
  const game = onTerminal(box, args, options);
  await game.shows(/Turn \d/);
  return { ...game, box, savedTurn: () => box.frames("resume")[0]?.turn };
}

describe("the full screen", () => {
  it("is won by single keys, and offers another game", async () => {
    const game = await started("--seed 2");
    // Every other turn uses the keypad's twin of the digit, which saves the pause before a repeat.
    const twin = (key) =>
      /^\d$/.test(key) ? `${E}[${["F", "B", "6~", "D", "E", "C", "H", "A", "5~"][key - 1]}` : key;
    for (const model = bundledGame("classic", "2"); !model.isOver;) {
      const { id, key } = advise(model).entry;
      model.step(id);
      await game.press(
        key === "r" ? "rr" : model.stepsPlayed % 2 ? twin(key) : key,
        model.isOver ? "Victory!" : `Turn ${model.view().turn}\n`,
      );
    }
    await game.press("\r", "Turn 1\n");
    await game.quit();
    expect(game.text().trim()).toBe("");
    await game.isRestored();
    expect(strangeCodes(game.bytes().slice(0, game.bytes().lastIndexOf("?1049l") + 6))).toEqual([]);
    expect(game.box.frames("scores")).toMatchObject([{ outcome: "won", seed: "2" }]);
  });

  it("takes a split arrow and the keypad, and nothing from a paste", async () => {
    const { timed } = withStoppedClock(sandbox(), "--seed 1");
    expect(await timed(`${E}[`, 60, "C")).toContain("#____m__#");
    const screen = await timed(`${E}[200~rr5${E}[201~${E}[99z${E}Or`);
    expect(screen).toMatch(/Turn 3\n/);
    expect(screen).toMatch(/#_______#.*\n.*#____m__#[^]*r reset/);
  });

  it("drops a held key at damage", async () => {
    const box = sandbox();
    box.write("w.txt", "m.LLLLLLLLLL");
    const game = await started("--map w.txt", {}, box);
    await game.press("6".repeat(50), "85/100");
    await game.press("o", "Hint");
    expect(game.text()).toContain("Turn 3\n");
  });

  it("takes one step into lava for a held key, and no reset", async () => {
    const box = sandbox();
    box.write("w.txt", "mLLLLLLL");
    const { timed } = withStoppedClock(box, "--map w.txt");
    const held = (key) => [key, 300, ...Array(16).fill([key, 33]).flat()];
    expect(await timed(...held("6"), ...held("r"), 300)).toMatch(
      /85\/100[^]*Turn 2\n[^]*again to reset/,
    );
    expect(await timed("r", 200)).toContain("The world is reset.");
  });

  it("takes keys of another layout, and Ctrl-C after Alt+Shift+P", async () => {
    const box = sandbox();
    box.write("settings.toml", '[keys]\neast = ["l", "д"]');
    const game = await started("--seed 1", {}, box);
    await game.press("д", "Turn 2");
    await game.press("ж", "keyboard layout");
    expect((await game.quit(`${E}P\x03`)).exitCode).toBe(0);
  });

  it("says when the window is too small, and comes back whole", async () => {
    const box = sandbox();
    mkdirSync(box.path("games"));
    const game = await started("--seed 1", {}, box);
    const before = screenOf(recorded(undefined, "1").game).text();
    await game.shows(before);
    game.resize(20, 5);
    await game.shows(/window is too\s+small/);
    game.resize(80, 24);
    await game.shows(before);
  });

  it("mentions the tutorial at first, and later an unfinished game", async () => {
    const first = await started();
    await first.shows("Press Tab for the tutorial");
    await first.quit("6q");
    expect(first.text()).toContain("mario-cli resume");
    await (await started("", {}, first.box)).shows("unfinished game");
  });

  it("keeps nothing with --no-save", async () => {
    const game = await started("--no-save");
    await game.quit("6q");
    expect(readdirSync(game.box.folder)).toEqual([]);
  });

  it("has no colour under NO_COLOR", async () => {
    const [plain, coloured] = [await started("", { env: { NO_COLOR: "1" } }), await started()];
    expect([plain, coloured].map((game) => /[[;][349]\d[;m]/.test(game.bytes()))).toEqual([
      false,
      true,
    ]);
  });

  it("follows the settings, which change nothing in a pipe", async () => {
    const box = sandbox();
    box.write("settings.toml", 'mouse = false\n[keys]\nwait = "."');
    const game = await started("", {}, box);
    await game.press(".", "Turn 2");
    expect(game.bytes()).not.toContain("?1000h");
    expect(box.run("", ".\n").stderr).toContain("Unknown choice");
    box.write("settings.toml", '\ntheme = "pink"');
    const refused = onTerminal(box, "");
    expect((await refused.exited).exitCode).toBe(2);
    expect(refused.bytes()).toContain("settings.toml:2:1: unknown theme");
  });

  it("replays with pause, steps, speed and go-to", async () => {
    const box = sandbox();
    box.run("--seed 1 --record g.jsonl", "5\n".repeat(900));
    const replay = await started("replay g.jsonl", {}, box);
    await replay.press(" ", "paused");
    await replay.press("g890\r", "Turn 890\n");
    await replay.press(`${E}[D`, "Turn 889\n");
    await replay.press(`${E}[C${E}[C`, "Turn 891\n");
    await replay.press("+ ", "900 of 900");
  });
});

describe.skipIf(!hasSignals)("the game is kept", () => {
  it.each([
    ["Ctrl-C", (game) => game.quit("\x03")],
    ["SIGTERM", (game) => game.kill("SIGTERM")],
  ])("and the terminal restored after %s", async (_name, end) => {
    const game = await started();
    await game.press("66", "Turn 3");
    await end(game);
    await game.isRestored();
    expect(game.savedTurn()).toBe(3);
  });

  it.each([
    ["kill -9", "", "66", (game) => game.kill("SIGKILL")],
    ["a closed terminal", "", "66", (game) => game.closeWindow()],
    ["a closed terminal at the prompt", "--plain", "6\r6\r", (game) => game.closeWindow()],
    ["Ctrl-C at the prompt", "--plain", "6\r6\r", (game) => game.quit("\x03")],
    ["Ctrl-D at the prompt", "--plain", "6\r6\r", (game) => game.quit("\x04")],
  ])("after %s", async (_name, flags, keys, end) => {
    const game = await started(`--seed 1 ${flags}`);
    await game.press(keys, flags ? /Turn 3[^]*\n>$/ : "Turn 3");
    expect((await end(game)).signal).not.toBe(6);
    expect(game.savedTurn()).toBe(3);
  });

  it("through Ctrl-Z and fg", async () => {
    const env = { PS1: "sh> ", NODE: process.execPath, GAME: BIN };
    const shell = onTerminal(sandbox(), "", { program: "bash", argv: ["--norc"], env });
    await shell.press(
      `bind 'set enable-bracketed-paste off'; "$NODE" "$GAME" --seed 1\r`,
      "Turn 1",
    );
    await shell.press("6\x1a", "Stopped");
    await shell.isRestored();
    await shell.press("stty -a | grep -ow -e -echo -e echo | tr a-z A-Z\r", /^ECHO$/m);
    await shell.press("fg\r", "Turn 2");
    await shell.press("6", "Turn 3");
  });

  it.each([
    ["Ctrl-Z", (shell) => shell.press("\x1a", "Stopped")],
    [
      "SIGSTOP",
      (_shell, box) => process.kill(Number(readFileSync(box.path("pid"), "utf8")), "SIGSTOP"),
    ],
  ])("and drawn at the size that the window took during %s", async (_name, stop) => {
    const box = sandbox();
    const env = { PS1: "sh> ", NODE: process.execPath, GAME: BIN };
    const shell = onTerminal(box, "", { program: "bash", argv: ["--norc"], env });
    await shell.press(`sh -c 'echo $$ > pid; exec "$NODE" "$GAME" --seed 1'\r`, "Turn 1");
    await stop(shell, box);
    await shell.shows("Stopped");
    shell.resize(40, 12);
    await shell.press("fg\r", /window is too\s+small/);
  });

  it.each([
    ["q", (game) => game.quit("q")],
    ["SIGTERM", (game) => game.kill("SIGTERM")],
  ])("and the prompt comes under the map after %s, with no other screen", async (_name, end) => {
    const game = await started("--seed 1 --no-save");
    await game.shows("q quit");
    await end(game);
    await game.isRestored();
    const plain = emulator(80, 24);
    await plain.feed(`${game.bytes().replaceAll(/.\[\?1049[hl]/g, "")}sh>`);
    expect(textOf(plain)).toMatch(/#___m___#[^]*\n1 .*\nsh>$/);
  });

  it("and named after a crash", async () => {
    const box = sandbox();
    // The third turn meets a fault from outside the program.
    const fault = `const { stringify } = JSON;
      JSON.stringify = (value) => { if (value?.world?.turn === 4) throw new Error("boom"); return stringify(value); };`;
    box.write("fault.cjs", fault);
    const game = await started("", { argv: ["-r", "./fault.cjs", BIN, "--seed", "1"] }, box);
    expect((await game.quit("665")).exitCode).toBe(70);
    await game.isRestored();
    expect(game.bytes()).toMatch(
      /boom[^]*reproduces it: mario-cli resume ".*\.jsonl", then choose wait/,
    );
    expect(game.savedTurn()).toBe(3);
  });
});

describe("the line prompt", () => {
  it.each([
    ["--plain", {}],
    ["", { TERM: "dumb" }],
  ])("with %j and %j takes an empty line and text as text", async (flags, env) => {
    const game = await started(`--seed 1 ${flags}`, { env });
    await game.press("\r$<cwd>\r", 'Unknown choice "$<cwd>"');
    await game.press("6\r", "Turn 2");
    expect((await game.quit("quit\r")).exitCode).toBe(0);
    expect(game.bytes()).not.toContain("?1049h");
  });
});

describe("simulate", () => {
  it("shows a progress bar", async () => {
    const run = onTerminal(sandbox(), "simulate --seeds 1..8");
    await run.exited;
    expect(run.text()).toContain("Causes of death");
    expect(run.bytes()).toContain("0/8");
  });
});

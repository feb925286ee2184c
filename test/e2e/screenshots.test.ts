import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { paintTile } from "../../src/ui/sprites/paint-tile";
import { resized } from "../../src/ui/sprites/pixels";
import { bundledWorld } from "../support/bundled";
import { BIN, sandbox } from "../support/program";
import { recorded } from "../support/recorded";
import { screenOf } from "../support/screen";

// These tests need a display, so only .ci/pictures runs them.

const SEED = "peach";
const LARGE = { width: 124, height: 36 };
const SMALL = { width: 80, height: 24 };
/** Sixel gives each colour in whole percents. */
const TOLERANCE = 4;
const PATIENCE = { timeout: 60_000, interval: 100 };

// Neither terminal has a border, so its window is exactly its cells.
const TERMINALS = {
  xterm: ({ width, height }) => [
    ...["-ti", "vt340", "-tn", "xterm-256color", "-xrm", "XTerm*allowWindowOps: true"],
    ...["-fa", "DejaVu Sans Mono", "-fs", "11", "-bg", "black", "-fg", "white"],
    ...["-b", "0", "-bw", "0", "-geometry", `${width}x${height}+0+0`, "-e"],
  ],
  kitty: ({ width, height }) => [
    ...["--config", "NONE", "-o", "remember_window_size=no", "-o", "placement_strategy=top-left"],
    ...["-o", `initial_window_width=${width}c`, "-o", `initial_window_height=${height}c`],
  ],
};

const output = (command, ...args) =>
  execFileSync(command, args.map(String), { maxBuffer: 2 ** 26, timeout: 30_000, stdio: "pipe" });

function screenshot(window) {
  const file = output("import", "-silent", "-window", window, "-depth", 8, "ppm:-");
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(file.toString("latin1", 0, 30));
  const at = (x, y) => header.length + (y * width + x) * 3;
  return {
    width: Number(width),
    height: Number(height),
    colourAt: (x, y) => file.subarray(at(x, y), at(x + 1, y)),
  };
}

/** Lists the pictures that differ from the screenshot in any pixel. */
const wrongPictures = (shot, pictures, cell) =>
  pictures
    .filter(({ x, y, width, height, tile }) => {
      const wanted = resized(paintTile(tile), width * cell.width, height * cell.height);
      return Array.from({ length: wanted.width * wanted.height }).some((_, index) =>
        shot
          .colourAt(
            x * cell.width + (index % wanted.width),
            y * cell.height + Math.floor(index / wanted.width),
          )
          .some((value, channel) => Math.abs(value - wanted.data[4 * index + channel]) > TOLERANCE),
      );
    })
    .map(({ x, y }) => `the picture at ${x},${y}`);

/** Lists the cells that should be empty, and yet have something in their middle. */
const leftovers = (shot, { width, texts, styles }, cell) =>
  texts.flatMap((text, index) => {
    if (text !== " " || styles[index] !== "") return [];
    const [x, y] = [index % width, Math.floor(index / width)];
    const colour = shot.colourAt(
      Math.floor((x + 0.5) * cell.width),
      Math.floor((y + 0.5) * cell.height),
    );
    return colour.some((value) => value > 0) ? `a leftover at ${x},${y}` : [];
  });

describe.runIf(process.env.REAL_TERMINALS)("a real terminal", () => {
  it.each(Object.keys(TERMINALS))("%s shows the expected tiles, and no others", async (name) => {
    const box = sandbox();
    // The shell outlives the game, so that the window stays. It hides the cursor, which is no leftover.
    const script = `"$@"; printf '\\033[?25l'; touch ended; read -r line`;
    const game = [process.execPath, BIN, "--map", "adventure", "--seed", SEED];
    const { DISPLAY, XAUTHORITY } = process.env;
    const terminal = spawn(name, [...TERMINALS[name](LARGE), "sh", "-c", script, "sh", ...game], {
      cwd: box.folder,
      env: {
        ...box.env,
        HOME: box.folder,
        LANG: "C.UTF-8",
        LIBGL_ALWAYS_SOFTWARE: "1",
        DISPLAY,
        XAUTHORITY,
      },
      stdio: "ignore",
    });
    onTestFinished(() => void terminal.kill("SIGKILL"));
    const window = await vi.waitFor(
      () => parseInt(output("xdotool", "search", "--onlyvisible", "--pid", terminal.pid)),
      PATIENCE,
    );
    output("xdotool", "mousemove", 1599, 999, "windowfocus", window);
    const first = screenshot(window);
    const cell = {
      width: Math.floor(first.width / LARGE.width),
      height: Math.floor(first.height / LARGE.height),
    };

    // The same game is played here, to learn what the terminal should show.
    const model = screenOf(recorded(bundledWorld("adventure", SEED).source, SEED).game, {
      size: LARGE,
      isAnimated: false,
      cell,
    });
    const grid = () => (model.text(), model.screen.shown.grid);
    const expectNone = (faultsIn) =>
      expect.poll(() => faultsIn(screenshot(window)).slice(0, 5), PATIENCE).toEqual([]);
    const expectModel = () => {
      const wanted = grid();
      return expectNone((shot) => [
        ...wrongPictures(shot, wanted.pictures, cell),
        ...leftovers(shot, wanted, cell),
      ]);
    };
    const press = (key, text = key) => {
      output("xdotool", "key", key);
      model.type(text);
      return expectModel();
    };

    // The first screen also has tips for a new player, so only its map is compared.
    const tiles = grid().pictures.filter(({ height }) => height === 2);
    expect(tiles).toHaveLength(24 * 11);
    await expectNone((shot) => wrongPictures(shot, tiles, cell));
    await press("6");
    await press("8");
    await press("x");
    await press("Escape", "\x1b\x1b");

    output("xdotool", "windowsize", window, SMALL.width * cell.width, SMALL.height * cell.height);
    model.screen.resize(SMALL);
    await expectModel();
    await press("question", "?");
    await press("space", " ");
    expect(grid().pictures.length).toBeGreaterThan(0);
    await press("x");

    output("xdotool", "key", "q");
    await vi.waitFor(() => expect(existsSync(box.path("ended"))).toBe(true), PATIENCE);
    // The game's last line takes the top rows.
    const texts = grid().texts.map((_, index) => (index < 3 * SMALL.width ? "x" : " "));
    await expectNone((shot) =>
      leftovers(shot, { ...SMALL, texts, styles: texts.map(() => "") }, cell),
    );
  });
});

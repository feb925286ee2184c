// Draws docs/screen.svg from a real game: the built program on a pseudo-terminal, played by the bot.
// `npm run picture -- light out.svg [FLAGS]` draws it on a light background instead.
import type { IBufferCell } from "@xterm/headless";
import { writeFileSync } from "node:fs";
import { Watched } from "../bench/terminal";
import { BIN } from "../bench/workshop";
import { advise } from "../src/bot/play";
import { chooseWorld } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";

const SEED = "peach";
const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const [shade = "dark", out = "docs/screen.svg", ...flags] = process.argv.slice(2);
const [INK, PAPER] = shade === "light" ? ["#222222", "#ffffff"] : ["#dddddd", "#121212"];

/** One of a terminal's colours from 16 on: a cube of six shades each, then greys. */
function colour(code: number): string {
  const cube = [36, 6, 1].map((unit) => Math.floor((code - 16) / unit) % 6);
  const grey = 8 + 10 * (code - 232);
  return `rgb(${cube.map((step) => (code >= 232 ? grey : step && 55 + 40 * step)).join()})`;
}

function draw(cell: IBufferCell, column: number, row: number): string {
  const colours = [
    cell.isFgDefault() ? INK : colour(cell.getFgColor()),
    cell.isBgDefault() ? PAPER : colour(cell.getBgColor()),
  ];
  const [ink = INK, paper = PAPER] = cell.isInverse() ? colours.reverse() : colours;
  const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
  const text = cell.getChars().trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const box = `<rect x="${x}" y="${y}" width="${CELL.width}" height="${CELL.height}" fill="${paper}"/>`;
  const weight = cell.isBold() ? ' font-weight="bold"' : "";
  return (
    (paper === PAPER ? "" : box) +
    (text && `<text x="${x}" y="${y + 14}" fill="${ink}"${weight}>${text}</text>`)
  );
}

const watched = new Watched(process.execPath, [BIN, "--seed", SEED, "--no-save", ...flags]);
await watched.shows(/Turn 1/);
const model = new Playthrough(chooseWorld("classic").forSeed(SEED).plan, SEED);
const isFighting = (): boolean =>
  model.view().mario.maxHp > 100 &&
  model.events.some((event) => event.type === "attacked" && event.attacker.kind === "mario");
for (let next = advise(model); next && !isFighting(); next = advise(model)) {
  model.step(next.entry.id);
  await watched.press(next.entry.key);
}
// Esc ends the flourish of the blow.
await watched.press("\x1b\x1b");
await watched.press("");

const rows = watched.cells.map((cells, y) => cells.map((cell, x) => draw(cell, x, y)).join(""));
await watched.end();
const size = `width="${80 * CELL.width + 2 * MARGIN}" height="${24 * CELL.height + 2 * MARGIN}"`;
const font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"';
const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}><rect ${size} rx="8" fill="${PAPER}"/>`;
writeFileSync(out, [head, ...rows, "</svg>\n"].join("\n"));

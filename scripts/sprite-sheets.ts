// Writes every sprite on every place's floor, and a fight from each level of a run, as PNG files.
// `npm run sprite-sheets -- FOLDER [SEED]` makes FOLDER/1x, 2x and 3x.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPlayer } from "../src/bot/strategies";
import { chooseWorld } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { PLACES, type Place } from "../src/ui/colour/places";
import { Board, withOverlay } from "../src/ui/sprites/board";
import { paintTile } from "../src/ui/sprites/paint-tile";
import { clearPixels, resized, type Pixels } from "../src/ui/sprites/pixels";
import { TILE } from "../src/ui/sprites/sprite";
import { keyOf, type TilePicture } from "../src/ui/sprites/tile";
import { hurtingTiles } from "../src/ui/wording/choices/harm";
import { stopsOn } from "../src/worlds/runs/itinerary";
import { LevelMaker } from "../src/worlds/runs/levels";
import { readRun } from "../src/worlds/runs/read-run";
import { readWorld } from "../src/worlds/world-file";
import { pngOf } from "./sprite-sheets/png";
import { SAMPLES, type Sample } from "./sprite-sheets/samples";

const COLUMNS = 14;
const TURNS = 10;
const [folder, seed = "peach"] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name a folder for the sheets.");

type Sheet = readonly (readonly TilePicture[])[];

const painted = new Map<string, Pixels>();

const write = (name: string, board: Sheet, gap = 0): void => {
  const step = TILE + gap;
  const sheet = clearPixels((board[0]?.length ?? 0) * step, board.length * step);
  for (const [y, row] of board.entries()) {
    for (const [x, tile] of row.entries()) {
      const pixels = painted.get(keyOf(tile)) ?? paintTile(tile);
      painted.set(keyOf(tile), pixels);
      const { data } = pixels;
      for (let line = 0; line < TILE; line++) {
        const at = ((y * step + line) * sheet.width + x * step) * 4;
        sheet.data.set(data.subarray(line * TILE * 4, (line + 1) * TILE * 4), at);
      }
    }
  }
  for (const factor of [1, 2, 3]) {
    mkdirSync(join(folder, `${factor}x`), { recursive: true });
    writeFileSync(
      join(folder, `${factor}x`, `${name}.png`),
      pngOf(resized(sheet, sheet.width * factor, sheet.height * factor)),
    );
  }
};

const sheetOf = (samples: readonly Sample[], place: Place): Sheet =>
  Array.from({ length: Math.ceil(samples.length / COLUMNS) }, (_, row) =>
    samples
      .slice(row * COLUMNS, (row + 1) * COLUMNS)
      .map((sample) => ({ place, ground: { kind: "dirt" }, ...sample })),
  );

const signsIn = (board: Sheet): number =>
  board.flat().flatMap(({ overlays = [] }) => overlays.filter((it) => it !== "asleep")).length;

for (const [name, samples] of Object.entries(SAMPLES))
  for (const place of PLACES) write(`${name}-${place}`, sheetOf(samples, place), 1);

function boardOf(game: Playthrough, place: Place): Sheet {
  const view = game.view();
  const board = new Board(view, place);
  const hurting = hurtingTiles(game);
  return Array.from({ length: view.height }, (_, y) =>
    Array.from({ length: view.width }, (_, x) => {
      const tile = board.pictureAt({ x, y });
      return hurting.some((it) => it.x === x && it.y === y) ? withOverlay(tile, "hurts") : tile;
    }),
  );
}

const classic = new Playthrough(chooseWorld("classic").forSeed(seed).plan, seed);
write("classic", boardOf(classic, "meadow"));

/** A hasty planner plays the start of a level, which is shown at its busiest turn. */
function busiestBoard(game: Playthrough, place: Place): Sheet {
  const decide = startPlayer(game, "planner", 1);
  const boards: Sheet[] = [];
  while (boards.length < TURNS && !game.isOver) {
    boards.push(boardOf(game, place));
    game.step(decide(game).id);
  }
  return boards.reduce((best, board) => (signsIn(board) > signsIn(best) ? board : best));
}

// The two roads between them pass through every world.
const maker = new LevelMaker(readRun(chooseWorld("adventure").forSeed(seed).source.text), seed, {});
for (const [exit, road] of ["north", "south"].entries()) {
  for (const stop of stopsOn(maker.itinerary, exit)) {
    const place = PLACES.find((id) => stop.level && id === stop.world.id) ?? "shop";
    const game = new Playthrough(readWorld(maker.make(stop)), seed);
    write(`${road}-${stop.number}-${place}`, busiestBoard(game, place));
  }
}

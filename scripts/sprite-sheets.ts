// Writes every sprite on every place's floor, and a fight from each level of a run and a quest, as PNG files.
// `npm run sprite-sheets -- FOLDER [SEED]` makes FOLDER/1x, 2x and 3x.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startPlayer } from "../src/bot/strategies";
import { chooseWorld } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { PLACES, type Place } from "../src/ui/colour/places";
import { readQuest } from "../src/worlds/quests/file/read-quest";
import { tour } from "../src/worlds/quests/tour";
import { stopsOn } from "../src/worlds/runs/itinerary";
import { LevelMaker } from "../src/worlds/runs/levels";
import { readRun } from "../src/worlds/runs/read-run";
import { readWorld } from "../src/worlds/world-file";
import { pngOf } from "./sprite-sheets/png";
import { SAMPLES, type Sample } from "./sprite-sheets/samples";
import { boardOf, busiest, pixelsOf, type Sheet } from "./sprite-sheets/sheet";

const COLUMNS = 14;
const TURNS = 10;
const [folder, seed = "peach"] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name a folder for the sheets.");

const write = (name: string, tiles: Sheet, gap = 0): void => {
  for (const factor of [1, 2, 3]) {
    mkdirSync(join(folder, `${factor}x`), { recursive: true });
    writeFileSync(join(folder, `${factor}x`, `${name}.png`), pngOf(pixelsOf(tiles, factor, gap)));
  }
};

const sheetOf = (samples: readonly Sample[], place: Place): Sheet =>
  Array.from({ length: Math.ceil(samples.length / COLUMNS) }, (_, row) =>
    samples
      .slice(row * COLUMNS, (row + 1) * COLUMNS)
      .map((sample) => ({ place, ground: { kind: "dirt" }, ...sample })),
  );

for (const [name, samples] of Object.entries(SAMPLES))
  for (const place of PLACES) write(`${name}-${place}`, sheetOf(samples, place), 1);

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
  return busiest(boards);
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

const quest = readQuest(chooseWorld("quest").forSeed(seed).source.text);
for (const { journey, sourceWith } of tour(quest, seed)) {
  const place = PLACES.find((id) => id === journey.stage.world.id) ?? "meadow";
  const game = new Playthrough(readWorld(sourceWith([])), seed);
  write(`quest-${journey.number}-${place}`, busiestBoard(game, place));
}

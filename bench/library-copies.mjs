// This script copies games through the given library and plays a turn on each, and prints the copies a second.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [path, levelsFile] = process.argv.slice(2);
const { newGame } = await import(pathToFileURL(path).href);
const { levels, enemies } = JSON.parse(readFileSync(levelsFile, "utf8"));
const COPIES = 50_000;

/** Only the states in which all the enemies are left and some are awake are copied. */
const states = levels.flatMap(({ world, actions }) => {
  const game = newGame({ world });
  return actions.flatMap((id) => {
    const { actors } = game.step(id);
    const isBusy = actors.length >= enemies && actors.some(({ intent }) => intent !== "sleep");
    return isBusy ? { game: game.fork(), ids: game.choices().filter((it) => it !== "reset") } : [];
  });
});

const each = Math.ceil(COPIES / states.length);
const start = performance.now();
for (const { game, ids } of states) {
  for (let copy = 0; copy < each; copy++) game.fork().step(ids[copy % ids.length]);
}
console.log((1000 * each * states.length) / (performance.now() - start));

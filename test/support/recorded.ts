import { advise } from "../../src/bot/play";
import { FORMAT, jsonLine } from "../../src/playthrough/game-file/format";
import { openRecording } from "../../src/playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../../src/playthrough/game-file/recorded-playthrough";
import { Recording } from "../../src/playthrough/game-file/recording";
import { readGame } from "../../src/playthrough/game-source";
import { bundledWorld } from "./bundled";
import { worldText } from "./play";

/** A game whose file is `file.text`. */
export function recorded(world = bundledWorld("classic").source, seed = "3") {
  const plan = readGame(world, seed);
  const header = {
    game: "mario-cli",
    format: FORMAT,
    version: "test",
    id: "id",
    seed,
    map: "classic",
    edition: plan.content.edition.name,
    world,
  };
  const game = new RecordedPlaythrough(header, plan);
  const file = { text: jsonLine(header) };
  game.journal = (line) => (file.text += line);
  return { game, file };
}

export const recordedOn = (picture, options, seed) =>
  recorded({ syntax: "toml", text: worldText(picture, options) }, seed);

export function botPlays(game, turns) {
  for (let turn = 0; turn < turns && !game.isOver; turn++) game.step(advise(game).entry.id);
}

export const resumed = (text, version = "test") => openRecording(new Recording(text), version).game;

/** A game file as `jq -cS` leaves it, or with -1 in the opposite order. */
export function withSortedKeys(text, way = 1) {
  const sorted = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -way : way)))
      : value;
  return text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), sorted));
}

import { advise } from "../../src/bot/play";
import { FORMAT, jsonLine } from "../../src/playthrough/game-file/format";
import { openRecording } from "../../src/playthrough/game-file/open-recording";
import { RecordedPlaythrough } from "../../src/playthrough/game-file/recorded-playthrough";
import { Recording } from "../../src/playthrough/game-file/recording";
import { readWorld } from "../../src/worlds/world-file";
import { bundledWorld } from "./bundled";
import { worldText } from "./play";

/** A game whose file is `file.text`. */
export function recorded(world = bundledWorld("classic").source, seed = "3") {
  const header = {
    game: "mario-cli",
    format: FORMAT,
    version: "test",
    id: "id",
    seed,
    map: "classic",
    world,
  };
  const game = new RecordedPlaythrough(header, readWorld(world));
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

import { FORMAT } from "../../src/playthrough/game-file/format";
import { RecordedPlaythrough } from "../../src/playthrough/game-file/recorded-playthrough";
import { readGame } from "../../src/playthrough/game-source";
import { SHORT_RUN } from "../adventure/run-support";

const ARENA = `[[piece]]\nname = "Yard"\nrole = "arena"\nmap = '''\n.......E\nm....M..\n.......E\n'''\n`;

/** An empty field, and then Boom Boom. */
export const TINY_RUN =
  SHORT_RUN.replace(
    '{ goals = ["key"], clock = 60 }',
    '{ goals = ["flag"], clock = 60 }, { goals = ["boss"], clock = 60 }',
  ) + ARENA;

/** The keys that cross an empty first level. The last is a step east. */
export function keysToExit(game) {
  const { mario } = game.view();
  const [exit] = game.view().findTiles(({ ground }) => ground.kind === "exit");
  const rows = exit.y - mario.y;
  return Array.from((rows < 0 ? "9" : "3").repeat(Math.abs(rows)).padEnd(exit.x - mario.x, "6"));
}

export function recordedRun(text, seed = "1") {
  const world = { syntax: "run", text };
  const header = {
    game: "mario-cli",
    format: FORMAT,
    seed,
    map: "run",
    edition: "adventure",
    world,
  };
  return new RecordedPlaythrough(header, readGame(world, seed));
}

import { Option, type Command } from "commander";
import { VERSION } from "../support/version";
import { THEME_NAMES } from "../ui/colour/themes";
import { TILE_SETS } from "../ui/screen/layout/map/tile-sets";

// This file defines the flags that several commands share.

export const json = (what: string): Option => new Option("--json", `write ${what} as JSON lines`);
export const theme = (): Option => new Option("--theme <name>", "the colours").choices(THEME_NAMES);
const tiles = (): Option =>
  new Option("--tiles <set>", "how the full screen draws the map").choices(TILE_SETS);
export const hero = (): Option =>
  new Option("--hero <name>", "who to be in the quest or the adventure");
export const rank = (): Option =>
  new Option("--rank <n>", "how hard the quest or the adventure is (default: 1)");
export const level = (): Option =>
  new Option("--level <n>", "begin a run at this level, as practice with no score").conflicts(
    "daily",
  );
export const noSave = (): Option => new Option("--no-save", "keep nothing in the data folder");
const plain = (): Option => new Option("--plain", "print lines instead of a full screen");
const screenReader = (): Option => new Option("--screen-reader", "print words alone, with no map");

export function withUsualOptions(command: Command): Command {
  return command
    .option("--no-color", "use no colour")
    .version(VERSION, "-V, --version", "show the version");
}

/** Adds the flags of a command that shows a game to a person, and has no JSON mode for it. */
export function withLookOptions(command: Command): Command {
  return command.addOption(plain()).addOption(screenReader()).addOption(theme()).addOption(tiles());
}

export function withDisplayOptions(command: Command): Command {
  return command
    .addOption(plain())
    .addOption(json("the game").conflicts(["plain", "screenReader"]))
    .addOption(screenReader())
    .addOption(theme())
    .addOption(tiles());
}

export function withPlayOptions(command: Command): Command {
  return withGameOptions(
    command.option(
      "--map <name|file>",
      `the world, or a folder of puzzles; see "maps" (default: classic)`,
    ),
    "play today's generated world",
  );
}

export function withGameOptions(command: Command, daily: string): Command {
  return command
    .option("--seed <text>", "the seed (default: a fresh one)")
    .addOption(new Option("--daily", daily).conflicts("seed"))
    .addOption(hero())
    .addOption(rank())
    .addOption(level())
    .option("--record <file>", "save the game in this new file")
    .addOption(noSave());
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { OURS, type Build } from "./installed-game";

/** Describes how to get a game from its start to its map, and out again. */
export interface Game {
  readonly name: string;
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Build["env"];
  readonly firstScreen: RegExp;
  /** This key is pressed until the map shows. */
  readonly continueKey: string;
  readonly map: RegExp;
  /** These keys take two steps east and two west, in a game that does not move by the digits. */
  readonly pacingKeys?: string;
  /** NetHack must quit by itself, or it leaves files in a folder of the system. */
  readonly quitKeys?: readonly string[];
}

export const marioIn = ({ bin, env }: Build): Game => ({
  name: "mario-cli",
  program: process.execPath,
  args: [bin, "--seed", "1"],
  env,
  firstScreen: /q quit/,
  continueKey: "",
  map: /Turn/,
});

export const MARIO = marioIn(OURS);

const OTHER_ROGUELIKES: readonly Game[] = [
  {
    name: "NetHack",
    program: "nethack",
    args: ["-u", `bench${process.pid}`, "-p", "val", "-r", "hum", "-@"],
    firstScreen: /Dlvl/,
    continueKey: "\x1b",
    map: /^(?![^]*--More--)[^]*Dlvl/,
    pacingKeys: "llhh",
    quitKeys: ["\x1b", "\x1b", "#quit\r", "y", "q", "\r", "\r"],
  },
  {
    name: "Crawl",
    program: "crawl",
    args: "-name bench -species Mi -background Fi -seed 1 -no-save".split(" "),
    firstScreen: /choice of weapons/,
    continueKey: "b",
    map: /Health:/,
  },
  {
    name: "Angband",
    program: "angband",
    args: ["-mgcu", "-n", "-ubench"],
    firstScreen: /Press any key/,
    continueKey: "\r",
    map: /Town\s*$/,
  },
];

export function installedRoguelikes(): Game[] {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return OTHER_ROGUELIKES.flatMap((game) => {
    const program = folders.map((folder) => join(folder, game.program)).find(existsSync);
    return program ? { ...game, program } : [];
  });
}

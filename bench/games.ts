import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { BIN, ENV } from "./workshop";

/** How to get a game from its start to its map, and out again. */
export interface Game {
  readonly name: string;
  readonly program: string;
  readonly args: readonly string[];
  readonly firstScreen: RegExp;
  /** Pressed until the map shows. */
  readonly onward: string;
  readonly map: RegExp;
  /** Two steps east and two west, where the digits will not do. */
  readonly pacing?: string;
  /** NetHack must quit by itself, or it leaves files in a folder of the system. */
  readonly quit?: readonly string[];
}

export const MARIO: Game = {
  name: "mario-cli",
  program: process.execPath,
  args: [BIN, "--seed", "1"],
  firstScreen: /q quit/,
  onward: "",
  map: /Turn/,
};

const CLASSICS: readonly Game[] = [
  {
    name: "NetHack",
    program: "nethack",
    args: ["-u", `bench${process.pid}`, "-p", "val", "-r", "hum", "-@"],
    firstScreen: /Dlvl/,
    onward: "\x1b",
    map: /^(?![^]*--More--)[^]*Dlvl/,
    pacing: "llhh",
    quit: ["\x1b", "\x1b", "#quit\r", "y", "q", "\r", "\r"],
  },
  {
    name: "Crawl",
    program: "crawl",
    args: "-name bench -species Mi -background Fi -seed 1 -no-save".split(" "),
    firstScreen: /choice of weapons/,
    onward: "b",
    map: /Health:/,
  },
  {
    name: "Angband",
    program: "angband",
    args: ["-mgcu", "-n", "-ubench"],
    firstScreen: /Press any key/,
    onward: "\r",
    map: /Town\s*$/,
  },
];

export function installedClassics(): Game[] {
  const folders = [...ENV.PATH.split(delimiter), "/usr/games"];
  return CLASSICS.flatMap((game) => {
    const program = folders.map((folder) => join(folder, game.program)).find(existsSync);
    return program ? { ...game, program } : [];
  });
}

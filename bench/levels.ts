import { Random } from "../src/engine/random";
import { Playthrough } from "../src/playthrough/playthrough";
import { readWorld, type WorldSource } from "../src/worlds/world-file";

const SIZE = { width: 24, height: 11 };

/** Makes a room of 24 by 11 with walls, bricks, pits, enemies, a key and a flag from the seed. */
export function randomLevel(seed: string, enemies: number, kinds = "gKSFoHTI"): WorldSource {
  const random = new Random(seed, "level");
  const { width, height } = SIZE;
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () =>
      random.chance(0.12) ? (random.pick(["#", "=", ":", ":"]) ?? ".") : ".",
    ),
  );
  const put = (glyph: string, fromX: number, toX: number): void => {
    for (;;) {
      const [row, x] = [rows[random.between(0, height - 1)], random.between(fromX, toX)];
      if (row?.[x] !== ".") continue;
      row[x] = glyph;
      return;
    }
  };
  put("m", 0, 1);
  put("k", 10, 14);
  put(">", width - 2, width - 1);
  for (let placed = 0; placed < enemies; placed++)
    put(kinds.charAt(placed % kinds.length), 5, width - 1);
  const map = rows.map((row) => row.join("")).join("\n");
  return {
    syntax: "toml",
    text: `edition = "adventure"\ngoal = "flag"\n[[zone]]\nmap = '''\n${map}\n'''\n`,
  };
}

/** These are the seeds of the levels that are measured. */
export const LEVELS = ["1", "2", "3", "4", "5"];
export const ENEMIES = 15;
export const RUN_SEEDS = ["1001", "1002", "1003"];

export const levelOf = (seed: string): Playthrough =>
  new Playthrough(readWorld(randomLevel(seed, ENEMIES)), seed);

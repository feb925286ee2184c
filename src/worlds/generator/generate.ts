import { Random } from "../../engine/random";
import type { WorldSource } from "../world-file";
import type { ZoneCanvas } from "./canvas";
import { drawCavern } from "./cavern";
import { drawLavaZone } from "./lava-zone";
import { drawMeadow, type MeadowStyle } from "./meadow";
import type { SetPieces } from "./set-pieces";

type Landscape = Pick<MeadowStyle, "ruins" | "hasRidges"> & { noun: string; words: string };

const OPEN: Landscape = { noun: "Meadow", words: "An open meadow", ruins: 1, hasRidges: false };
const LANDSCAPES: readonly Landscape[] = [
  OPEN,
  { noun: "Ruins", words: "A meadow of ruins", ruins: 4, hasRidges: false },
  { noun: "Vale", words: "A walled vale", ruins: 1, hasRidges: true },
];
const ADJECTIVES = [
  "Acorn",
  "Bramble",
  "Clover",
  "Dewdrop",
  "Fern",
  "Mossy",
  "Nettle",
  "Toadstool",
];

/**
 * Generates an ordinary world file. It has its own random stream, so the saved file plays the same
 * game.
 */
export function generateWorld(seed: string, pieces: SetPieces): WorldSource {
  const random = new Random(seed, "generator");
  const land = random.pick(LANDSCAPES) ?? OPEN;
  const name = `${random.pick(ADJECTIVES) ?? ""} ${land.noun}`;
  const arePipesFar = random.chance(0.5);
  const hasCavern = random.chance(0.35);
  const style: MeadowStyle = {
    ...land,
    pipeSteps: arePipesFar ? [17, 25] : [7, 14],
    hasTreasure: random.chance(0.6),
  };

  const zones = [
    zoneText(name, drawMeadow(random, style, pieces)),
    ...(hasCavern ? [zoneText("Cavern", drawCavern(random))] : []),
    zoneText("Lava Zone", drawLavaZone(random, pieces)),
  ];
  const pipes = `${arePipesFar ? "far" : "near"} pipes${hasCavern ? " and a cavern below" : ""}`;
  const head = [
    `name = "${name}"`,
    `description = "${land.words} with ${pipes}."`,
    "",
    "[legend]",
    `"@" = ["floor", "mario"]`,
    `"O" = ["floor", "toad"]`,
  ];
  return { syntax: "toml", text: [head.join("\n"), ...zones].join("\n\n") + "\n" };
}

function zoneText(name: string, canvas: ZoneCanvas): string {
  return ["[[zone]]", `name = "${name}"`, "map = '''", ...canvas.rows(), "'''"].join("\n");
}

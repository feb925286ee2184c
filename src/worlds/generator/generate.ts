import { Random } from "../../engine/random";
import type { WorldSource } from "../world-file";
import type { Canvas } from "./canvas";
import { drawCavern } from "./cavern";
import { drawLavaZone } from "./lava-zone";
import { drawMeadow, type MeadowStyle } from "./meadow";
import type { SetPieces } from "./set-pieces";

type Land = Pick<MeadowStyle, "ruins" | "hasRidges"> & { noun: string; words: string };

const OPEN: Land = { noun: "Meadow", words: "An open meadow", ruins: 1, hasRidges: false };
const LANDS: readonly Land[] = [
  OPEN,
  { noun: "Ruins", words: "A meadow of ruins", ruins: 4, hasRidges: false },
  { noun: "Vale", words: "A walled vale", ruins: 1, hasRidges: true },
];
const EPITHETS = ["Acorn", "Bramble", "Clover", "Dewdrop", "Fern", "Mossy", "Nettle", "Toadstool"];

/** An ordinary world file. Its dice are its own, so playing the text plays the same game. */
export function generateWorld(seed: string, pieces: SetPieces): WorldSource {
  const dice = new Random(seed, "generator");
  const land = dice.pick(LANDS) ?? OPEN;
  const name = `${dice.pick(EPITHETS) ?? ""} ${land.noun}`;
  const arePipesFar = dice.chance(0.5);
  const hasCavern = dice.chance(0.35);
  const style: MeadowStyle = {
    ...land,
    pipeSteps: arePipesFar ? [17, 25] : [7, 14],
    hasTreasure: dice.chance(0.6),
  };

  const zones = [
    zoneText(name, drawMeadow(dice, style, pieces)),
    ...(hasCavern ? [zoneText("Cavern", drawCavern(dice))] : []),
    zoneText("Lava Zone", drawLavaZone(dice, pieces)),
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

function zoneText(name: string, canvas: Canvas): string {
  return ["[[zone]]", `name = "${name}"`, "map = '''", ...canvas.rows(), "'''"].join("\n");
}

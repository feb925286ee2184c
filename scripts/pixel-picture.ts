// This script draws docs/pixels.png: the room and the boss of docs/screen.svg, in the tiles that a terminal gets.
// `npm run picture:pixels -- [SEED] [out.png]` draws another game.
import { writeFileSync } from "node:fs";
import { placeOf } from "../src/ui/screen/layout/map/place";
import { highlightOf, USUAL_SEED, type Move } from "./picture/highlight";
import { pngOf } from "./sprite-sheets/png";
import { boardOf, busiest, pixelsOf, sideBySide, type Sheet } from "./sprite-sheets/sheet";

const [seed = USUAL_SEED, out = "docs/pixels.png"] = process.argv.slice(2);

const boardAmong = (moves: readonly Move[]): Sheet =>
  busiest(moves.map(({ before }) => boardOf(before, placeOf(before))));

const { room, boss } = highlightOf(seed);
writeFileSync(out, pngOf(sideBySide([room, boss].map((moves) => pixelsOf(boardAmong(moves), 2)))));

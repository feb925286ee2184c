// This script draws docs/screen.svg. The planner plays a quest through the built program on a pseudo-terminal,
// and what the terminal shows of a boss, the picks after it and a room becomes a moving picture.
// `npm run picture -- [SEED] [out.svg] [FLAGS]` films another game.
import { writeFileSync } from "node:fs";
import { film } from "./picture/film";
import { highlightOf, USUAL_SEED } from "./picture/highlight";
import { svgOf } from "./picture/svg";

const [seed = USUAL_SEED, out = "docs/screen.svg", ...flags] = process.argv.slice(2);

const { earlier, boss, picks, room } = highlightOf(seed);
writeFileSync(out, svgOf(await film(seed, earlier, [...boss, ...picks, ...room], flags)));

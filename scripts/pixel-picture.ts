// This script draws docs/pixels.png: one turn of a recorded run, in the tiles that a terminal gets.
// `npm run picture:pixels -- GAME_FILE TURN out.png` draws another.
import { readFileSync, writeFileSync } from "node:fs";
import { Recording } from "../src/playthrough/game-file/recording";
import { Replay } from "../src/playthrough/game-file/replay";
import { placeOf } from "../src/ui/screen/layout/map/place";
import { pngOf } from "./sprite-sheets/png";
import { boardOf, pixelsOf } from "./sprite-sheets/sheet";

const RUN = "test/fixtures/format-1/5a39e5f/runs/mario-rank-1-ice-pin1.jsonl";
const [file = RUN, turn = "130", out = "docs/pixels.png"] = process.argv.slice(2);

const replay = new Replay(new Recording(readFileSync(file, "utf8")));
replay.seek(Number(turn));
writeFileSync(out, pngOf(pixelsOf(boardOf(replay.game, placeOf(replay.game)), 2)));

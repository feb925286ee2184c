// This script draws docs/screen.svg. The planner plays a run through the built program on a pseudo-terminal,
// and what the terminal shows around the first boss becomes a moving picture.
// `npm run picture -- [SEED] [out.svg] [FLAGS]` films another game.
import { writeFileSync } from "node:fs";
import { advise } from "../src/bot/play";
import { chooseWorld } from "../src/cli/files/world-choice";
import { Playthrough } from "../src/playthrough/playthrough";
import { film, type Move } from "./picture/film";
import { svgOf } from "./picture/svg";

const TURNS_BEFORE_BOSS = 20;
const TURNS_WITH_BOSS = 16;
const [seed = "peach", out = "docs/screen.svg", ...flags] = process.argv.slice(2);

const game = new Playthrough(chooseWorld("adventure").forSeed(seed).plan, seed);
const moves: Move[] = [];
let entrance = Infinity;
while (moves.length < entrance + TURNS_WITH_BOSS) {
  const entry = advise(game)?.entry;
  if (!entry) throw new Error(`The planner's run of seed ${seed} ends too soon. Try another.`);
  const entersLevel = game.step(entry.id).some(({ type }) => type === "entered");
  moves.push({ id: entry.id, key: entry.key, entersLevel });
  if (entersLevel && game.view().level?.isBoss) entrance = Math.min(entrance, moves.length);
}

const levelBefore =
  moves.slice(0, entrance - 1).findLastIndex(({ entersLevel }) => entersLevel) + 1;
const start = Math.max(levelBefore, entrance - TURNS_BEFORE_BOSS);
const shots = await film(seed, moves.slice(0, start), moves.slice(start), flags);
writeFileSync(out, svgOf(shots));

import * as v from "valibot";
import { splitLines } from "../support/user-text";
import { parseJsonLine } from "./game-file/format";
import type { RecordedPlaythrough } from "./game-file/recorded-playthrough";
import { Count } from "./snapshot/schema";

const Line = { format: v.literal(1), id: v.string() };
const Score = v.object({
  ...Line,
  outcome: v.picklist(["won", "lost"]),
  cause: v.nullable(v.string()),
  turns: Count,
  enemies: Count,
  coins: Count,
  undos: Count,
  seed: v.string(),
  map: v.string(),
  date: v.pipe(v.string(), v.isoTimestamp()),
});
/** The game's end was undone. */
const Withdrawal = v.object({ ...Line, outcome: v.literal("playing") });
const ScoreLine = v.variant("outcome", [Score, Withdrawal]);

export type Score = v.InferOutput<typeof Score>;
export type ScoreLine = v.InferOutput<typeof ScoreLine>;

export interface ScoreTable {
  /** Best first. */
  readonly scores: readonly Score[];
  readonly badLines: readonly number[];
}

export function scoreOf(game: RecordedPlaythrough, date: string): ScoreLine {
  const { outcome, causeOfDeath, turn, enemiesDefeated, coinsEarned } = game.view();
  const { id, seed, map } = game.header;
  if (outcome === "playing") return { format: 1, id, outcome };
  const figures = { turns: turn, enemies: enemiesDefeated, coins: coinsEarned, undos: game.undos };
  return { format: 1, id, outcome, cause: causeOfDeath ?? null, ...figures, seed, map, date };
}

/** The last line about a game counts. A line that cannot be read costs only itself. */
export function readScores(text: string): ScoreTable {
  const byGame = new Map<string, Score>();
  const badLines: number[] = [];
  splitLines(text).forEach((line, index) => {
    if (line.trim() === "") return;
    const { success, output } = v.safeParse(ScoreLine, parseJsonLine(line));
    if (!success) badLines.push(index + 1);
    else if (output.outcome === "playing") byGame.delete(output.id);
    else byGame.set(output.id, output);
  });
  return { scores: [...byGame.values()].sort(bestFirst), badLines };
}

/** Wins rank by speed, and losses by how far they got. */
function bestFirst(a: Score, b: Score): number {
  if (a.outcome !== b.outcome) return a.outcome === "won" ? -1 : 1;
  if (a.outcome === "won") return a.turns - b.turns || a.undos - b.undos;
  return b.enemies - a.enemies || b.coins - a.coins || b.turns - a.turns || a.undos - b.undos;
}

import type { UndoablePlaythrough } from "../undoable-playthrough";
import type { View } from "../view";

export type Aid = "undo" | "hint";

/** A game, a recording or a score. The counts are saved, so the mark outlives a resume. */
export const isAssisted = ({
  undos,
  hints = 0,
}: {
  undos: number;
  hints?: number | undefined;
}): boolean => undos + hints > 0;

/** Whether this would be the aid that marks a run. One that would be refused marks nothing. */
export function wouldMark(aid: Aid, game: UndoablePlaythrough): boolean {
  const isPossible = aid === "undo" ? game.turnsPlayed > 0 : !game.isOver;
  return isPossible && game.plan.level !== undefined && !isAssisted(game);
}

const POINTS = { level: 1000, coin: 10, win: 5000, heart: 500, spareTurn: 5 };
/** A win in fewer turns than this earns points for each. */
const SLOW_WIN = 1500;

/** Only a run has points. Enemies count by the coins that they paid, so breeding them earns nothing. */
export function pointsOf({ level, outcome, coinsEarned, mario, turn }: View): number | undefined {
  if (!level) return undefined;
  const sofar = (level.number - 1) * POINTS.level + coinsEarned * POINTS.coin;
  if (outcome !== "won") return sofar;
  const speed = Math.max(0, SLOW_WIN - turn) * POINTS.spareTurn;
  return sofar + POINTS.level + POINTS.win + mario.hp * POINTS.heart + speed;
}

import type { Header } from "../game-file/format";
import type { RecordedPlaythrough } from "../game-file/recorded-playthrough";
import type { View } from "../view";

export type Aid = "undo" | "hint";

/** A game that a script began, or that began at a chosen level, has no score. */
export const isScored = ({ practice, world }: Header): boolean =>
  !practice && !(world.syntax === "run" && world.level !== undefined);

/** Whether a game, recording or score had an undo or a hint. Both counts survive a resume. */
export const isAssisted = ({
  undos,
  hints = 0,
}: {
  undos: number;
  hints?: number | undefined;
}): boolean => undos + hints > 0;

/** Whether this aid would be the first of a run, and so mark it. A refused aid marks nothing. */
export function wouldMarkAssisted(aid: Aid, game: RecordedPlaythrough): boolean {
  const isPossible = aid === "undo" ? game.stepsPlayed > 0 : !game.isOver;
  const isScoredRun = game.plan.level !== undefined && !game.isPractice && isScored(game.header);
  return isPossible && isScoredRun && !isAssisted(game);
}

const POINTS = { level: 1000, coin: 10, win: 5000, heart: 500, spareTurn: 5 };
/** A win earns points for each turn by which it is faster than this. */
const SLOW_WIN = 1500;

/**
 * Only a run has points. Enemies count only by the coins that they paid, so farming the ones that
 * others breed earns nothing.
 */
export function pointsOf({ level, outcome, coinsEarned, mario, turn }: View): number | undefined {
  if (!level) return undefined;
  const failed = level.quest?.visits.filter(({ hasFailed }) => hasFailed).length ?? 0;
  const soFar = (level.number - 1 - failed) * POINTS.level + coinsEarned * POINTS.coin;
  if (outcome !== "won") return soFar;
  const speed = Math.max(0, SLOW_WIN - turn) * POINTS.spareTurn;
  return soFar + POINTS.level + POINTS.win + mario.hp * POINTS.heart + speed;
}

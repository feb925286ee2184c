import { quote } from "../../support/user-text";
import type { KeyPath } from "../../support/toml/positions";
import type { Stop } from "./itinerary";
import { blockingEnemy, suitsGoal } from "./rooms";
import { piecesOf, type DrawnPiece, type LevelGoal, type Run } from "./run-file";

/** Explains why a level cannot use a room, where the kinds in `known` have been introduced. */
export function whyRoomIsUnused(piece: DrawnPiece, known: readonly string[], run: Run): string {
  if (piece.meets !== undefined)
    return `it meets ${quote(piece.meets)}, and no level does; give a level meets = [${quote(piece.meets)}]`;
  const stranger = blockingEnemy(piece, run, ({ id }) => known.includes(id))?.id;
  if (stranger) {
    const advice = `give a level and one room meets = "${stranger}"`;
    return `it holds ${stranger}, which no level meets before it; ${advice}`;
  }
  const tough = blockingEnemy(piece, run, (enemy) => suitsGoal(enemy, "sweep"))?.id;
  return tough
    ? `it holds ${tough}, and a sweep takes only enemies that a stomp ends for good`
    : "it needs a free slot east of the rooms that introduce its enemies";
}

/** The fault of a level that no room fits. It points at the first room, if the world has any. */
export function noRoomFault(
  { world, name, met }: Stop,
  goal: LevelGoal,
  run: Run,
): { path: KeyPath; message: string } {
  const [room] = piecesOf(run, world, "room");
  const message = `no room fits ${name}${goal === "sweep" ? " as a sweep" : ""}`;
  if (!room) {
    const path = ["world", run.world.indexOf(world)];
    return { path, message: `${message}: its world has no [[piece]] that is a room` };
  }
  return {
    path: ["piece", run.pieces.indexOf(room)],
    message: `${message}, not even ${quote(room.name)}: ${whyRoomIsUnused(room, met, run)}`,
  };
}

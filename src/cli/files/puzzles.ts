import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { PUZZLES } from "./bundled";

/** The bundled puzzle that follows a game's, if that is one. */
export function sequelTo({ header, plan }: RecordedPlaythrough): string | undefined {
  const names = plan.par === undefined ? [] : PUZZLES.names();
  return names.includes(header.map) ? names[names.indexOf(header.map) + 1] : undefined;
}

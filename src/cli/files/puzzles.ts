import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { nextLesson } from "../../playthrough/lessons";
import { PUZZLES } from "./bundled";

/** The bundled puzzle or lesson that follows a game's, if that is one. */
export function sequelTo({ header, plan }: RecordedPlaythrough): string | undefined {
  const names = plan.par === undefined ? [] : PUZZLES.names();
  return names.includes(header.map) ? names[names.indexOf(header.map) + 1] : nextLesson(header.map);
}

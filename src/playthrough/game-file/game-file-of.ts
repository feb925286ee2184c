import { refusalOf } from "../refusal";
import { jsonLine } from "./format";
import { RecordedPlaythrough } from "./recorded-playthrough";

/** Replays a game to make its file, for a game that kept none. Undone turns are left out. */
export function gameFileOf(game: RecordedPlaythrough): string {
  const copy = new RecordedPlaythrough(game.header, game.plan);
  let text = jsonLine(game.header);
  copy.journal = (line) => (text += line);
  for (const id of game.actionsPlayed()) {
    if (refusalOf(() => copy.step(id))) break;
  }
  return text;
}

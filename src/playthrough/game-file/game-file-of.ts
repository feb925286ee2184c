import { refusalOf } from "../refusal";
import { jsonLine } from "./format";
import { RecordedPlaythrough } from "./recorded-playthrough";

/** A game file of the turns that stand, for a game that was played without a journal. */
export function gameFileOf(game: RecordedPlaythrough): string {
  const copy = new RecordedPlaythrough(game.header, game.plan);
  let text = jsonLine(game.header);
  copy.journal = (line) => (text += line);
  for (const id of game.actionsPlayed()) {
    if (refusalOf(() => copy.step(id))) break;
  }
  return text;
}

import { wouldMarkAssisted } from "../../playthrough/scores/points";
import { aidQuestion, STILL_UNASSISTED } from "../wording/choices/assistance";
import { aidAskedBy, obey } from "./commands";

/**
 * `obey` for a person, who is asked before a run's first undo or hint. A pipe's lines were written
 * before any question, so there the run is just marked.
 */
export function askingFirst(): typeof obey {
  let waiting: string | undefined;
  return (line, game) => {
    const asked = waiting;
    waiting = undefined;
    // Both letters are directions too, but nobody who was just asked means that.
    if (asked && /^\s*y(es)?\s*$/i.test(line)) return obey(asked, game);
    if (asked && /^\s*no?\s*$/i.test(line)) return { type: "told", messages: [STILL_UNASSISTED] };
    const aid = aidAskedBy(line);
    if (!aid || !wouldMarkAssisted(aid, game)) return obey(line, game);
    waiting = line;
    return { type: "told", messages: [aidQuestion(aid), "Type yes or no."] };
  };
}

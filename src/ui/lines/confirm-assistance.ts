import type { RecordedPlaythrough } from "../../playthrough/game-file/recorded-playthrough";
import { wouldMarkAssisted } from "../../playthrough/scores/points";
import { aidQuestion, STILL_UNASSISTED } from "../wording/choices/assistance";
import { aidAskedBy, runCommand, type Reply } from "./commands";

/**
 * Returns a command runner that asks a person before a run's first undo or hint. A pipe cannot
 * answer, so it uses the plain runner, which marks the run without asking.
 */
export function confirmingRunner(): (
  line: string,
  game: RecordedPlaythrough,
  warnsOfCorners?: boolean,
) => Reply {
  let waiting: string | undefined;
  return (line, game, warnsOfCorners) => {
    const asked = waiting;
    waiting = undefined;
    // "y" and "n" are also directions, but right after the question they are answers.
    if (asked && /^\s*y(es)?\s*$/i.test(line)) return runCommand(asked, game);
    if (asked && /^\s*no?\s*$/i.test(line)) return { type: "told", messages: [STILL_UNASSISTED] };
    const aid = aidAskedBy(line);
    if (!aid || !wouldMarkAssisted(aid, game)) return runCommand(line, game, warnsOfCorners);
    waiting = line;
    return { type: "told", messages: [aidQuestion(aid), "Type yes or no."] };
  };
}

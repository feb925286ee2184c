import type { Recording } from "../../playthrough/game-file/recording";
import { verify } from "../../playthrough/game-file/replay";
import { isSameWorld } from "../../playthrough/world-text";
import { Playthrough } from "../../playthrough/playthrough";
import { finishScript } from "../../playthrough/script/run-script";
import { describeFault, type Fault } from "../../support/input-error";
import { VERSION } from "../../support/version";
import { scriptFailureText } from "../../ui/wording/choices/refusals";
import { lastTurn } from "../../ui/wording/events/messages";
import { resultText } from "../../ui/wording/records/replays";
import { EXIT } from "../exit-status";
import type { ScriptFile } from "../files/script-file";
import { chooseWorld } from "../files/world-choice";
import type { OpenedFile } from "./game-or-script";

/** Does `replay --verify`, and returns the lines to print. `map` names the world that it must be on. */
export function verifyFile(
  { recording, script }: OpenedFile,
  file: string,
  map?: string,
): string[] {
  const { header } = recording;
  const { turnsTaken } = recording.history;
  const isElsewhere =
    map !== undefined && !isSameWorld(chooseWorld(map).forSeed(header.seed).source, header.world);
  const fault = isElsewhere
    ? { message: `was played on another world than ${map}` }
    : script
      ? scriptFault(script)
      : checksumFault(recording);
  if (fault) {
    process.exitCode = EXIT.checkFailed;
    return [describeFault(fault, file)];
  }
  const sums =
    turnsTaken === 1
      ? "its turn matches its checksum"
      : `all ${turnsTaken} turns match their checksums`;
  return [
    `${file}: verified; ${script ? "the script plays to its end, and all that it expects holds" : sums}.`,
    resultText(recording),
    ...(map === undefined ? [] : [`Its world is that of ${map}.`]),
  ];
}

function checksumFault(recording: Recording): Fault | undefined {
  const differing = verify(recording);
  if (!differing) return undefined;
  const what = differing.type === "turn" ? "turn" : "the snapshot after turn";
  const { version } = recording.header;
  const origin = version === VERSION ? "" : `, which version ${version} made; this is ${VERSION}`;
  const message = `${what} ${differing.after} differs from the recording${origin}`;
  return { line: differing.line, message };
}

function scriptFault({ script, plan }: ScriptFile): Fault | undefined {
  const game = new Playthrough(plan, script.seed);
  const failure = finishScript(script, game, lastTurn);
  return failure && { line: failure.line, message: scriptFailureText(failure, game) };
}

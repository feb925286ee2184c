import { statSync } from "node:fs";
import type { Recording } from "../../playthrough/game-file/recording";
import { playAsRecorded } from "../../playthrough/game-file/replay";
import { isSameWorld } from "../../playthrough/world-text";
import { detailedExpectations, writeScript } from "../../playthrough/script/write-script";
import { InputError, refuse } from "../../support/input-error";
import { printable } from "../../support/user-text";
import { ifPossible } from "../files/system-errors";
import { chooseWorld, mapNameInScript } from "../files/world-choice";

/** Does `replay --script`: writes the turns that were not undone, and expects the game's end. */
export function scriptOfGame(recording: Recording): string {
  const { header, plan, turns } = recording;
  const { game, differing } = playAsRecorded(recording, plan);
  if (differing) {
    const message = `turn ${differing.after} differs from the recording, so no script can play it`;
    refuse(message, { line: differing.line });
  }
  const { seed, world } = header;
  const actions = turns.map(({ action = "" }) => action);
  const setup = world.syntax === "run" ? world : {};
  const end = game.view();
  const script = writeScript(seed, mapNameOf(recording) ?? world, actions, end, setup);
  return script + detailedExpectations(end);
}

/**
 * Names the game's world for a script, if that name still leads to it. The file may be gone, edited,
 * or on a friend's machine. A bundled world counts if it plays alike, since releases reword them.
 */
function mapNameOf(recording: Recording): string | undefined {
  const { map, seed, world } = recording.header;
  // A pipe or a device would be read for ever.
  const isSpecial = ifPossible(() => !statSync(map).isFile() && !statSync(map).isDirectory());
  if (isSpecial) return undefined;
  try {
    const choice = chooseWorld(map, undefined, world.syntax === "run" ? world : {});
    const { source, plan } = choice.forSeed(seed);
    const isSame =
      isSameWorld(source, world) ||
      (choice.path === undefined && !playAsRecorded(recording, plan).differing);
    const name = mapNameInScript(choice, ".");
    return isSame && printable(name) === name && !name.includes("\\") ? name : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

import type { Edition } from "../game/content/edition";
import type { WorldPlan } from "../game/content/plan";
import type { Setup } from "../worlds/levels/setup";
import { readWorld, type WorldSource } from "../worlds/world-file";
import { readCampaign } from "./campaign/read-campaign";

/** The text that a game is made from. A game file includes it, and so needs no other file. */
export type GameSource = WorldSource | ({ readonly syntax: "run"; readonly text: string } & Setup);

/** Reads the plan on which a game of this seed begins. */
export function readGame(
  source: GameSource,
  seed: string,
  editions?: readonly Edition[],
): WorldPlan {
  if (source.syntax !== "run") return readWorld(source, editions);
  return readCampaign(source.text, source).levelAt(seed);
}

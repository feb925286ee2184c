import { stepsBetween } from "../../engine/geometry";
import type { Appearance } from "../../game/appearance";
import { Status } from "../../game/status";
import type { ActorView, Intent } from "../actor-view";
import { leavesNoSafeChoice } from "../corners";
import type { Playthrough } from "../playthrough";
import type { View } from "../view";

// Where enemies show their intent, a journey can see a fight coming and leave it to the player.

/** Mario and an enemy each move a tile a turn, so stopping at this range leaves room for a stomp. */
const FIGHTING_RANGE = 3;
const HARMLESS: readonly Intent[] = ["sleep", "doze", "frozen", "wait"];

/** Finds the nearest enemy within fighting range that is about to move or attack. */
export function activeEnemyNearby({ enemies, mario }: View): ActorView | undefined {
  if (mario.hasCapability(Status.Invincible)) return undefined;
  return enemies
    .filter((enemy) => stepsBetween(enemy, mario) <= FIGHTING_RANGE)
    .sort((a, b) => stepsBetween(a, mario) - stepsBetween(b, mario))
    .find(({ intent }) => intent !== undefined && !HARMLESS.includes(intent));
}

/** A step is a trap if every choice after it but the reset hurts. This says what would hurt Mario. */
export function trapAfter(
  id: string,
  game: Playthrough,
): { source: Appearance | undefined } | undefined {
  if (!leavesNoSafeChoice(id, game)) return undefined;
  const after = game.forkAfter(id);
  return { source: after.menu().find(({ id }) => id === "wait")?.forecast.source };
}

import { stepsBetween } from "../../engine/geometry";
import type { Appearance } from "../../game/appearance";
import { Status } from "../../game/status";
import type { ActorView, Intent } from "../actor-view";
import type { Playthrough } from "../playthrough";
import type { View } from "../view";

// Where there are no dice, a journey can see trouble coming, and leaves the fight to the player.

/** Both close in by a tile a turn, so a walk that ends at this range leaves room for a stomp. */
const FIGHTING_RANGE = 3;
const HARMLESS: readonly Intent[] = ["sleep", "doze", "frozen", "wait"];

/** The nearest enemy that is up and about within fighting range. */
export function activeEnemyNearby({ enemies, mario }: View): ActorView | undefined {
  if (mario.hasCapability(Status.Invincible)) return undefined;
  return enemies
    .filter((enemy) => stepsBetween(enemy, mario) <= FIGHTING_RANGE)
    .sort((a, b) => stepsBetween(a, mario) - stepsBetween(b, mario))
    .find(({ intent }) => intent !== undefined && !HARMLESS.includes(intent));
}

/** Who would hurt Mario, if a harmless step would leave him only choices that hurt. */
export function trapAfter(
  id: string,
  game: Playthrough,
): { source: Appearance | undefined } | undefined {
  const after = game.fork();
  after.step(id);
  const hurts = (choice: string): boolean => {
    const trial = after.fork();
    trial.step(choice);
    return trial.wasWounded;
  };
  if (after.isOver || !after.choices().every((choice) => choice === "reset" || hurts(choice)))
    return undefined;
  return { source: after.menu().find(({ id }) => id === "wait")?.forecast.source };
}

import { isKey, isWrench } from "../../../bot/item-tests";
import { ESCORT_RANGE, mustBeDefeated, type Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { Visible } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { withHeroName, the } from "../names";

const pointTo = ({ appearance }: Visible): string => `${the(appearance)} (${appearance.glyph})`;

const GOALS: Readonly<Record<Objective["name"], { done: string; next(view: View): string }>> = {
  rescue: { done: "Peach is free!", next: rescueText },
  flag: { done: "The flag is reached!", next: flagText },
  clear: { done: "The room is clear!", next: clearText },
  sweep: {
    done: "The way is clear!",
    next: (view) => (view.actors.some(mustBeDefeated) ? clearText(view) : flagText(view)),
  },
  escort: { done: "Peach is home!", next: (view) => `${flagText(view)} with Peach (P) close by` },
};

/** Says what the player should do next, judged by what Mario has and sees. */
export function goalText(view: View): string {
  const goal = GOALS[view.goal.name];
  if (view.outcome === "playing") return goal.next(view);
  return view.outcome === "won" ? goal.done : "Try again";
}

/** Says why the level goes on although Mario stands on its flag or exit, if he does. */
export function shutExitText(view: View): string | undefined {
  const { mario, outcome, goal, actors, features, content } = view;
  const isOnExit = view.tileAt(mario).ground.hasCapability(Status.Finish);
  if (!isOnExit || outcome !== "playing") return undefined;
  const isKeyLeft =
    actors.some((actor) => actor.hasCapability(Status.UnlocksHandcuffs)) ||
    features.some(({ items }) => items.some(isKey));
  if (goal.name !== "escort" || isKeyLeft) return `The way on is still shut. ${goalText(view)}.`;
  return withHeroName(`Mario cannot go on until Peach is within ${ESCORT_RANGE} tiles.`, content);
}

function flagText(view: View): string {
  const { features, actors } = view;
  const [key, ...more] = features.flatMap(({ items }) => items).filter(isKey);
  const bearer = actors.find((actor) => actor.hasCapability(Status.UnlocksHandcuffs));
  const flag = view.groundDrawnWith(Status.Finish);
  const keys =
    key && (more.length > 0 ? `${more.length + 1} keys (${key.appearance.glyph})` : pointTo(key));
  const first = keys ? `Take ${keys}` : bearer && `Get the key from ${pointTo(bearer)}`;
  return `${first ? `${first}, then reach` : "Reach"} ${flag ? pointTo(flag) : "the flag"}`;
}

function clearText({ actors }: View): string {
  const boss = actors.find((actor) => actor.boss);
  if (boss) return `Beat ${pointTo(boss)}`;
  const left = actors.filter(mustBeDefeated).length;
  return left > 0 ? `Clear the room: ${left} left` : "Clear the other zones";
}

function rescueText(view: View): string {
  const { mario, actors, features, coins, content } = view;
  const seen = (capability: Status): Visible | undefined =>
    actors.find((actor) => actor.hasCapability(capability));
  if (mario.hasCapability(Status.UnlocksHandcuffs)) return "Bring the key to Peach (P)";
  const key = features.flatMap(({ items }) => items).find(isKey);
  if (key) return `Pick up ${pointTo(key)}`;
  const toad = seen(Status.Trader);
  const wrench = content.stock.find(({ kind }) => isWrench(kind.prototype));
  if (toad && wrench && !mario.hasCapability(Status.BreaksKoopaShell)) {
    const { price } = wrench;
    return coins >= price
      ? `Buy the wrench from ${pointTo(toad)}`
      : `Collect $${price} for Toad's wrench`;
  }
  const bearer = seen(Status.UnlocksHandcuffs);
  if (bearer) return `Beat ${pointTo(bearer)} for the key`;
  return wrench ? "Grow strong, then take a pipe (C)" : "Find the key that frees Peach";
}

import { isKey, isWrench } from "../../../bot/item-tests";
import { ESCORT_RANGE, mustBeDefeated, type Bonus, type Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import type { ActorView } from "../../../playthrough/actor-view";
import type { Visible } from "../../../playthrough/tile-view";
import type { View } from "../../../playthrough/view";
import { failureText, SUCCESSES } from "../events/goals";
import { count, withHeroName, the } from "../names";

const pointTo = ({ appearance }: Visible): string => `${the(appearance)} (${appearance.glyph})`;

const NEXT: Readonly<Record<Objective["name"], (view: View) => string>> = {
  rescue: rescueText,
  flag: flagText,
  clear: clearText,
  sweep: (view) => (view.actors.some(mustBeDefeated) ? clearText(view) : flagText(view)),
  escort: (view) => `${flagText(view)} with Peach (P) close by`,
  survive: (view) => `Hold out: ${holdOutText(view)}`,
  protect: protectText,
  catch: catchText,
  collect: collectText,
  outrun: outrunText,
  destroy: destroyText,
  boss: clearText,
};

/** Says what the player should do next, judged by what Mario has and sees. */
export function goalText(view: View): string {
  if (view.outcome === "playing") return NEXT[view.goal.name](view);
  if (view.hasFailedGoal) return `Failed: ${failureText(view.goal.name)}`;
  return view.outcome === "won" ? SUCCESSES[view.goal.name] : "Try again";
}

/** Gives a room's bonus and how it stands: "Bonus $5: a chain of 3 (1 so far)". */
export function bonusText({ objective }: View): string | undefined {
  if (!objective?.bonus) return undefined;
  const { kind, state, coins, have, need = 0 } = objective.bonus;
  const rule = bonusRule(kind, need);
  if (state !== "open") return `Bonus ${state}: ${rule}`;
  const soFar = kind === "swift" ? `${need - have} left` : `${have} so far`;
  return `Bonus $${coins}: ${rule}${have > 0 ? ` (${soFar})` : ""}`;
}

/** Words a bonus by itself, as a choice of rooms shows it. */
function bonusRule(kind: Bonus["name"], need: number): string {
  return {
    chain: `a chain of ${need}`,
    shell: "a defeat by a shell",
    pit: "a defeat by a pit",
    swift: `win in ${count(need, "turn")}`,
    unhurt: "lose no heart",
    "no-leap": "no leap or stomp",
    "no-throw": "no throw",
  }[kind];
}

/** Says why the level goes on although Mario stands on its flag or exit, if he does. */
export function shutExitText(view: View): string | undefined {
  const { mario, outcome, goal, actors, features, content } = view;
  const isOnExit = view.tileAt(mario).ground.hasCapability(Status.Finish);
  if (!isOnExit || (!goal.destination && view.objective) || outcome !== "playing") return undefined;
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

/** Whether an enemy need not be defeated, although the goal is to clear its room. */
export const isExtra = (actor: ActorView, { goal }: View): boolean =>
  actor.hasCapability(Status.Hostile) &&
  !mustBeDefeated(actor) &&
  ["clear", "sweep"].includes(goal.name);

function clearText(view: View): string {
  const { actors } = view;
  const boss = actors.find((actor) => actor.boss);
  if (boss) return `Beat ${pointTo(boss)}`;
  const left = actors.filter(mustBeDefeated).length;
  if (left === 0) return "Clear the other zones";
  const others = actors.filter((actor) => isExtra(actor, view)).length;
  return `Clear the room: ${left} left${others > 0 ? ` (${others} extra may stay)` : ""}`;
}

function holdOutText({ objective }: View): string {
  const { turnsLeft = 0, waveIn } = objective ?? {};
  return count(turnsLeft, "turn") + (waveIn === undefined ? "" : `, next wave in ${waveIn}`);
}

function protectText(view: View): string {
  const attacker = view.enemies.find(({ intent }) => intent === "maul");
  return `Protect Toad: ${attacker ? `${pointTo(attacker)} attacks him next!` : holdOutText(view)}`;
}

function catchText({ objective }: View): string {
  const { left = 0, steps } = objective ?? {};
  const where = steps === undefined ? "no pipe is open" : `${count(steps, "step")} from the pipe`;
  return `Catch the thief: ${where}, ${count(left, "hit")} left`;
}

function collectText({ objective }: View): string {
  const { left = 0, turnsLeft = 0 } = objective ?? {};
  return `Take the red coins: ${left} left, ${count(turnsLeft, "turn")}`;
}

function outrunText({ objective }: View): string {
  const turns = objective?.turnsLeft;
  return `Run to the flag${turns === undefined ? "" : `: lava here in ${count(turns, "turn")}`}`;
}

function destroyText({ objective }: View): string {
  const { left = 0, targets = [] } = objective ?? {};
  return `Break the ${targets.length === 1 ? "nest" : "nests"}: ${count(left, "hit")} left`;
}

function rescueText(view: View): string {
  const { mario, actors, features, coins, content } = view;
  const seen = (capability: Status): Visible | undefined =>
    actors.find((actor) => actor.hasCapability(capability));
  if (mario.hasCapability(Status.UnlocksHandcuffs)) return "Bring the key to Peach (P)";
  const key = features.find(({ items }) => items.some(isKey))?.items.find(isKey);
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

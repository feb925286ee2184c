import type { GameEvent } from "../../../game/events";
import type { Forecast } from "../../../game/forecast";
import { count } from "../names";
import { failureText } from "../events/goals";
import { leavingLabel, leftBehindText } from "./waste";

/** One thing that a choice brings about, in a few words, and in fewer for a cell of the pad. */
export interface Outcome {
  readonly text: string;
  readonly brief: string;
}

const outcome = (text: string, brief = text): Outcome => ({ text, brief });

export const LOSES_BONUS = outcome("loses the bonus", "no bonus");

/** Lists what a choice will bring about, the weightiest first: "wins", "defeats 2", "+1 charge". */
export function outcomesOf({ preview }: Forecast): Outcome[] {
  if (!preview) return [];
  const { events, defeats, uncountedDefeats, wins, fails, leaves, leftBehind } = preview;
  const times = (wanted: GameEvent["type"]): number =>
    events.filter(({ type }) => type === wanted).length;
  const fallen = defeats + uncountedDefeats.filter((sort) => sort === "bred").length;
  const badges = new Set(events.flatMap((it) => (it.type === "badge-worked" ? it.badge : [])));
  return [
    fails && outcome(failureText(fails), "fails goal"),
    leftBehind && outcome(`leaves ${leftBehindText(leftBehind)} behind`, leavingLabel(leftBehind)),
    wins && winOutcome(leaves, events),
    !wins && times("hit") > 0 && outcome(`lands ${count(times("hit"), "hit")}`, "hits"),
    !wins && staggerOutcome(events),
    fallen > 0 && outcome(`defeats ${fallen}`),
    events.some((event) => event.type === "status-gained" && event.actor) && outcome("freezes"),
    uncountedDefeats.includes("bullet") && outcome("stops a bullet", "stops it"),
    times("bonus-earned") > 0 && outcome("earns the bonus", "+bonus"),
    events.some(forfeitsBonus) && LOSES_BONUS,
    ...replaced(events).map((status) => outcome(`no longer ${status}`)),
    losesOtherBadges(events) && outcome("the other badges vanish"),
    times("charged") > 0 && outcome(`+${count(times("charged"), "charge")}`),
    ...[...badges].map((badge) => outcome(badge)),
    times("bounced") > 0 && outcome("bounces"),
  ].filter((it) => it !== false && it !== undefined);
}

function winOutcome(leaves: boolean, events: readonly GameEvent[]): Outcome {
  if (!leaves) return outcome("wins");
  const isRoom = events.some(({ type }) => type === "goal-met");
  return isRoom ? outcome("wins the room", "wins") : outcome("next level");
}

function staggerOutcome(events: readonly GameEvent[]): Outcome | undefined {
  const last = events.findLast((event) => event.type === "staggered");
  if (!last) return undefined;
  return last.left > 0
    ? outcome("staggers the boss", "staggers")
    : outcome("knocks the boss open", "opens him");
}

/** A lost heart is flagged anyway, and a bonus's last turn would put the same words on every choice. */
const forfeitsBonus = (event: GameEvent): boolean =>
  event.type === "bonus-lost" && event.bonus !== "unhurt" && event.bonus !== "swift";

/** Names the power-up that Mario loses by using another, if he does. */
function replaced([first, second]: readonly GameEvent[]): string[] {
  return first?.type === "consumed" && second?.type === "status-lost" ? [second.status] : [];
}

function losesOtherBadges(events: readonly GameEvent[]): boolean {
  return events.some(({ type }, at) => type === "badge-gained" && events[at + 1]?.type === "faded");
}

import { Status } from "../../../game/status";
import type { View } from "../../../playthrough/view";
import { count } from "../names";

/** The tips and the help both tell these rules of a quest's rooms, each in one line. */
export const ROOM_RULES = {
  bonus: "A bonus is optional. It pays its coins if Mario also wins the room.",
  charges: "Each defeat after the first in a chain earns a charge for another throw.",
  clock: "When the clock runs out, Lakitu comes and drops Spinies. The room goes on.",
  intents: "The panel tells what each enemy will do if Mario stays where he is.",
  blows: "Throws, shells and blasts stagger a boss. Enough such blows knock him open.",
  shielded: "A shielded enemy takes no stomp or strike. Shove it away from its Shield Guy.",
  bounce: "If what he stomps is still there, Mario bounces back to the tile before it.",
  extra: "An extra enemy need not be defeated. The room is clear without it.",
} as const;

export const restRule = ({ mario }: View): string =>
  mario.hasCapability(Status.StompsWhileResting)
    ? "After a leap to an empty tile Mario must rest before the next, but can stomp."
    : "After a leap to an empty tile Mario must rest: no leap and no stomp meanwhile.";

export const resetRule = ({ resetsLeft }: View, how: string): string =>
  `To restart a room as it began, ${how}. You have ${count(resetsLeft, "reset")} for the whole quest.`;

/** Teaches the leap and its rest in one line, before the first move. */
export const leapTip = ({ mario }: View, how: string): string =>
  `To leap, ${how}. Unless he stomps, he then rests` +
  (mario.hasCapability(Status.StompsWhileResting)
    ? ", but can still stomp."
    : ": no leap and no stomp.");

import type { GameActor } from "../../../../game/types";
import { isShovable } from "../../rules/roles";
import { isShell, shove } from "../../rules/shove";
import { defineBadge, reportBadge } from "../badge";

export const dominoBadge = defineBadge({
  name: "domino",
  family: "shove",
  letter: "d",
  about: "a shove pushes a whole row of enemies along",
  beforeShove(target, direction, world) {
    const behind = ({ location }: GameActor): GameActor | undefined =>
      location.toward(direction)?.actor;
    const row: GameActor[] = [];
    for (let next = behind(target); next && isShovable(next); next = behind(next)) row.push(next);
    // A shell slides through the row, so nobody has to make room for it.
    if (row.length === 0 || isShell(target)) return;
    reportBadge(this, world);
    for (const actor of row.reverse()) shove(actor, direction, world);
  },
});

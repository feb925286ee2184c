import { freeze } from "../../power-ups/ice-flower";
import { isSmall } from "../../rules/shove";
import { isStaggerable } from "../../rules/stagger";
import { defineBadge } from "../badge";
import { acts, holdsEnemy } from "../deeds";

export const frostBadge = defineBadge({
  name: "frost",
  family: "power",
  about: "a throw freezes every enemy beside him, or beside where it ends",
  afterThrow({ end }, world) {
    const chilled = [...new Set([...world.mario.location.neighbours, ...end.neighbours])]
      .flatMap((tile) => (holdsEnemy(tile) ? (tile.actor ?? []) : []))
      .filter((actor) => isSmall(actor) || isStaggerable(actor));
    if (chilled.length === 0 || !acts(this, world)) return;
    for (const actor of chilled) freeze(actor, world);
  },
});

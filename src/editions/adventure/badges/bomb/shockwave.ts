import { stepsBetween } from "../../../../engine/geometry";
import { tilesWithin } from "../../rules/tiles";
import { defineBadge } from "../badge";
import { shoveAway } from "../deeds";

const RING = 2;

export const shockwaveBadge = defineBadge({
  name: "shockwave",
  family: "bomb",
  about: "his blast shoves away every enemy just outside it",
  afterBlast({ centre }, world) {
    const ring = tilesWithin(centre, RING).filter((tile) => stepsBetween(tile, centre) === RING);
    shoveAway(centre, ring, this, world);
  },
});

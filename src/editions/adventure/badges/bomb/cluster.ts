import { defineBadge } from "../badge";
import { acts, setOffBlast } from "../deeds";

export const clusterBadge = defineBadge({
  name: "cluster",
  family: "bomb",
  about: "an enemy that his blast defeats blows up too",
  afterBlast({ fallen }, world) {
    for (const tile of fallen) if (acts(this, world)) setOffBlast(tile, world);
  },
});

import { defineBadge, reportBadge } from "./badge";

export const tempoBadge = defineBadge({
  name: "tempo",
  family: "shove",
  letter: "t",
  about: "no enemy acts after a shove that defeats one",
  afterShove({ defeatsBefore }, world) {
    const { turnState, result } = world;
    if (result.enemiesDefeated === defeatsBefore || turnState.isStopped) return;
    reportBadge(this, world);
    turnState.isStopped = true;
  },
});

import { bredJoinChains } from "../../rules/chain";
import { defineBadge, reportBadge } from "../badge";

export const tempoBadge = defineBadge({
  name: "tempo",
  family: "shove",
  letter: "t",
  about: "if a shove defeats an enemy, he moves again",
  afterShove({ defeatsBefore, fallenBefore }, world) {
    const { turnState, result } = world;
    const hasDefeated = bredJoinChains(world)
      ? turnState.fallen.length > fallenBefore
      : result.enemiesDefeated > defeatsBefore;
    if (!hasDefeated || turnState.isStopped) return;
    reportBadge(this, world);
    turnState.isStopped = true;
  },
});

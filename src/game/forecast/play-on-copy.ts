import type { MenuAction } from "../actions/menu-action";
import { HEARTS_A_TURN } from "../fight/strike";
import { allowableAction, canAfford } from "../menu/menu";
import type { Forecast } from "../offers";
import { forkAsSeen } from "../world/fork";
import type { MarioWorld } from "../world/mario-world";
import { leftBehindIn } from "./left-behind";

/** The forecast where there are no dice: the choice is played on a copy, so no rule is stated twice. */
export function playOnCopy(action: MenuAction, world: MarioWorld): Forecast {
  const copy = forkAsSeen(world);
  const twin = canAfford(action, world) ? allowableAction(copy, action.id) : undefined;
  if (twin) copy.playTurn(twin);
  const {
    standing,
    skirmish: { woundedBy },
    mario: { location },
  } = copy;
  const leaves = standing.outcome === "won" && world.plan.level?.leadsOn === true;
  const preview = {
    // A reset takes back what was defeated.
    defeats: Math.max(0, standing.enemiesDefeated - world.standing.enemiesDefeated),
    wins: standing.outcome === "won",
    leaves,
    leftBehind: leaves ? leftBehindIn(copy) : undefined,
    events: copy.news.take(),
    at: { x: location.x, y: location.y },
  };
  if (woundedBy === undefined) return { harm: 0, risk: "none", preview };
  const source = world.content.named(woundedBy)?.specimen.appearance;
  return {
    harm: HEARTS_A_TURN,
    source,
    risk: standing.outcome === "lost" ? "deadly" : "heavy",
    preview,
  };
}

import { allowableAction, canAfford } from "../../../game/actions/menu";
import type { MenuAction } from "../../../game/actions/menu-action";
import type { Forecast, LeftBehind } from "../../../game/offers";
import { isMoney, isWearable } from "../../../game/roles";
import { copyAsSeen } from "../../../game/world/copy";
import type { MarioWorld } from "../../../game/world/mario-world";
import type { AdventureWorld } from "../adventure-world";
import { MAX_HEARTS_LOST_PER_TURN } from "./strike";

/** Forecasts a choice by playing it on a copy, so that no rule has to be stated twice. */
export function forecastOnCopy(action: MenuAction, world: AdventureWorld): Forecast {
  const copy = copyAsSeen(world);
  const twin = canAfford(action, world) ? allowableAction(copy, action.id) : undefined;
  if (twin) copy.playTurn(twin);
  const {
    result,
    turnState: { woundedBy },
    mario: { location },
  } = copy;
  const leaves = result.outcome === "won" && world.plan.level?.leadsOn === true;
  const preview = {
    // A reset takes back what was defeated.
    defeats: Math.max(0, result.enemiesDefeated - world.result.enemiesDefeated),
    wins: result.outcome === "won",
    leaves,
    leftBehind: leaves ? leftBehindIn(copy) : undefined,
    events: copy.events.take(),
    at: { x: location.x, y: location.y },
  };
  if (woundedBy === undefined) return { harm: 0, risk: "none", preview };
  const source = world.content.findKind(woundedBy)?.prototype.appearance;
  return {
    harm: MAX_HEARTS_LOST_PER_TURN,
    source,
    risk: result.outcome === "lost" ? "deadly" : "heavy",
    preview,
  };
}

/** Lists what still lies on the ground for Mario to take, or returns nothing if there is none. */
function leftBehindIn({ maps, mario }: MarioWorld): LeftBehind | undefined {
  const lying = maps.flatMap((map) => map.alteredLocations().flatMap((tile) => tile.items));
  let coins = 0;
  const items = [];
  for (const item of lying) {
    const { kind, appearance } = item;
    const canBeTaken = appearance.letter && (!isWearable(item) || item.isInStock(mario));
    if (isMoney(item)) coins += item.value;
    else if (canBeTaken) items.push({ kind, appearance, isBadge: isWearable(item) });
  }
  return items.length > 0 || coins > 0 ? { items, coins } : undefined;
}

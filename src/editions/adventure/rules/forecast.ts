import { allowableAction, canAfford } from "../../../game/actions/menu";
import type { MenuAction } from "../../../game/actions/menu-action";
import type { Content } from "../../../game/content/content";
import { isActorKind, isItemKind, type Kind } from "../../../game/content/kind";
import type { GameEvent } from "../../../game/events";
import type { Forecast, LeftBehind } from "../../../game/forecast";
import { canBeHidden, isMoney, isWearable } from "../../../game/roles";
import { copyAsSeen, copyWorld, opensBlock } from "../../../game/world/copy";
import type { AdventureWorld } from "../adventure-world";
import { MAX_HEARTS_LOST_PER_TURN } from "./strike";

/**
 * Forecasts a choice by playing it on a copy, so that no rule has to be stated twice. The player
 * cannot see into a block, so a choice that opens one is forecast with the worst that it could hold.
 */
export function forecastOnCopy(
  action: MenuAction,
  world: AdventureWorld,
  keep?: (after: AdventureWorld) => void,
): Forecast {
  const asSeen = copyAsSeen(world);
  const withCoins = playOn(asSeen, action, world);
  if (canAfford(action, world)) keep?.(asSeen);
  if (!opensBlock(withCoins.preview?.events ?? [], world.content)) return withCoins;
  const guesses = itemsToTry(world.content).map(({ id }) => copyAsSeen(world, id));
  // The real contents are tried too, since several blocks may hold a mix that is worse than any guess.
  const forecasts = [...guesses, copyWorld(world)].map((copy) => playOn(copy, action, world));
  const worst = forecasts.reduce((a, b) => (severity(b) > severity(a) ? b : a), withCoins);
  const isWorstCase = [withCoins, ...forecasts].some((it) => it.harm < worst.harm);
  return { ...worst, isWorstCase };
}

function playOn(copy: AdventureWorld, action: MenuAction, original: AdventureWorld): Forecast {
  const sameAction = canAfford(action, original) ? allowableAction(copy, action.id) : undefined;
  if (sameAction) copy.playTurn(sameAction);
  const { result, turnState, mario } = copy;
  const leaves = result.outcome === "won" && original.plan.level?.leadsOn === true;
  const preview = {
    // A reset takes defeats back, which would make this negative.
    defeats: Math.max(0, result.enemiesDefeated - original.result.enemiesDefeated),
    uncountedDefeats: turnState.uncountedDefeats,
    wins: result.isSuccess,
    fails: result.hasFailedGoal ? copy.plan.goal.name : undefined,
    isBlocked: turnState.hasBlockedHit,
    leaves,
    leftBehind: leaves && result.isSuccess ? leftBehindIn(copy) : undefined,
    events: copy.events.take(),
    at: { x: mario.location.x, y: mario.location.y },
  };
  if (turnState.woundedBy === undefined) return { harm: 0, risk: "none", preview };
  const culprit = original.content.findKind(turnState.woundedBy);
  return {
    harm: MAX_HEARTS_LOST_PER_TURN,
    source: culprit?.prototype.appearance,
    isFromGround: culprit && !isActorKind(culprit),
    movedBy: moverIn(preview.events, copy)?.prototype.appearance,
    risk: result.outcome === "lost" ? "deadly" : "heavy",
    preview,
  };
}

/** The kind of the last enemy that pulled or shoved Mario before he was hurt. */
function moverIn(
  events: readonly GameEvent[],
  { mario, content }: AdventureWorld,
): Kind | undefined {
  let mover: Kind | undefined;
  for (const event of events) {
    if (event.type === "hurt" || event.type === "attacked") return mover;
    if (event.type === "carried" && event.actor.id === mario.id)
      mover = content.actors.find(event.cause) ?? mover;
  }
  return undefined;
}

/** One item of each class stands for the rest. For example, one badge lies on the floor as any does. */
function itemsToTry({ kinds }: Content): Kind[] {
  const items = kinds.filter(isItemKind).filter(canBeHidden);
  const byClass = new Map(items.map((kind) => [kind.prototype.constructor, kind]));
  return [...byClass.values()];
}

/** Dying is worse than being hurt, which is worse than not winning. */
function severity({ harm, risk, preview }: Forecast): number {
  if (harm > 0) return risk === "deadly" ? 3 : 2;
  return preview?.wins ? 0 : 1;
}

/** Lists what still lies on the ground for Mario to take, or returns nothing if there is none. */
function leftBehindIn({ maps, mario }: AdventureWorld): LeftBehind | undefined {
  const lying = maps.flatMap((map) => map.alteredLocations().flatMap((tile) => tile.items));
  let coins = 0;
  const items = [];
  for (const item of lying) {
    const { kind, appearance } = item;
    const canBeTaken = isWearable(item) ? item.isInStock(mario) : appearance.letter;
    if (isMoney(item)) coins += item.value;
    else if (canBeTaken) items.push({ kind, appearance, isBadge: isWearable(item) });
  }
  return items.length > 0 || coins > 0 ? { items, coins } : undefined;
}

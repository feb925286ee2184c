import { stepsBetween } from "../../engine/geometry";
import type { Phase } from "../../engine/world";
import {
  fromNeighbours,
  groundActions,
  itemActions,
  neighbourActions,
  waitActions,
  walkActions,
  type ActionSource,
} from "../../game/actions/action-sources";
import type { MenuAction } from "../../game/actions/menu-action";
import { SwapAction } from "../../game/actions/swap-action";
import { wearOffEffects } from "../../game/effects";
import type { Forecast } from "../../game/forecast";
import { isSpeaker, type Speaker } from "../../game/roles";
import { speak } from "../../game/speech";
import { Family, Status } from "../../game/status";
import type { GameActor, Tile } from "../../game/types";
import { MarioWorld } from "../../game/world/mario-world";
import { resetActions } from "./actions/reset-action";
import { forecastWorstCase } from "./forecast";
import { plantSprout } from "./grounds/tree";
import { FOREST, SPEECH } from "./tables";

const swapActions = fromNeighbours((actor, direction, world) => {
  const offersNothing = (actor.allowableActions?.(world, direction) ?? []).length === 0;
  const canSwap = actor.hasCapability(Status.Remains) && offersNothing;
  return canSwap ? [new SwapAction(actor, direction)] : [];
});

/** Mario may change places with a shell only when shells have walled him in. */
const walkOrSwapActions: ActionSource = (world) => {
  const ways = walkActions(world);
  return ways.length > 0 ? ways : swapActions(world);
};

/** The menu lists its actions in this order. */
const ACTION_SOURCES: readonly ActionSource[] = [
  walkOrSwapActions,
  neighbourActions,
  waitActions,
  groundActions,
  itemActions,
  resetActions,
];

/** These phases follow Mario's action in every turn. */
const PHASES: readonly Phase<ClassicWorld>[] = [
  (world) => world.playActors(),
  (world) => world.tickCarriedItems(),
  (world) => world.tickTiles(),
  regrowForest,
  wearOffEffects,
  chatter,
];

/** One game of classic. */
export class ClassicWorld extends MarioWorld {
  private cachedTreeSites: readonly (readonly Tile[])[] | undefined = undefined;

  /** For each zone, the tiles on which its map has a tree. */
  get treeSites(): readonly (readonly Tile[])[] {
    return (this.cachedTreeSites ??= this.maps.map((zone) =>
      (this.plan.zones[zone.index]?.placements ?? [])
        .filter(({ contents }) => contents.ground?.prototype.family === Family.Trees)
        .map(({ x, y }) => zone.at(x, y)),
    ));
  }

  *actionGroups(): Iterable<readonly MenuAction[]> {
    for (const source of ACTION_SOURCES) yield source(this);
  }

  forecast(action: MenuAction): Forecast {
    return forecastWorstCase(action, this);
  }

  protected finishTurn(): void {
    this.runPhases(PHASES);
  }
}

/** A forest that has thinned out may sprout again where its map had a tree. */
function regrowForest(world: ClassicWorld): void {
  const { regrowth } = world.content.rules.of(FOREST);
  for (const zone of world.maps) {
    const sites = world.treeSites[zone.index] ?? [];
    const isThinned = zone.count(Family.Trees) < sites.length;
    if (isThinned && world.dice.of("forest").chance(regrowth)) plantSprout(sites, world);
  }
}

/** Now and then, someone near Mario says a line unasked. */
function chatter(world: ClassicWorld): void {
  const { every, range, chance } = world.content.rules.of(SPEECH);
  if (world.turn % every !== 0 || world.events.has("said")) return;
  const dice = world.dice.of("speech");
  if (!dice.chance(chance)) return;
  const here = world.mario.location;
  const speaker = dice.pick(
    [...world.actors].filter(
      (actor): actor is GameActor & Speaker =>
        actor.location.map === here.map &&
        stepsBetween(actor.location, here) <= range &&
        isSpeaker(actor),
    ),
  );
  if (speaker) speak(speaker, world, false);
}

import { squaredDistance, stepsBetween } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import { breed, hasRoomFor } from "../../actors/breed";
import type { Lakitu } from "../../actors/enemies/lakitu";
import { Spiny } from "../../actors/enemies/spiny";
import type { Numbers } from "../../content/rules";
import { strike } from "../../fight/strike";
import type { Tile } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { leastBy, tilesWithin } from "../../world/tiles";
import { ChaseBehavior } from "./chase-behavior";
import { ThreatBehavior } from "./threat-behavior";

const EGG = Spiny.nature.kind;
const CHASE = new ChaseBehavior();

/** Drops an egg from any distance, which strikes its tile and hatches. Between eggs it keeps its distance. */
export class DropBehavior extends ThreatBehavior<Lakitu> {
  protected readonly intent = "drop";

  constructor(private readonly numbers: Numbers<"distance" | "rest" | "spinies">) {
    super(numbers.rest);
  }

  protected aim(lakitu: Lakitu, world: MarioWorld): Tile[] {
    const mario = world.mario.location;
    const ring = tilesWithin(mario, lakitu.spread).filter(
      (tile) => stepsBetween(tile, mario) === lakitu.spread && hasRoomFor(EGG, tile, world),
    );
    return [leastBy(ring, (tile) => squaredDistance(tile, lakitu.location)) ?? mario];
  }

  protected carryOut(lakitu: Lakitu, tiles: readonly Tile[], world: MarioWorld): void {
    lakitu.narrow();
    for (const tile of tiles) {
      strike(tile, lakitu.kind, world);
      if (world.countBred(EGG) < this.numbers.spinies && hasRoomFor(EGG, tile, world))
        breed(EGG, tile, world);
    }
  }

  protected override pause(lakitu: Lakitu, world: MarioWorld): IntendedAction {
    return new Deed("hover", () => {
      lakitu.timer--;
      const { location: here } = lakitu;
      const { location: mario } = world.mario;
      const gap = stepsBetween(here, mario) - this.numbers.distance;
      if (gap > 0) CHASE.getAction(lakitu, world)?.execute(world);
      if (gap >= 0) return;
      const zone = world.zoneOf(here);
      const ways = here.neighbours.filter((to) => to.canActorEnter(lakitu) && !zone.isMarked(to));
      const away = leastBy([here, ...ways], (tile) => -squaredDistance(tile, mario));
      if (away && away !== here) lakitu.stepTo(away, world);
    });
  }
}

import type { Direction } from "../../../engine/geometry";
import { refTo } from "../../../game/events";
import { Status } from "../../../game/status";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { countDown, EnemyAction } from "../rules/enemy-action";
import { pointsOf, takeMarks } from "../rules/marks";
import { strike } from "../rules/strike";
import { defineEnemy } from "./define-enemy";
import { Lurker } from "./lurker";
import type { EnemyBehavior } from "./tactical-enemy";

class PiranhaPlant extends Lurker {
  isHidden = true;

  /** The plant is rooted, so a shove sends it down instead of away. */
  override onShove(direction: Direction, world: AdventureWorld): void {
    world.report({ type: "shoved", actor: refTo(this), direction, moved: false });
    this.isDazed = true;
    this.mark([], world);
    this.hide(world);
  }
}

/** Repeats one cycle wherever Mario is: rise and mark the tiles around, bite them, sink, and rest. */
class SnapBehavior implements EnemyBehavior<Lurker> {
  constructor(private readonly restTurns: number) {}

  getAction(plant: Lurker, world: AdventureWorld): EnemyAction {
    if (plant.marks.length > 0) return new EnemyAction("strike", () => this.bite(plant, world));
    if (!plant.isHidden) return new EnemyAction("sink", () => this.sink(plant, world));
    if (plant.timer > 0) return countDown("hide", plant);
    return new EnemyAction("rise", () => this.rise(plant, world));
  }

  private rise(plant: Lurker, world: AdventureWorld): void {
    plant.emerge(world);
    const tiles = plant.location.neighbours.filter((tile) => !isSolid(tile));
    plant.mark(tiles, world);
  }

  private bite(plant: Lurker, world: AdventureWorld): void {
    const tiles = takeMarks(plant, world);
    const event = { type: "struck", actor: refTo(plant), tiles: pointsOf(tiles) } as const;
    world.reportIfNearby(event, plant.location);
    for (const tile of tiles) strike(tile, plant.kind, world);
  }

  private sink(plant: Lurker, world: AdventureWorld): void {
    plant.timer = this.restTurns;
    plant.hide(world);
  }
}

export const piranhaPlant = defineEnemy(PiranhaPlant, {
  id: "piranha-plant",
  glyph: "Y",
  name: "Piranha Plant",
  family: "spiky",
  verb: "chomps",
  capabilities: [Status.LivesInPipe, Status.Bounty, Status.Spiked, Status.MayRemain],
  numbers: { rest: 1 },
  about: "rises, bites the tiles around it, and sinks; hurt only while up, and never by a stomp",
  behaviors: ({ rest }) => [new SnapBehavior(rest)],
});

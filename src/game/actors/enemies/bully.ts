import { directionTo } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import { carry } from "../../fight/carry";
import type { MarioWorld } from "../../world/mario-world";
import { Enemy } from "./enemy";

/** A stomp only knocks it back. */
export class Bully extends Enemy {
  static readonly nature: Nature = {
    kind: "bully",
    glyph: "u",
    name: "Bully",
    tone: "enemy",
    verb: "shoves",
  };

  override stomped(world: MarioWorld): void {
    const way = directionTo(world.mario.location, this.location);
    carry(this, this.location.toward(way), world.mario.kind, world);
  }
}

import { Action } from "../../../engine/action";
import type { Kingdom } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";

/** Mario's defeat. He stays on the map for the last frame. */
export class GameOverAction extends Action<Kingdom> {
  constructor(private readonly cause: string) {
    super();
  }

  execute(world: MarioWorld): void {
    world.standing.outcome = "lost";
    world.standing.causeOfDeath = this.cause;
    world.report({ type: "lost", cause: this.cause });
  }
}

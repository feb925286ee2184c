import { Action } from "../../engine/action";
import { Actor } from "../../engine/actor";
import type { KindInfo } from "../content/kind";
import type { Numbers } from "../content/rules";
import { Status } from "../status";
import type { Config, GameAction, MarioTypes } from "../types";
import type { MarioWorld } from "../world/mario-world";

export const MARIO: KindInfo = {
  id: "mario",
  glyph: "m",
  name: "Mario",
  pronoun: "he",
  tone: "hero",
  capabilities: [Status.Hero],
};

export type MarioConfig = Config & Numbers<"hp" | "coins">;

/** Ends the game. Mario stays on the map, so that the last frame shows him. */
class GameOverAction extends Action<MarioTypes> {
  constructor(private readonly cause: string) {
    super();
  }

  execute(world: MarioWorld): void {
    world.result.outcome = "lost";
    world.result.causeOfDeath = this.cause;
    world.report({ type: "lost", cause: this.cause });
  }
}

/** The player's actor. He has no behaviors, because his actions come from the menu. */
export abstract class Mario<C extends MarioConfig = MarioConfig> extends Actor<MarioTypes> {
  constructor(protected readonly config: C) {
    super(config, config.hp);
  }

  get startingCoins(): number {
    return this.config.coins;
  }

  override defeatedAction(cause: string): GameAction {
    return new GameOverAction(cause);
  }

  /** Gives up what does not go on to the next level of a run. A key opens only its own level. */
  leaveLevel(): void {
    this.inventory = this.inventory.filter((item) => !item.hasCapability(Status.UnlocksHandcuffs));
  }
}

import { Actor } from "../../../../engine/actor";
import type { Direction } from "../../../../engine/geometry";
import { defineKind } from "../../../../game/content/kind";
import type { Numbers } from "../../../../game/content/rules";
import type { Timed } from "../../../../game/roles";
import { Status } from "../../../../game/status";
import type { Config, GameArchive, MarioTypes } from "../../../../game/types";
import type { AdventureWorld } from "../../adventure-world";
import { VanishAction } from "../../rules/defeat";
import { EnemyAction } from "../../rules/enemy-action";
import { slide } from "../../rules/forced-moves";
import type { Shovable, Strikable } from "../../rules/roles";

/** The shell that a badge leaves. Nobody gets up from it, so it never turns on its maker. */
class EmptyShell extends Actor<MarioTypes> implements Shovable, Strikable, Timed {
  readonly canBeShoved = true;
  readonly canBeStruck = true;
  timer: number;

  constructor(config: Config & Numbers<"turns">) {
    super(config);
    this.timer = config.turns;
  }

  override playTurn(): EnemyAction {
    return new EnemyAction("wait", (world) => {
      if (--this.timer <= 0) this.crumble(world);
    });
  }

  onShove(direction: Direction, world: AdventureWorld): void {
    slide(this, direction, world, { strikes: true });
  }

  onStrike(_cause: string, world: AdventureWorld): void {
    this.crumble(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.timer = archive.count("timer", this.timer);
  }

  private crumble(world: AdventureWorld): void {
    new VanishAction(this, "spent").execute(world);
  }
}

export const emptyShell = defineKind(EmptyShell, {
  id: "empty-shell",
  glyph: "D",
  name: "empty shell",
  tone: "treasure",
  capabilities: [Status.SharesGlyph, Status.Shell, Status.NotCounted, Status.BreaksBricks],
  numbers: { turns: 4 },
  about: ({ turns }) => `shoved, it slides through enemies; crumbles after ${turns} turns`,
});

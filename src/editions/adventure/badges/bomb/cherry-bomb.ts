import { Actor } from "../../../../engine/actor";
import type { Direction } from "../../../../engine/geometry";
import { defineKind } from "../../../../game/content/kind";
import type { Timed } from "../../../../game/roles";
import { Status } from "../../../../game/status";
import type { Config, MarioTypes } from "../../../../game/types";
import type { AdventureWorld } from "../../adventure-world";
import { VanishAction } from "../../rules/defeat";
import { slide } from "../../rules/forced-moves";
import type { Explosive, Follower, Shovable, Strikable } from "../../rules/roles";
import { blast } from "../../rules/strike";

/**
 * The bomb that a badge leaves. It goes off before the enemies can step away, and marks no tiles,
 * since a mark means harm to Mario.
 */
class CherryBomb
  extends Actor<MarioTypes>
  implements Explosive, Follower, Shovable, Strikable, Timed
{
  readonly canBeShoved = true;
  readonly canBeStruck = true;
  readonly timer = 1;

  constructor(config: Config) {
    super(config, 0);
  }

  followMove(world: AdventureWorld): void {
    if (!world.isNew(this)) this.explode(world);
  }

  explode(world: AdventureWorld): void {
    const { location } = this;
    new VanishAction(this, "exploded").execute(world);
    blast(location, this.kind, world, { isFriendly: true });
  }

  onShove(direction: Direction, world: AdventureWorld): void {
    slide(this, direction, world, { strikes: false });
  }

  onStrike(_cause: string, world: AdventureWorld): void {
    this.explode(world);
  }
}

export const cherryBomb = defineKind(CherryBomb, {
  id: "cherry-bomb",
  glyph: "o",
  name: "cherry bomb",
  tone: "treasure",
  verb: "blasts",
  capabilities: [Status.SharesGlyph, Status.NotCounted, Status.BreaksBricks],
  about: "blasts 3 by 3 right after Mario's next move, and spares him; shoved, it slides",
});

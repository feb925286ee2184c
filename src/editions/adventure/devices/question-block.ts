import { defineKind } from "../../../game/content/kind";
import { COIN } from "../../../game/items/coin";
import type { Container } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { Block } from "./device";

class QuestionBlock extends Block implements Container {
  override readonly hasState = true;
  holds: string | undefined = undefined;

  override persist(archive: GameArchive): void {
    this.holds = archive.word("holds", this.holds);
  }

  protected goOff(tile: Tile, world: AdventureWorld): void {
    world.spawnItem(world.content.items.find(this.holds ?? "")?.id ?? COIN.id, tile);
  }
}

export const questionBlock = defineKind(QuestionBlock, {
  id: "question-block",
  glyph: "0",
  name: "? block",
  tone: "treasure",
  capabilities: [Status.Solid, Status.Temporary],
  about: "a shove, a shell or a blast opens it for a coin or an item",
});

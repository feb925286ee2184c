import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { LungeBehavior } from "../behaviors/lunge";
import { EnemyAction } from "../rules/enemy-action";
import { wouldFall } from "../rules/forced-moves";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

/** An enemy that is chained to a post on the tile where it first stood. */
class ChainChomp extends TacticalEnemy {
  post: Tile | undefined = undefined;

  override onSpawn(): void {
    this.post = this.location;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.post = archive.place("post", this.post);
  }
}

/** Lunges from the post as far as the chain and firm ground allow, and is then hauled back. */
class TetherBehavior extends LungeBehavior<ChainChomp> {
  override getAction(chomp: ChainChomp, world: AdventureWorld): EnemyAction | undefined {
    const { post = chomp.location } = chomp;
    if (post === chomp.location || chomp.timer > 0) return super.getAction(chomp, world);
    // The Chomp cannot go back while someone stands on its post.
    if (!post.canActorEnter(chomp)) return undefined;
    return new EnemyAction("return", () => chomp.moveTo(post));
  }

  protected override aim(chomp: ChainChomp, world: AdventureWorld): readonly Tile[] {
    return super.aim(chomp, world).filter((tile) => !wouldFall(chomp, tile));
  }
}

export const chainChomp = defineEnemy(ChainChomp, {
  id: "chain-chomp",
  glyph: "c",
  name: "Chain Chomp",
  family: "spiky",
  verb: "chomps",
  capabilities: [Status.Spiked, Status.Unshovable, Status.MayRemain, Status.Bounty],
  numbers: { reach: 3, rest: 1 },
  about: ({ reach }) =>
    `marks ${reach} tiles in line with Mario, lunges, and is hauled back; cannot be stomped or shoved`,
  behaviors: ({ reach, rest }) => [new TetherBehavior(reach, rest)],
});

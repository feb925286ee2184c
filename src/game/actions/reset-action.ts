import { reaches } from "../fight/reach";
import { blowOf, hazardsAmong } from "../forecast/threats";
import type { Outlook } from "../forecast/worst-case";
import type { GameActor, Tile } from "../kingdom";
import type { Offer } from "../offers";
import { isAttacker, type Attacker } from "../roles/actor-roles";
import { isResettable } from "../roles/shared-roles";
import { Family } from "../status";
import type { MarioWorld } from "../world/mario-world";
import { isSolid } from "../world/tiles";
import { SimpleAction, type MenuAction } from "./menu-action";

/** Classic's reset, in which each thing resets itself. The adventure's is a `RestartAction`. */
export class ResetAction extends SimpleAction implements MenuAction {
  readonly verb = "reset";

  constructor(private readonly treeChance: number) {
    super();
  }

  execute(world: MarioWorld): void {
    world.report({ type: "reset" });
    world.resetManager.run(world);
  }

  offer({ resetManager }: MarioWorld): Offer {
    return { type: "reset", usesLeft: resetManager.usesLeft, treeChance: this.treeChance };
  }

  /** Mario is healed but loses his star, and meets whatever the reset leaves or brings back. */
  outlooks(world: MarioWorld): Outlook[] {
    const { location: here, maxHp } = world.mario;
    const threats = hazardsAmong([here.ground, ...here.items].filter((it) => !isResettable(it)));
    const survivors: { enemy: GameActor & Attacker; post: Tile }[] = [];
    for (const enemy of world.actors) {
      const post = isResettable(enemy) ? enemy.postAfterReset : undefined;
      if (post?.map === here.map && isAttacker(enemy)) survivors.push({ enemy, post });
    }
    // One whose post Mario has taken goes to some tile nearby, and may displace the next in turn.
    const isAnyDisplaced = survivors.some(({ post }) => post === here);
    for (const { enemy, post } of survivors) {
      if (isAnyDisplaced || reaches(post, here, enemy.reach, stillBlocks)) {
        threats.push(blowOf(enemy, world));
      }
    }
    return [{ threats, hp: maxHp }];
  }
}

const stillBlocks = (tile: Tile): boolean =>
  (isSolid(tile) && tile.ground.family !== Family.Trees) ||
  (tile.actor !== undefined && !isResettable(tile.actor));

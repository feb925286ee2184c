import { directionTo } from "../../../engine/geometry";
import { reaches } from "../../../game/combat/reach";
import { Status } from "../../../game/status";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { EnemyAction } from "../rules/enemy-action";
import { carry } from "../rules/forced-moves";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "./tactical-enemy";

/** An enemy that a stomp only knocks back. */
class Bully extends TacticalEnemy {
  override onStomp(world: AdventureWorld): void {
    const way = directionTo(world.mario.location, this.location);
    carry(this, this.location.toward(way), world.mario.kind, world);
  }
}

/** Pushes an adjacent Mario one tile away, and takes his place. */
class BargeBehavior implements EnemyBehavior {
  getAction(bully: TacticalEnemy, world: AdventureWorld): EnemyAction | undefined {
    const there = world.mario.location;
    if (!reaches(bully.location, there, 1)) return undefined;
    return new EnemyAction("shove", () => {
      const behind = there.toward(directionTo(bully.location, there));
      carry(world.mario, behind, bully.kind, world);
      // The Bully is gone if it has pushed Mario onto an axe while it stood on the bridge.
      if (bully.isOnMap && there.canActorEnter(bully)) bully.stepTo(there, world);
    });
  }
}

export const bully = defineEnemy(Bully, {
  id: "bully",
  glyph: "u",
  name: "Bully",
  verb: "shoves",
  capabilities: [Status.Bounty, Status.OutlastsStomps],
  about: "chases and shoves Mario, which at a pit costs a heart; a stomp only knocks it back",
  behaviors: () => [new BargeBehavior(), new ChaseBehavior()],
});

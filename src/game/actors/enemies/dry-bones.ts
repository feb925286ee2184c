import type { Direction } from "../../../engine/geometry";
import { DefeatAction } from "../../actions/fighting/defeat-action";
import type { Nature } from "../../content/kind";
import { refer, type GameEvent } from "../../events";
import { dropIfUnheld, push } from "../../fight/slide";
import type { GameAction } from "../../kingdom";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { DormantKoopa } from "./dormant-koopa";
import { Enemy } from "./enemy";

/** Unlike a shell it does not slide. */
export class BonePile extends DormantKoopa {
  static override readonly nature: Nature = {
    kind: "bone-pile",
    glyph: "r",
    name: "pile of bones",
    tone: "stone",
    capabilities: [Status.Pushable],
  };
  protected override readonly usualOwner = "dry-bones";

  override shoved(direction: Direction, world: MarioWorld): void {
    push(this, direction, world);
  }
}

/** A defeat that leaves a pile. What gets up from that is bred, so it pays only once. */
class CollapseAction extends DefeatAction {
  protected override takeAway(world: MarioWorld): void {
    const pile = world.content.actors.get(BonePile.nature.kind).create();
    world.replaceActor(this.actor, pile);
    pile.isBred = true;
    pile.inventory = [];
    if (pile instanceof DormantKoopa) pile.owner = this.actor.kind;
    dropIfUnheld(pile, world);
  }

  protected override get event(): GameEvent {
    const { actor, cause } = this;
    return { type: "defeated", actor: refer(actor), cause, becomes: BonePile.nature.kind };
  }
}

export class DryBones extends Enemy {
  static readonly nature: Nature = {
    kind: "dry-bones",
    glyph: "d",
    name: "Dry Bones",
    tone: "enemy",
    verb: "claws",
  };

  override defeatedAction(cause: string): GameAction {
    return new CollapseAction(this, cause);
  }
}

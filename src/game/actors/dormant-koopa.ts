import { Actor } from "../../engine/actor";
import type { Direction } from "../../engine/geometry";
import { DestroyShellAction } from "../actions/fighting/destroy-shell-action";
import type { MenuAction } from "../actions/menu-action";
import type { Nature } from "../content/kind";
import type { Kingdom, Traits } from "../kingdom";
import type { Resettable } from "../roles";
import { Family, Status } from "../status";
import type { MarioWorld } from "../world/mario-world";

/** A shell. It is no Enemy: it only lies there, with whatever is inside. */
export class DormantKoopa extends Actor<Kingdom> implements Resettable {
  static readonly nature: Nature = {
    kind: "dormant-koopa",
    glyph: "D",
    name: "shell",
    tone: "pipe",
    capabilities: [Status.Pushable],
  };
  override readonly family = Family.Koopas;

  constructor(traits: Traits) {
    super(traits, 0);
  }

  override allowableActions({ mario }: MarioWorld, direction: Direction): MenuAction[] {
    const canSmash = mario.hasCapability(Status.BreaksKoopaShell);
    return canSmash ? [new DestroyShellAction(this, direction)] : [];
  }

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }
}

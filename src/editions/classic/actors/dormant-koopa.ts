import { Actor } from "../../../engine/actor";
import type { Direction } from "../../../engine/geometry";
import type { MenuAction } from "../../../game/actions/menu-action";
import { defineKind } from "../../../game/content/kind";
import { SUPER_MUSHROOM } from "../../../game/items/super-mushroom";
import type { Resettable } from "../../../game/roles";
import { Family, Status } from "../../../game/status";
import type { Config, MarioTypes } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { DestroyShellAction } from "../actions/destroy-shell-action";

/** A defeated Koopa in its shell. It has no behaviors and attacks nobody, so it is no Enemy. */
class DormantKoopa extends Actor<MarioTypes> implements Resettable {
  override readonly family = Family.Koopas;

  constructor(config: Config) {
    super(config, 0);
  }

  override allowableActions({ mario }: MarioWorld, direction: Direction): MenuAction[] {
    const canSmash = mario.hasCapability(Status.BreaksKoopaShell);
    return canSmash ? [new DestroyShellAction(this, direction)] : [];
  }

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }
}

export const dormantKoopa = defineKind(DormantKoopa, {
  id: "dormant-koopa",
  glyph: "D",
  name: "shell",
  tone: "pipe",
  capabilities: [Status.Remains, Status.Shell],
  drops: [SUPER_MUSHROOM.id],
  about: "a wrench gets a mushroom out",
});

import { Actor } from "../../engine/actor";
import type { Direction } from "../../engine/geometry";
import { DestroyShellAction } from "../actions/destroy-shell-action";
import type { MenuAction } from "../actions/menu-action";
import type { Appearance } from "../appearance";
import { SuperMushroom } from "../items/super-mushroom";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Resettable } from "../roles";
import type { Rules } from "../rules";
import { Family, Status } from "../status";

/** A shell. It is no Enemy: it only lies there, with a mushroom inside. */
export class DormantKoopa extends Actor<Kingdom> implements Resettable {
  readonly kind = "dormant-koopa";
  override readonly family = Family.Koopas;
  protected override readonly capabilities = [Status.Pushable];
  readonly appearance: Appearance = {
    glyph: "D",
    name: "shell",
    tone: "pipe",
    about: "a wrench gets a mushroom out",
  };

  constructor(rules: Rules) {
    super();
    this.inventory.push(new SuperMushroom(rules));
  }

  override allowableActions({ mario }: MarioWorld, direction: Direction): MenuAction[] {
    const canSmash = mario.hasCapability(Status.BreaksKoopaShell);
    return canSmash ? [new DestroyShellAction(this, direction)] : [];
  }

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }
}

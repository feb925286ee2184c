import { Actor } from "../../../engine/actor";
import type { Behavior } from "../../../engine/behavior";
import type { Direction } from "../../../engine/geometry";
import { DefeatAction } from "../../actions/fighting/defeat-action";
import { DestroyShellAction } from "../../actions/fighting/destroy-shell-action";
import type { MenuAction } from "../../actions/menu-action";
import type { Nature } from "../../content/kind";
import { slide } from "../../fight/slide";
import type { GameActor, GameArchive, Kingdom, Traits } from "../../kingdom";
import type { Shovable, Strikable, Timed } from "../../roles/actor-roles";
import type { Resettable } from "../../roles/shared-roles";
import { Family, Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { changeForm } from "../change-form";

export interface ShellTraits extends Traits {
  readonly behaviors?: readonly Behavior<Kingdom, DormantKoopa>[];
  /** What its timer starts at. */
  readonly turns?: number;
}

/** A shell, and the model of all that an enemy leaves and may get up from. It is no Enemy: it attacks nobody. */
export class DormantKoopa extends Actor<Kingdom> implements Resettable, Shovable, Strikable, Timed {
  static readonly nature: Nature = {
    kind: "dormant-koopa",
    glyph: "D",
    name: "shell",
    tone: "pipe",
    capabilities: [Status.Pushable, Status.Shell],
  };
  override readonly family = Family.Koopas;
  readonly canBeShoved = true;
  readonly canBeStruck = true;
  timer: number;
  /** The kind that hid in it. */
  owner: string | undefined = undefined;
  protected readonly usualOwner: string = "koopa";

  constructor(traits: ShellTraits) {
    super(traits, 0, traits.behaviors);
    this.timer = traits.turns ?? 0;
  }

  /** The kind that comes out of it. */
  dweller({ content }: MarioWorld): string {
    return content.actors.find(this.owner ?? this.usualOwner)?.name ?? this.usualOwner;
  }

  shoved(direction: Direction, world: MarioWorld): void {
    slide(this, direction, true, world);
  }

  struck(cause: string, world: MarioWorld): void {
    new DefeatAction(this, cause).execute(world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.timer = archive.count("timer", this.timer);
    this.owner = archive.word("owner", this.owner);
  }

  override allowableActions({ mario }: MarioWorld, direction: Direction): MenuAction[] {
    const canSmash = mario.hasCapability(Status.BreaksKoopaShell);
    return canSmash ? [new DestroyShellAction(this, direction)] : [];
  }

  reset(world: MarioWorld): void {
    world.removeActor(this);
  }
}

/** What a stomp does to one that has a shell. */
export function hideIn(shellKind: string, dweller: GameActor, world: MarioWorld): void {
  const shell = changeForm(dweller, shellKind, world);
  if (shell instanceof DormantKoopa) shell.owner = dweller.kind;
}

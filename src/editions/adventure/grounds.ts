import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../../game/ground-facts";
import { defineKind } from "../../game/content/kind";
import { Dirt, DIRT, FLOOR } from "../../game/grounds/dirt";
import { Pipe, PIPE } from "../../game/grounds/pipe";
import { Sign, SIGN } from "../../game/grounds/sign";
import type { Pose } from "../../game/pose";
import { Status } from "../../game/status";
import type { Config, GameActor, MarioTypes } from "../../game/types";
import type { MarioWorld } from "../../game/world/mario-world";

// These grounds never act. The ones that do are in devices/.

/** A ground that nobody enters, not even a flier. */
export class Barrier extends Ground<MarioTypes> {
  canActorEnter(): boolean {
    return false;
  }
}

/** A ground that only fliers enter. */
class Pit extends Ground<MarioTypes> {
  canActorEnter(actor: GameActor): boolean {
    return actor.hasCapability(Status.Flying);
  }
}

/** A flag in the shape of a pipe, with a label that tells where it leads. */
class Exit extends Dirt {
  constructor(
    config: Config,
    private readonly label = "",
  ) {
    super(config);
  }

  pose(world: MarioWorld): Pose {
    return world.plan.goal.isBarred?.(world) ? { state: "shut" } : {};
  }

  override facts(): GroundFacts {
    return { label: this.label };
  }
}

export const dirt = defineKind(Dirt, { ...DIRT, about: "anyone walks on it" });

export const floor = defineKind(Dirt, { ...FLOOR, about: "anyone walks on it" });

export const flag = defineKind(Dirt, {
  id: "flag",
  glyph: ">",
  name: "flag",
  tone: "friend",
  capabilities: [Status.Finish],
  about: "step on it to finish; if there is a key, take that first",
});

export const exit = defineKind(Exit, {
  id: "exit",
  glyph: "E",
  name: "exit",
  tone: "pipe",
  capabilities: [Status.Finish, Status.NeedsText],
  about: "step on it once the level's goal is met",
});

const ABOUT_PITS = "leap over it; what is shoved in is gone, unless it flies";

export const pit = defineKind(Pit, {
  id: "pit",
  glyph: ":",
  name: "pit",
  tone: "water",
  capabilities: [Status.Bottomless],
  about: ABOUT_PITS,
});

export const lava = defineKind(Pit, {
  id: "lava",
  glyph: "L",
  name: "lava",
  tone: "heat",
  verb: "burns",
  isUncountable: true,
  capabilities: [Status.Bottomless, Status.Molten],
  about: ABOUT_PITS,
});

export const brick = defineKind(Barrier, {
  id: "brick",
  glyph: "=",
  name: "brick",
  tone: "wood",
  capabilities: [Status.Solid, Status.Breakable, Status.Brick],
  about: "leap over it; a shell or a blast breaks it",
});

export const wall = defineKind(Barrier, {
  id: "wall",
  glyph: "#",
  name: "wall",
  tone: "stone",
  capabilities: [Status.Solid, Status.BlocksLeaps],
  about: "too high to leap over",
});

export const pipe = defineKind(Pipe, { ...PIPE, about: "walk on, then warp" });

export const sign = defineKind(Sign, { ...SIGN, about: "step on it to read it" });

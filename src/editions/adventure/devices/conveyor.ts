import type { Appearance } from "../../../game/appearance";
import { defineKind } from "../../../game/content/kind";
import type { Pose } from "../../../game/pose";
import type { Oriented } from "../../../game/roles";
import type { Config, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { carry, isOnFoot } from "../rules/forced-moves";
import { isStrikable } from "../rules/roles";
import { Device } from "./device";

const GLYPHS = { e: "}", w: "{", n: "A", s: "J" } as const;
const WAYS = ["e", "w", "n", "s"] as const;

class Conveyor extends Device implements Oriented {
  readonly glyphs = GLYPHS;
  private readonly way: (typeof WAYS)[number];

  constructor(config: Config, facing?: string) {
    super(config);
    this.way = WAYS.find((way) => way === facing) ?? "e";
  }

  override get appearance(): Appearance {
    const { appearance } = this.config;
    return this.way === "e" ? appearance : { ...appearance, glyph: GLYPHS[this.way] };
  }

  pose(): Pose {
    return { facing: this.way };
  }

  override tick(tile: Tile, world: AdventureWorld): void {
    const { actor } = tile;
    if (!actor || !isOnFoot(actor) || (actor !== world.mario && !isStrikable(actor))) return;
    const conveyed = (world.turnState.conveyed ??= new Set());
    if (conveyed.has(actor)) return;
    conveyed.add(actor);
    carry(actor, tile.toward(this.way), this.kind, world);
  }
}

export const conveyor = defineKind(Conveyor, {
  id: "conveyor",
  glyph: GLYPHS.e,
  name: "conveyor",
  tone: "wood",
  verb: "carries",
  about:
    "moves whoever ends a turn on it one tile; small tiles show } east, { west, A north, J south",
});

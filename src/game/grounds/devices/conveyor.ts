import type { Appearance } from "../../appearance";
import type { Nature } from "../../content/kind";
import { carry, isAfoot } from "../../fight/carry";
import type { Tile, Traits } from "../../kingdom";
import { isStrikable } from "../../roles/actor-roles";
import type { Oriented } from "../../roles/ground-roles";
import type { MarioWorld } from "../../world/mario-world";
import { Device } from "./device";

const GLYPHS = { e: "}", w: "{", n: "A", s: "J" } as const;
const WAYS = ["e", "w", "n", "s"] as const;

/** Moves whoever ends a turn on it. */
export class Conveyor extends Device implements Oriented {
  static readonly nature: Nature = {
    kind: "conveyor",
    glyph: "}",
    name: "conveyor",
    tone: "wood",
    verb: "carries",
  };
  readonly glyphs = GLYPHS;
  private readonly way: (typeof WAYS)[number];

  constructor(traits: Traits, facing?: string) {
    super(traits);
    this.way = WAYS.find((way) => way === facing) ?? "e";
  }

  override get appearance(): Appearance {
    const { appearance } = this.traits;
    return this.way === "e" ? appearance : { ...appearance, glyph: GLYPHS[this.way] };
  }

  override tick(tile: Tile, world: MarioWorld): void {
    const { actor } = tile;
    if (!actor || !isAfoot(actor) || (actor !== world.mario && !isStrikable(actor))) return;
    const conveyed = (world.skirmish.conveyed ??= new Set());
    if (conveyed.has(actor)) return;
    conveyed.add(actor);
    carry(actor, tile.toward(this.way), this.kind, world);
  }
}

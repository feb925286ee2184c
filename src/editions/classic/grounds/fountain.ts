import { Ground } from "../../../engine/ground";
import type { GroundFacts, Water, WaterStrength } from "../../../game/ground-facts";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import type { Pose } from "../../../game/pose";
import type { Config, GameArchive, MarioTypes, Tile } from "../../../game/types";
import type { MarioWorld } from "../../../game/world/mario-world";
import { WATER } from "../tables";
import type { WaterSource } from "../water";

interface FountainConfig extends Config, Numbers<"portions" | "refillAfter"> {
  readonly water: Water;
  readonly strength: WaterStrength;
}

/** Gives portions of one water until it is empty, and is then dry for some turns. */
class Fountain extends Ground<MarioTypes> implements WaterSource {
  override readonly hasState = true;
  private portions: number;
  private lastDryTurn = 0;

  constructor(private readonly config: FountainConfig) {
    super(config);
    this.portions = config.portions;
  }

  get strength(): WaterStrength {
    return this.config.strength;
  }

  get water(): Water | undefined {
    return this.portions > 0 ? this.config.water : undefined;
  }

  canActorEnter(): boolean {
    return true;
  }

  takePortion({ turn }: MarioWorld): void {
    if (--this.portions === 0) this.lastDryTurn = turn + this.config.refillAfter;
  }

  override tick(_location: Tile, { turn }: MarioWorld): void {
    if (this.portions === 0 && turn >= this.lastDryTurn) this.portions = this.config.portions;
  }

  override facts(): GroundFacts {
    const { water, portions: most } = this.config;
    return { fountain: { water, portions: this.portions, most } };
  }

  pose(): Pose {
    return this.water ? {} : { state: "empty" };
  }

  override persist(archive: GameArchive): void {
    this.portions = archive.count("portions", this.portions);
    this.lastDryTurn = archive.count("lastDryTurn", this.lastDryTurn);
  }
}

const SHARED_NUMBERS = { table: "fountain", numbers: { portions: 10, refillAfter: 5 } };

export const healthFountain = defineKind(Fountain, {
  id: "health-fountain",
  glyph: "H",
  name: "health fountain",
  tone: "water",
  ...SHARED_NUMBERS,
  about: "its water heals",
  configure: (_, rules) => ({ water: "health" as const, strength: rules.of(WATER) }),
});

export const powerFountain = defineKind(Fountain, {
  id: "power-fountain",
  glyph: "A",
  name: "power fountain",
  tone: "magic",
  ...SHARED_NUMBERS,
  about: "its water adds damage for good",
  configure: (_, rules) => ({ water: "power" as const, strength: rules.of(WATER) }),
});

import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../appearance";
import type { Numbers } from "../content/rules";
import type { GameArchive, Kingdom, Tile, Traits } from "../kingdom";
import type { WaterSource } from "../roles/shared-roles";
import type { Water, WaterStrength } from "../water";
import type { MarioWorld } from "../world/mario-world";

export interface FountainTraits extends Traits, Numbers<"portions" | "refillAfter"> {
  readonly strength: WaterStrength;
}

/** Gives portions of one water until it is empty, then is dry for some turns. */
export abstract class Fountain extends Ground<Kingdom> implements WaterSource {
  override readonly hasState = true;
  protected abstract readonly spring: Water;
  private portions: number;
  private lastDryTurn = 0;

  constructor(private readonly traits: FountainTraits) {
    super(traits);
    this.portions = traits.portions;
  }

  get strength(): WaterStrength {
    return this.traits.strength;
  }

  get water(): Water | undefined {
    return this.portions > 0 ? this.spring : undefined;
  }

  canActorEnter(): boolean {
    return true;
  }

  takePortion({ turn }: MarioWorld): void {
    if (--this.portions === 0) this.lastDryTurn = turn + this.traits.refillAfter;
  }

  override tick(_location: Tile, { turn }: MarioWorld): void {
    if (this.portions === 0 && turn >= this.lastDryTurn) this.portions = this.traits.portions;
  }

  override facts(): GroundFacts {
    return {
      fountain: { water: this.spring, portions: this.portions, most: this.traits.portions },
    };
  }

  override persist(archive: GameArchive): void {
    this.portions = archive.count("portions", this.portions);
    this.lastDryTurn = archive.count("lastDryTurn", this.lastDryTurn);
  }
}

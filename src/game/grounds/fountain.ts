import { Ground } from "../../engine/ground";
import type { GroundFacts } from "../appearance";
import type { GameArchive, Kingdom, Tile } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { WaterSource } from "../roles";
import type { Rules } from "../rules";
import type { Water } from "../water";

/** Gives portions of one water until it is empty, then is dry for some turns. */
export abstract class Fountain extends Ground<Kingdom> implements WaterSource {
  override readonly hasState = true;
  protected abstract readonly spring: Water;
  private portions: number;
  private lastDryTurn = 0;

  constructor({ fountain }: Rules) {
    super();
    this.portions = fountain.portions;
  }

  get water(): Water | undefined {
    return this.portions > 0 ? this.spring : undefined;
  }

  canActorEnter(): boolean {
    return true;
  }

  takePortion({ turn, rules }: MarioWorld): void {
    if (--this.portions === 0) this.lastDryTurn = turn + rules.fountain.refillAfter;
  }

  override tick(_location: Tile, { turn, rules }: MarioWorld): void {
    if (this.portions === 0 && turn >= this.lastDryTurn) this.portions = rules.fountain.portions;
  }

  override facts(): GroundFacts {
    return { fountain: { water: this.spring, portions: this.portions } };
  }

  override persist(archive: GameArchive): void {
    this.portions = archive.count("portions", this.portions);
    this.lastDryTurn = archive.count("lastDryTurn", this.lastDryTurn);
  }
}

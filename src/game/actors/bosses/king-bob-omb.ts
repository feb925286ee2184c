import type { Nature } from "../../content/kind";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { Boss } from "./boss";

/** Throws the Bob-ombs that are all that can hurt him. */
export class KingBobOmb extends Boss {
  static readonly nature: Nature = {
    kind: "king-bob-omb",
    glyph: "Q",
    name: "King Bob-omb",
    pronoun: "he",
    tone: "enemy",
    verb: "flattens",
    capabilities: [Status.Demolishes],
  };
  readonly weakness = "blast";

  /** One more bomb is due for every two hits that he has taken. */
  bombDue(world: MarioWorld): string | undefined {
    const { minions = 0 } = this.traits;
    const most = Math.min(minions, 2 + Math.floor(this.hitsTaken / 2));
    return this.minionsIn(world).length < most ? this.minion : undefined;
  }

  /** His bombs come by his throws alone. */
  override rally(): void {
    this.stance = undefined;
  }

  protected override isHurtBy({ skirmish }: MarioWorld): boolean {
    return !this.isReeling && skirmish.blasts.length > 0;
  }
}

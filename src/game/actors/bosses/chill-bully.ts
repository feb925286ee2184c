import type { Direction } from "../../../engine/geometry";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { refer } from "../../events";
import { wouldFall } from "../../fight/slide";
import type { GameArchive } from "../../kingdom";
import type { MarioWorld } from "../../world/mario-world";
import { lane } from "../../world/tiles";
import { Boss, type BossTraits } from "./boss";

/** Only a fall hurts him. A shove costs him no turn, and he allows one for each swing of his own. */
export class ChillBully extends Boss<BossTraits & Numbers<"skid">> {
  static readonly nature: Nature = {
    kind: "chill-bully",
    glyph: "U",
    name: "Chill Bully",
    pronoun: "he",
    tone: "enemy",
    verb: "butts",
  };
  readonly weakness = "fall";
  isBraced = false;

  override get canBeShoved(): boolean {
    return !this.isBraced && !this.isReeling;
  }

  override shoved(direction: Direction, world: MarioWorld): void {
    this.mark([], world);
    this.onFight();
    for (const tile of lane(this.location, direction, this.traits.skid)) {
      if (tile.actor || wouldFall(this, this.location)) break;
      this.moveTo(tile);
    }
    const { location } = this;
    world.report({ type: "shoved", actor: refer(this), direction, moved: true });
    world.report({ type: "slid", actor: refer(this), direction, x: location.x, y: location.y });
    this.isBraced = !wouldFall(this, location);
    if (this.isBraced) world.report({ type: "braced", actor: refer(this) });
    else this.fell(location.ground.kind, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isBraced = archive.flag("braced", this.isBraced);
  }
}

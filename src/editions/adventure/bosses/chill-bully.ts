import { stepsBetween, type Direction } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { refTo } from "../../../game/events";
import type { GameArchive } from "../../../game/types";
import { isSolid } from "../../../game/world/tiles";
import type { AdventureWorld } from "../adventure-world";
import { ChaseBehavior } from "../behaviors/chase";
import { spiny } from "../enemies/spiny";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { wouldFall } from "../rules/forced-moves";
import { aimAt, strikeMarks } from "../rules/marks";
import { blastArea } from "../rules/strike";
import { lane } from "../rules/tiles";
import { Boss, type BossConfig } from "./boss";
import { defineBoss } from "./define-boss";

/** Only a fall hurts him. A shove skids him along, and he then braces until his next swing. */
class ChillBully extends Boss<BossConfig & Numbers<"skid">> {
  readonly weakness = "fall";
  isBraced = false;

  protected get minionKind(): string {
    return spiny.id;
  }

  override get canBeShoved(): boolean {
    return !this.isBraced && !this.isReeling;
  }

  override onShove(direction: Direction, world: AdventureWorld): void {
    this.mark([], world);
    this.onFight();
    for (const tile of lane(this.location, direction, this.config.skid)) {
      if (tile.actor || wouldFall(this, this.location)) break;
      this.moveTo(tile);
    }
    const { location } = this;
    world.report({ type: "shoved", actor: refTo(this), direction, moved: true });
    world.report({ type: "slid", actor: refTo(this), direction, x: location.x, y: location.y });
    this.isBraced = !wouldFall(this, location);
    if (this.isBraced) world.report({ type: "braced", actor: refTo(this) });
    else this.onFall(location.ground.kind, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isBraced = archive.flag("braced", this.isBraced);
  }
}

/** Marks the 3 by 3 tiles around an adjacent Mario, then strikes them and follows through. */
class SwingBehavior implements EnemyBehavior<ChillBully> {
  getAction(bully: ChillBully, world: AdventureWorld): EnemyAction | undefined {
    if (bully.marks.length > 0) return new EnemyAction("strike", () => swing(bully, world));
    const [here, there] = [bully.location, world.mario.location];
    if (stepsBetween(here, there) > 1) return undefined;
    const tiles = blastArea(there).filter((tile) => tile !== here && !isSolid(tile));
    return new EnemyAction("aim", () => aimAt(tiles, bully, world));
  }
}

/** He ends on the tile where Mario stood, which is how Mario lures him to the brink. */
function swing(bully: ChillBully, world: AdventureWorld): void {
  bully.isBraced = false;
  const [target] = strikeMarks(bully, world);
  if (bully.isOnMap && target?.canActorEnter(bully)) bully.moveTo(target);
}

export const chillBully = defineBoss(ChillBully, {
  id: "chill-bully",
  glyph: "U",
  name: "Chill Bully",
  verb: "butts",
  numbers: { hp: 5, bounty: 10, skid: 2, minions: 3 },
  about: ({ skid }) =>
    `marks 3 by 3 on Mario and butts in; shove him into a pit: he slides ${skid} tiles, once between attacks`,
  behaviors: () => [new SwingBehavior(), new ChaseBehavior()],
});

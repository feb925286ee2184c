import { DIRECTIONS, rotate, type Direction } from "../../../engine/geometry";
import type { HasHeading } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { GameArchive } from "../../../game/types";
import { defineEnemy } from "../enemies/define-enemy";
import { TacticalEnemy, type EnemyBehavior } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { takeMarks } from "../rules/marks";
import { scorch } from "../rules/strike";
import { lane } from "../rules/tiles";

const DEFAULT_HEADING: Direction = "n";

/** The pivot of the bar. Unlike the other devices it is an actor, whose heading is the next spoke. */
class FireBar extends TacticalEnemy implements HasHeading {
  heading = DEFAULT_HEADING;

  setHeading(direction: Direction): void {
    this.heading = direction;
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.heading = archive.word("heading", this.heading, DIRECTIONS) ?? DEFAULT_HEADING;
  }
}

/** Burns whoever is on the marked spoke, even an enemy, and marks the next spoke clockwise. */
class SweepBehavior implements EnemyBehavior<FireBar> {
  constructor(private readonly length: number) {}

  getAction(bar: FireBar): EnemyAction {
    return new EnemyAction("sweep", (world) => {
      for (const tile of takeMarks(bar, world)) scorch(tile, bar.kind, world);
      bar.mark(lane(bar.location, bar.heading, this.length), world);
      bar.setHeading(rotate(bar.heading, 1));
    });
  }
}

export const fireBar = defineEnemy(FireBar, {
  id: "fire-bar",
  glyph: "/",
  name: "fire bar",
  tone: "heat",
  family: "spiky",
  verb: "burns",
  capabilities: [Status.Armoured, Status.MayRemain],
  numbers: { reach: 2 },
  about: ({ reach }) =>
    `turns clockwise, burning the ${reach} tiles that it has marked; nothing hurts it`,
  behaviors: ({ reach }) => [new SweepBehavior(reach)],
});

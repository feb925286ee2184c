import { contains, stepsBetween } from "../../../engine/geometry";
import type { Numbers } from "../../../game/content/rules";
import { Status } from "../../../game/status";
import type { Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { BiteBehavior } from "../behaviors/bite";
import { ChaseBehavior } from "../behaviors/chase";
import { spiny } from "../enemies/spiny";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import { Boss, type BossConfig } from "./boss";
import { defineBoss } from "./define-boss";

/** A charge ends this many tiles beyond where Mario stood. */
const OVERRUN = 3;

/** Charges at Mario several times in a row, and then lies open. His timer counts the charges left. */
class RagingBoomBoom extends Boss<BossConfig & Numbers<"charges">> {
  readonly weakness = "dizzy";

  protected get minionKind(): string {
    return spiny.id;
  }

  /** The tiles of a charge at a target, at any angle. There are none if a wall or a pit is between. */
  laneThrough(target: Tile): Tile[] {
    const { location: here } = this;
    const steps = stepsBetween(here, target);
    const tiles: Tile[] = [];
    for (let step = 1; step <= steps + OVERRUN; step++) {
      const x = here.x + roundAwayFromZero(((target.x - here.x) * step) / steps);
      const y = here.y + roundAwayFromZero(((target.y - here.y) * step) / steps);
      if (!contains(here.map, x, y) || !here.map.at(x, y).ground.canActorEnter(this)) break;
      tiles.push(here.map.at(x, y));
    }
    return tiles.includes(target) ? tiles : [];
  }

  windUp(lane: readonly Tile[], world: AdventureWorld): void {
    this.timer = Math.min(this.config.charges, this.hitsTaken + 1);
    aimAt(lane, this, world);
  }

  /** He turns and aims again at once, unless that was his last charge or Mario is under cover. */
  charge(world: AdventureWorld): void {
    const lane = strikeMarks(this, world);
    // The charge may have set off a bomb, whose blast knocked him open.
    if (!this.isOnMap || this.stance) return;
    for (const tile of lane) {
      if (!tile.canActorEnter(this)) break;
      this.moveTo(tile);
    }
    const next = --this.timer > 0 ? this.laneThrough(world.mario.location) : [];
    if (next.length > 0) aimAt(next, this, world);
    else {
      this.timer = 0;
      this.lieOpen(world);
    }
  }
}

/** `Math.round` takes halves upward, which would make a lane differ from its mirror image. */
const roundAwayFromZero = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));

/** Starts a run of charges when Mario is in reach and in the open, and carries it through. */
class RageBehavior implements EnemyBehavior<RagingBoomBoom> {
  constructor(private readonly reach: number) {}

  getAction(boss: RagingBoomBoom, world: AdventureWorld): EnemyAction | undefined {
    if (boss.marks.length > 0) return new EnemyAction("charge", () => boss.charge(world));
    const there = world.mario.location;
    const steps = stepsBetween(boss.location, there);
    const lane = steps >= 2 && steps <= this.reach ? boss.laneThrough(there) : [];
    return lane.length > 0 ? new EnemyAction("aim", () => boss.windUp(lane, world)) : undefined;
  }
}

export const ragingBoomBoom = defineBoss(RagingBoomBoom, {
  id: "raging-boom-boom",
  glyph: "M",
  name: "Boom Boom",
  family: "turtle",
  verb: "batters",
  capabilities: [Status.SharesGlyph],
  numbers: { hp: 3, bounty: 10, reach: 6, charges: 3, open: 3, minions: 2 },
  about:
    "bites, or charges down a marked lane, once more for each hit he has taken; stomp him when dizzy",
  behaviors: ({ reach }) => [new RageBehavior(reach), new BiteBehavior(), new ChaseBehavior()],
});

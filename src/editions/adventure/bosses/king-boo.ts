import { OFFSETS, STEPS, type Point } from "../../../engine/geometry";
import type { Appearance } from "../../../game/appearance";
import { refTo, type GameEvent } from "../../../game/events";
import type { Pose } from "../../../game/pose";
import { Status } from "../../../game/status";
import type { GameAction, GameArchive } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { crossOnMario, type Pattern } from "../behaviors/aim";
import { BiteBehavior } from "../behaviors/bite";
import { HauntBehavior, shyFromMario } from "../behaviors/haunt";
import type { EnemyBehavior } from "../enemies/tactical-enemy";
import { isCrowded } from "../rules/breed";
import { TacticalDefeatAction } from "../rules/defeat";
import { EnemyAction } from "../rules/enemy-action";
import { aimAt, strikeMarks } from "../rules/marks";
import type { Watcher } from "../rules/roles";
import { Boss } from "./boss";
import { defineBoss } from "./define-boss";
import { spawnTileNear } from "./helpers";

/** King Boo and his doubles appear this many tiles from Mario. */
const RING_RADIUS = 4;

class PopAction extends TacticalDefeatAction {
  protected override get event(): GameEvent {
    return { type: "popped", actor: refTo(this.actor) };
  }
}

/**
 * Lies open whenever Mario's last move was not toward him. A bred King Boo is one of his doubles,
 * which never hides and pops at any hit.
 */
class KingBoo extends Boss implements Watcher {
  readonly weakness = "back";
  isHidden = false;
  hasSplit = false;

  protected get minionKind(): string | undefined {
    return this.isBred ? undefined : this.kind;
  }

  override get isOpen(): boolean {
    return super.isOpen || (!this.isHidden && !this.isReeling);
  }

  override get canBeShoved(): boolean {
    return this.isBred ? this.config.poise > 0 : super.canBeShoved;
  }

  override get appearance(): Appearance {
    const { appearance } = this.config;
    if (!this.isBred) return appearance;
    const about = "bites, never hides, and pops at any stomp or strike";
    return { ...appearance, name: `${appearance.name}'s double`, about };
  }

  /** While he has doubles he shows nothing that they do not, or a glance would find him out. */
  override pose(world: AdventureWorld): Pose {
    const hasDoubles = world.hasActor((other) => other.kind === this.kind && other.isBred);
    return this.isHidden && !hasDoubles ? { state: "hiding" } : {};
  }

  override defeatedAction(cause: string): GameAction {
    return this.isBred ? new PopAction(this, cause) : super.defeatedAction(cause);
  }

  override hasCapability(capability: Status): boolean {
    return !(this.isBred && capability === Status.Boss) && super.hasCapability(capability);
  }

  override onSpawn(): void {
    super.onSpawn();
    if (this.isBred) this.hp = this.maxHp = 1;
  }

  watch(world: AdventureWorld): void {
    const { location } = this;
    if (this.isBred || this.isReeling || location.map !== world.mario.location.map) return;
    shyFromMario(this, world);
  }

  hide(world: AdventureWorld): void {
    this.isHidden = true;
    world.report({ type: "hid", actor: refTo(this) });
  }

  emerge(world: AdventureWorld): void {
    const { x, y } = this.location;
    this.isHidden = false;
    world.report({ type: "emerged", actor: refTo(this), x, y });
  }

  /** He and his doubles take places in a ring around Mario. His own place changes after each hit. */
  override rally(world: AdventureWorld): void {
    this.stance = undefined;
    this.isHidden = false;
    this.hasSplit = true;
    const { x, y } = world.mario.location;
    const place = (order: number): Point => {
      // Going round by three eighths at a time visits all eight directions, well spread out.
      const step = STEPS[(3 * (this.hitsTaken + order)) % STEPS.length] ?? OFFSETS.n;
      return { x: x + RING_RADIUS * step.x, y: y + RING_RADIUS * step.y };
    };
    const tile = spawnTileNear(this.location.map, place(0), this, world);
    if (tile) {
      this.moveTo(tile);
      world.report({ type: "blinked", actor: refTo(this), x: tile.x, y: tile.y });
    }
    const doubles = Math.min(2 + this.hitsTaken, STEPS.length - 1);
    for (let count = 1; count <= doubles; count++) this.callMinions(count, world, place(count));
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isHidden = archive.flag("hidden", this.isHidden);
    this.hasSplit = archive.flag("split", this.hasSplit);
  }

  protected override get minionExit(): "popped" {
    return "popped";
  }
}

/** The real King Boo splits, hides, and throws fire at Mario's back. His doubles do none of this. */
class SpookBehavior implements EnemyBehavior<KingBoo> {
  private readonly pattern: Pattern;

  constructor(reach: number) {
    this.pattern = crossOnMario(2, reach);
  }

  getAction(king: KingBoo, world: AdventureWorld): EnemyAction | undefined {
    if (king.isBred) return undefined;
    if (king.marks.length > 0) return new EnemyAction("strike", () => strikeMarks(king, world));
    if (king.isHidden) return new EnemyAction("hide");
    if (!king.hasSplit) {
      const intent = isCrowded(king.location, world) ? "rally" : "summon";
      return new EnemyAction(intent, () => king.rally(world));
    }
    const tiles = this.pattern(king.location, world.mario.location);
    return tiles.length > 0 ? new EnemyAction("aim", () => aimAt(tiles, king, world)) : undefined;
  }
}

export const kingBoo = defineBoss(KingBoo, {
  id: "king-boo",
  glyph: "G",
  name: "King Boo",
  family: "spooky",
  verb: "chills",
  capabilities: [Status.Flying, Status.PassesWalls],
  numbers: { hp: 5, bounty: 10, reach: 4, minions: 5 },
  about:
    "hides, safe, after Mario moves toward him; else strikes a marked cross; his doubles bite and never hide",
  behaviors: ({ reach }) => [new SpookBehavior(reach), new BiteBehavior(), new HauntBehavior()],
});

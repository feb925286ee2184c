import { OFFSETS, STEPS, type Point } from "../../../engine/geometry";
import { DefeatAction } from "../../actions/fighting/defeat-action";
import type { Appearance } from "../../appearance";
import type { Nature } from "../../content/kind";
import { refer, type GameEvent } from "../../events";
import type { GameAction, GameArchive } from "../../kingdom";
import type { Watcher } from "../../roles/actor-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { hasFaced } from "../facing";
import { Boss } from "./boss";

/** How far from Mario he and his doubles appear. */
const RING = 4;

class PopAction extends DefeatAction {
  protected override get event(): GameEvent {
    return { type: "popped", actor: refer(this.actor) };
  }
}

/** Open whenever Mario does not face him. One that is bred is a double, which never hides and pops at a blow. */
export class KingBoo extends Boss implements Watcher {
  static readonly nature: Nature = {
    kind: "king-boo",
    glyph: "G",
    name: "King Boo",
    pronoun: "he",
    tone: "enemy",
    verb: "chills",
    capabilities: [Status.Flying, Status.PassesWalls],
  };
  readonly weakness = "back";
  isHidden = false;
  hasSplit = false;

  override get isOpen(): boolean {
    return !this.isHidden && !this.isReeling;
  }

  override get appearance(): Appearance {
    const { appearance } = this.traits;
    if (!this.isBred) return appearance;
    const about = "bites, never hides, and pops at any blow";
    return { ...appearance, name: `${appearance.name}'s double`, about };
  }

  override defeatedAction(cause: string): GameAction {
    return this.isBred ? new PopAction(this, cause) : super.defeatedAction(cause);
  }

  override hasCapability(capability: Status): boolean {
    return !(this.isBred && capability === Status.Boss) && super.hasCapability(capability);
  }

  override settle(): void {
    super.settle();
    if (this.isBred) this.hp = this.maxHp = 1;
  }

  watch(world: MarioWorld): void {
    const { location } = this;
    if (this.isBred || this.isReeling || location.map !== world.mario.location.map) return;
    const isFaced = hasFaced(location, world) ?? this.isHidden;
    if (isFaced === this.isHidden) return;
    this.isHidden = isFaced;
    const actor = refer(this);
    world.report(
      isFaced ? { type: "hid", actor } : { type: "emerged", actor, x: location.x, y: location.y },
    );
  }

  /** He and his doubles take places all round Mario. His own is another after each hit. */
  override rally(world: MarioWorld): void {
    this.stance = undefined;
    this.isHidden = false;
    this.hasSplit = true;
    const { x, y } = world.mario.location;
    const place = (order: number): Point => {
      // Three eighths of a turn at a time visits all eight ways.
      const step = STEPS[(3 * (this.hitsTaken + order)) % STEPS.length] ?? OFFSETS.n;
      return { x: x + RING * step.x, y: y + RING * step.y };
    };
    const tile = this.roomNear(place(0), this, world);
    if (tile) {
      this.moveTo(tile);
      world.report({ type: "blinked", actor: refer(this), x: tile.x, y: tile.y });
    }
    for (let count = 1; count <= Math.min(2 + this.hitsTaken, STEPS.length - 1); count++)
      this.callMinions(count, world, place(count));
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isHidden = archive.flag("hidden", this.isHidden);
    this.hasSplit = archive.flag("split", this.hasSplit);
  }

  protected override get minionsEnd(): "popped" {
    return "popped";
  }

  protected override get minion(): string | undefined {
    return this.isBred ? undefined : this.kind;
  }
}

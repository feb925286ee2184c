import { nearestPoint } from "../../engine/geometry";
import type { Appearance } from "../appearance";
import { HandcuffKeys } from "../items/handcuff-keys";
import type { GameArchive, Tile } from "../kingdom";
import type { Rules } from "../rules";
import { Status } from "../status";
import { Enemy } from "./enemy";

/** Waits until Mario comes to him. He carries the key, so any defeat drops it. */
export class Bowser extends Enemy {
  readonly kind = "bowser";
  readonly appearance: Appearance = {
    glyph: "B",
    name: "Bowser",
    tone: "enemy",
    about: "has the key; hits leave fire",
    isNamed: true,
  };
  private home: Tile | undefined = undefined;

  constructor({ bowser }: Rules) {
    super({ ...bowser, verb: "punches", doesWander: false, capabilities: [Status.Fiery] });
    this.inventory.push(new HandcuffKeys());
  }

  override settle(): void {
    this.home = this.location;
  }

  /** He steps off the map until the reset has cleared the tiles that he may return to. */
  override reset(): void {
    this.heal();
    this.isEngaged = false;
    this.home ??= this.location;
    this.leaveMap();
  }

  afterReset(): void {
    const { home } = this;
    if (!home) return;
    const { map } = home;
    const nearest = (fits: (tile: Tile) => boolean): Tile | undefined => {
      const point = nearestPoint(map, home, (x, y) => fits(map.at(x, y)));
      return point && map.at(point.x, point.y);
    };
    const open = home.actor ? nearest((tile) => tile.canActorEnter(this)) : home;
    this.moveTo(open ?? nearest((tile) => !tile.actor) ?? home);
  }

  lines(): readonly string[] {
    return ["The key stays with me.", "I like my plumbers well done.", "Wipe your feet, shorty."];
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.home = archive.place("home", this.home);
  }
}

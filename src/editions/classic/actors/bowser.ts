import { defineKind } from "../../../game/content/kind";
import { KEY } from "../../../game/items/handcuff-keys";
import { Status } from "../../../game/status";
import type { GameArchive, Tile } from "../../../game/types";
import { nearestTile } from "../../../game/world/tiles";
import { Enemy, guardBehaviors } from "./enemy";

/** Stands still until Mario comes beside him. A reset heals him and sends him back to where he began. */
class Bowser extends Enemy {
  private home: Tile | undefined = undefined;

  get tileAfterReset(): Tile {
    return this.home ?? this.location;
  }

  override onSpawn(): void {
    this.home = this.location;
  }

  /** He steps off the map until the reset has cleared the tiles that he may return to. */
  override reset(): void {
    this.heal();
    this.isEngaged = false;
    this.home = this.tileAfterReset;
    this.leaveMap();
  }

  afterReset(): void {
    const { home } = this;
    if (!home) return;
    const { map } = home;
    const open = home.actor ? nearestTile(map, home, (tile) => tile.canActorEnter(this)) : home;
    this.moveTo(open ?? nearestTile(map, home, (tile) => !tile.actor) ?? home);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.home = archive.place("home", this.home);
  }
}

export const bowser = defineKind(Bowser, {
  id: "bowser",
  glyph: "B",
  name: "Bowser",
  pronoun: "he",
  tone: "enemy",
  verb: "punches",
  lines: ["The key stays with me.", "I like my plumbers well done.", "Wipe your feet, shorty."],
  capabilities: [Status.Fiery],
  drops: [KEY.id],
  numbers: { hp: 500, damage: 80, hitChance: 0.5, reach: 1 },
  about: "has the key; hits leave fire",
  configure: (_, rules) => ({ behaviors: guardBehaviors(rules) }),
});

import type { GroundFacts } from "../../../game/ground-facts";
import { defineKind } from "../../../game/content/kind";
import type { Numbers } from "../../../game/content/rules";
import { DIRT } from "../../../game/grounds/dirt";
import { COIN } from "../../../game/items/coin";
import type { Pose } from "../../../game/pose";
import { isMoney } from "../../../game/roles";
import { Status } from "../../../game/status";
import type { Config, GameActor, GameArchive, GameItem, Tile } from "../../../game/types";
import type { AdventureWorld } from "../adventure-world";
import { brick } from "../grounds";
import { isOnFoot } from "../rules/forced-moves";
import { isBrick, tilesWithin } from "../rules/tiles";
import { shiftGround, TimedDevice } from "./device";

/** Swaps the bricks and coins around it for a while. It works once, so no brick pays twice. */
class PSwitch extends TimedDevice<Config & Numbers<"turns" | "reach">> {
  private isPressed = false;
  /** The indexes of the tiles whose bricks are now coins. */
  private opened: readonly number[] = [];
  /** The indexes of the tiles whose coins are now bricks. */
  private closed: readonly number[] = [];
  /** The coin of each tile in `closed`. */
  private coins: readonly GameItem[] = [];

  override facts(): GroundFacts {
    return this.isPressed ? super.facts() : {};
  }

  pose(): Pose {
    return this.isPressed ? { state: "pressed" } : {};
  }

  override onEnter(actor: GameActor, world: AdventureWorld): void {
    if (this.isPressed || !isOnFoot(actor)) return;
    this.isPressed = true;
    const { location } = actor;
    const zone = world.zoneOf(location);
    world.report({ type: "triggered", ground: this.kind, x: location.x, y: location.y }, location);
    for (const tile of tilesWithin(location, this.config.reach)) {
      const coin = loneCoinOn(tile);
      if (isBrick(tile)) {
        world.layGround(DIRT.id, tile);
        world.spawnItem(COIN.id, tile);
        this.opened = [...this.opened, zone.indexOf(tile)];
      } else if (coin) {
        turnToBrick(tile, coin, world);
        this.closed = [...this.closed, zone.indexOf(tile)];
        this.coins = [...this.coins, coin];
      }
    }
  }

  /** When the time is up, all swaps back, except a coin that was taken or a brick that was broken. */
  override tick(here: Tile, world: AdventureWorld): void {
    if (!this.isPressed || --this.timer > 0) return;
    const zone = world.zoneOf(here);
    const tileAt = (index: number): Tile | undefined => zone.tileOf(index);
    for (const tile of this.opened.map(tileAt)) {
      const coin = tile && loneCoinOn(tile);
      if (coin) turnToBrick(tile, coin, world);
    }
    this.closed.map(tileAt).forEach((tile, index) => {
      const coin = this.coins[index];
      if (!tile || !coin || !isBrick(tile)) return;
      world.layGround(DIRT.id, tile);
      tile.addItem(coin);
    });
    shiftGround(here, DIRT.id, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isPressed = archive.flag("pressed", this.isPressed);
    this.opened = archive.counts("opened", this.opened);
    this.closed = archive.counts("closed", this.closed);
    this.coins = archive.items("coins", this.coins);
  }
}

/** The coin on a tile of dirt that has nobody and nothing else on it. */
const loneCoinOn = ({ ground, actor, items }: Tile): GameItem | undefined =>
  !actor && items.length === 1 && ground.hasCapability(Status.Fertile)
    ? items.find((item) => isMoney(item) && !item.hasCapability(Status.RedCoin))
    : undefined;

function turnToBrick(tile: Tile, coin: GameItem, world: AdventureWorld): void {
  tile.removeItem(coin);
  world.layGround(brick.id, tile);
}

export const pSwitch = defineKind(PSwitch, {
  id: "p-switch",
  glyph: "R",
  name: "P-switch",
  tone: "water",
  capabilities: [Status.BreaksBricks],
  numbers: { turns: 8, reach: 5 },
  about: ({ turns, reach }) =>
    `step on it: within ${reach} tiles, bricks and coins change places for ${turns} turns`,
});

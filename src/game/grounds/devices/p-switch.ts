import type { GroundFacts } from "../../appearance";
import type { Nature } from "../../content/kind";
import type { Numbers } from "../../content/rules";
import { isAfoot } from "../../fight/carry";
import { Coin } from "../../items/coin";
import type { GameActor, GameArchive, GameItem, Tile, Traits } from "../../kingdom";
import { isMoney } from "../../roles/item-roles";
import { Status } from "../../status";
import type { MarioWorld } from "../../world/mario-world";
import { isMasonry, tilesWithin } from "../../world/tiles";
import { Brick } from "../barrier";
import { Dirt } from "../dirt";
import { shift, TimedDevice } from "./device";

/** Works once, so each brick pays at most one coin. */
export class PSwitch extends TimedDevice<Traits & Numbers<"turns" | "reach">> {
  static readonly nature: Nature = {
    kind: "p-switch",
    glyph: "R",
    name: "P-switch",
    tone: "water",
    capabilities: [Status.Demolishes],
  };
  private isPressed = false;
  /** The bricks that are coins now, and the coins that are bricks, by their place in reading order. */
  private opened: readonly number[] = [];
  private closed: readonly number[] = [];
  /** One for each of `closed`. */
  private coins: readonly GameItem[] = [];

  override facts(): GroundFacts {
    return this.isPressed ? super.facts() : {};
  }

  override onEnter(actor: GameActor, world: MarioWorld): void {
    if (this.isPressed || !isAfoot(actor)) return;
    this.isPressed = true;
    const { location } = actor;
    const zone = world.zoneOf(location);
    world.report({ type: "triggered", ground: this.kind, x: location.x, y: location.y }, location);
    for (const tile of tilesWithin(location, this.traits.reach)) {
      const coin = loneCoinOn(tile);
      if (isMasonry(tile)) {
        world.lay(Dirt.nature.kind, tile);
        world.drop(Coin.nature.kind, tile);
        this.opened = [...this.opened, zone.indexOf(tile)];
      } else if (coin) {
        wallUp(tile, coin, world);
        this.closed = [...this.closed, zone.indexOf(tile)];
        this.coins = [...this.coins, coin];
      }
    }
  }

  /** A coin that was taken leaves its gap, and a brick that was broken has lost its coin. */
  override tick(here: Tile, world: MarioWorld): void {
    if (!this.isPressed || --this.timer > 0) return;
    const zone = world.zoneOf(here);
    const tileAt = (index: number): Tile | undefined => zone.tileOf(index);
    for (const tile of this.opened.map(tileAt)) {
      const coin = tile && loneCoinOn(tile);
      if (coin) wallUp(tile, coin, world);
    }
    this.closed.map(tileAt).forEach((tile, index) => {
      const coin = this.coins[index];
      if (!tile || !coin || !isMasonry(tile)) return;
      world.lay(Dirt.nature.kind, tile);
      tile.addItem(coin);
    });
    shift(here, Dirt.nature.kind, world);
  }

  override persist(archive: GameArchive): void {
    super.persist(archive);
    this.isPressed = archive.flag("pressed", this.isPressed);
    this.opened = archive.counts("opened", this.opened);
    this.closed = archive.counts("closed", this.closed);
    this.coins = archive.items("coins", this.coins);
  }
}

/** On dirt, with nobody and nothing else there. */
const loneCoinOn = ({ ground, actor, items }: Tile): GameItem | undefined =>
  !actor && items.length === 1 && ground.hasCapability(Status.Fertile)
    ? items.find((item) => isMoney(item))
    : undefined;

function wallUp(tile: Tile, coin: GameItem, world: MarioWorld): void {
  tile.removeItem(coin);
  world.lay(Brick.nature.kind, tile);
}

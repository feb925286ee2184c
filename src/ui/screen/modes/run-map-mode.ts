import type { Size } from "../../../engine/geometry";
import type { Style } from "../layout/lay-out";
import { MapGlyphs } from "../layout/map/map-glyphs";
import { RunMap } from "../layout/run/run-map";
import type { Scene } from "../scene";
import { GO_ON } from "./buttons";
import type { Mode, NextMode } from "./mode";

/** How long a replay shows the map before it goes on. */
const REPLAY_MS = 1200;

/**
 * Shows the map of the run between two levels. The key that closes it is not played, because the
 * player has not yet seen the next level.
 */
export class RunMapMode implements Mode {
  readonly delay: number | undefined;

  constructor(
    readonly next: Mode,
    private readonly level: Scene,
    private readonly style: Style,
  ) {
    this.delay = next.delay === undefined ? undefined : REPLAY_MS;
  }

  scene(): Scene {
    const { game, log } = this.level;
    return {
      game,
      log,
      footer: [GO_ON],
      cover: new RunMap(game, new MapGlyphs(game, this.style.tiles)),
    };
  }

  /**
   * Every key counts as an answer, so that one still held from the last level neither closes the
   * map nor moves Mario in the next.
   */
  confirms(): boolean {
    return true;
  }

  press(key: string, window: Size): NextMode {
    const leaves = key === "tab" || this.style.keymap.meaning(key) === "q";
    return leaves ? this.next.press(key, window) : this.next;
  }

  tick(): NextMode {
    return this.next;
  }
}

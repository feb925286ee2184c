import type { Size } from "../../../engine/geometry";
import type { Style } from "../layout/lay-out";
import { Legend } from "../layout/map/legend";
import { RunMap } from "../layout/run/run-map";
import type { Scene } from "../scene";
import type { Mode, Next } from "./mode";

/** How long a replay shows it. */
const REPLAY_MS = 1200;

/** The map of the run, between two levels. No key is played, since the level is not yet to be seen. */
export class InterludeMode implements Mode {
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
    const footer = [{ key: "Any key", label: "goes on", presses: ["enter"] }];
    return { game, log, footer, cover: new RunMap(game, new Legend(game, this.style.tiles)) };
  }

  /** So a key that is still held from the last level neither hides the map nor walks into the next. */
  confirms(): boolean {
    return true;
  }

  press(key: string, window: Size): Next {
    if (key.startsWith("wheel")) return this;
    const leaves = key === "tab" || this.style.keymap.meaning(key) === "q";
    return leaves ? this.next.press(key, window) : this.next;
  }

  tick(): Next {
    return this.next;
  }
}

import type { DisplayDevice } from "../../app/display";
import { ACTION_KEYS, DIRECTION_PREFIXES } from "../../playthrough/keys";
import type { Controls } from "../../ui/wording/quest/tips";

const TOUCH: Controls = {
  howTo(key) {
    if (key.startsWith(DIRECTION_PREFIXES.throw)) return "tap throw, and then the target twice";
    if (key === DIRECTION_PREFIXES.leap) return "tap a dot twice";
    return key === ACTION_KEYS.reset ? "tap reset" : "tap it twice";
  },
  build: "tap build",
  step: "Tap a tile to see what would happen, and again to go. A tile with ! costs a heart.",
  help: [
    "Tap a tile or a button once to see what would happen, and again to do it.",
    "A tile beside Mario is a step or an attack, a far one a walk, and Mario himself waits.",
    "A dot marks where he can leap, and a frame an enemy that he can stomp.",
    "To read what anything is and does, tap look and then its tile.",
  ],
};

/** A browser's window. The colours, the tiles and the line modes are settings of a terminal. */
export class BrowserDevice implements DisplayDevice {
  readonly isTerminal = false;
  readonly colourLevel = 2;
  readonly hasFullScreen = true;
  readonly settingKeys = ["preset", "animation", "confirm", "corners"] as const;
  /** Whether the player's last input was a finger's. */
  isTouched = matchMedia("(pointer: coarse)").matches;

  get controls(): Controls | undefined {
    return this.isTouched ? TOUCH : undefined;
  }

  canSwitchMode(): boolean {
    return false;
  }
}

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
  step: "Tap a tile once to look, and again to go. A ! warns of harm.",
  help: [
    "Tap a tile once to look, and again to act. Without dice, the first tap previews the turn.",
    "A tile beside Mario is a step or an attack, a far one a walk, and Mario himself waits.",
    "If he can leap, a dot marks each safe landing, and a frame each enemy to stomp.",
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

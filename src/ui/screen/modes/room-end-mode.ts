import type { Size } from "../../../engine/geometry";
import type { Playthrough } from "../../../playthrough/playthrough";
import type { Clock } from "../../../support/clock";
import type { Keymap } from "../keys/keymap";
import type { Scene } from "../scene";
import { GO_ON } from "./buttons";
import type { Mode, NextMode } from "./mode";

/** A key that comes this soon after the last was typed as a step, before the end was seen. */
const TYPED_AHEAD_MS = 450;
/** How long a replay shows the end before it goes on. */
const REPLAY_MS = 900;

/**
 * Shows the last turn of a quest's room, which the game has already left, and how the room ended.
 * No key is played, and steps that were typed ahead do not even close it.
 */
export class RoomEndMode implements Mode {
  readonly delay: number | undefined;
  private readonly shownAt: number;
  private lastKeyAt: number;

  constructor(
    private readonly next: Mode,
    private readonly ended: Pick<Scene, "log"> & { readonly game: Playthrough },
    private readonly keymap: Keymap,
    private readonly clock: Clock,
  ) {
    this.delay = next.delay === undefined ? undefined : REPLAY_MS;
    this.shownAt = this.lastKeyAt = clock();
  }

  scene(): Scene {
    const { game, log } = this.ended;
    return { game, log, footer: [GO_ON], showsVerdict: true };
  }

  confirms(): boolean {
    return true;
  }

  press(key: string, window: Size): NextMode {
    const leaves = key === "tab" || ["q", "z"].includes(this.keymap.meaning(key) ?? "");
    if (leaves) return this.next.press(key, window);
    if (key !== "enter") return this.click();
    // Enter is no step, so it need only come after the end could be seen.
    return this.clock() - this.shownAt < TYPED_AHEAD_MS ? this : this.next;
  }

  click(): NextMode {
    const now = this.clock();
    const isTypedAhead = now - this.lastKeyAt < TYPED_AHEAD_MS;
    this.lastKeyAt = now;
    return isTypedAhead ? this : this.next;
  }

  tick(): NextMode {
    return this.next;
  }
}

import type { Size } from "../../../engine/geometry";
import { directionOfKey } from "../../../playthrough/choices";
import { SHORTCUTS } from "../keys/keymap";
import type { Scene } from "../scene";
import { commandButton, HOME } from "./buttons";
import type { GameContext } from "./game-context";
import { playAnyway } from "./harm-mode";
import type { Mode, NextMode } from "./mode";
import { helpPage, inventoryPage, messagesPage } from "./pages";
import type { PlayMode } from "./play-mode";
import { lookAtPick } from "../../wording/quest/pick-lines";
import { PageMode } from "./page-mode";

/** These commands do at a pick what they do in a room. */
const SHARED: readonly string[] = ["q", "o", "z", SHORTCUTS.redo];
const STEPS: Readonly<Record<string, number>> = { n: -1, w: -1, s: 1, e: 1 };

/** Gives the mode that waits for the next choice: a pick if one is open, and else `turn`. */
export const orPick = (turn: PlayMode, context: GameContext): Mode =>
  context.game.view().pick ? new PickMode(context, turn) : turn;

/**
 * Waits for the choice of a pick. Digits are also steps, so one press only highlights an option,
 * and it takes a second to choose it.
 */
class PickMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly turn: PlayMode,
    private readonly key?: string,
  ) {}

  scene(): Scene {
    const { keymap, game } = this.context;
    const scene = this.turn.scene();
    const footer = (["?", "x", SHORTCUTS.build, "o", "z", "m"] as const).map((key) =>
      commandButton(keymap, key, key === "x" ? "rules" : undefined),
    );
    const exits = game.isPractice ? scene.footer.slice(-1) : [HOME, commandButton(keymap, "q")];
    return { ...scene, picking: { key: this.key }, footer: [...footer, ...exits] };
  }

  /** Even a digit that only highlights counts, so that holding it does not go on to take. */
  confirms(key: string): boolean {
    return /^(\d|pad-5|enter)$/.test(key) || this.turn.confirms(key);
  }

  press(pressed: string, window: Size): NextMode {
    const { context, key } = this;
    const meaning = context.keymap.meaning(pressed) ?? "";
    if (this.keys.includes(pressed)) return pressed === key ? this.take() : this.highlight(pressed);
    if (pressed === "enter" || pressed === "pad-5") return this.take();
    if (pressed === "escape" || /^\d$/.test(pressed)) return this.highlight(undefined);
    if (pressed === "tab") return context.home(this);
    if (meaning === "?") return helpPage(context, this, window);
    if (meaning === "x") return this.rulesPage();
    if (meaning === "i") return inventoryPage(context, this);
    if (meaning === "m") return messagesPage(context, this);
    if (SHARED.includes(meaning)) return this.turn.press(pressed, window);
    const step = STEPS[directionOfKey(meaning) ?? ""];
    return step ? this.move(step) : this;
  }

  hoverButton([key = ""]: readonly string[]): NextMode {
    return this.keys.includes(key) ? this.highlight(key) : this;
  }

  private get keys(): string[] {
    return this.context.game.menu().map(({ key }) => key);
  }

  /** Tells in full what the screen may have had to cut. */
  private rulesPage(): Mode {
    const { game } = this.context;
    const { pick } = game.view();
    return pick ? new PageMode(this, "Rules", lookAtPick(pick, game, this.key ?? "")) : this;
  }

  private take(): Mode {
    const { game } = this.context;
    const entry = game.menu().find(({ key }) => key === this.key);
    return entry && game.choices().includes(entry.id) ? playAnyway(this.context, entry.id) : this;
  }

  private move(step: number): Mode {
    const { keys, key } = this;
    const from = key === undefined ? Math.min(0, -step) : keys.indexOf(key);
    return this.highlight(keys.at((from + step) % keys.length));
  }

  private highlight(key: string | undefined): Mode {
    return new PickMode(this.context, this.turn, key);
  }
}

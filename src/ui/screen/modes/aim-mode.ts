import type { Point } from "../../../engine/geometry";
import { directionOfKey, withPrefix } from "../../../playthrough/choices";
import { warnedMenu } from "../../../playthrough/corners";
import { DIRECTION_KEYS, DIRECTION_PREFIXES } from "../../../playthrough/keys";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { objectionText } from "../../wording/choices/refusals";
import type { Scene } from "../scene";
import { SHORTCUTS } from "../keys/keymap";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import { BACK } from "./buttons";
import type { Mode, NextMode } from "./mode";
import type { GameContext } from "./game-context";
import { promptsOf } from "./prompts";
import { play, playAnyway } from "./harm-mode";
import { choiceAt, choiceUnderButton, previewChoice, targetOf } from "./pointing";
import { openPreview } from "./preview-mode";

/** Shows every leap, or every throw, and waits for a direction. */
export class AimMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly prefix: string,
    private readonly remark?: string,
    private readonly pointed?: MenuEntry,
  ) {}

  scene(): Scene {
    const { prefix, remark, pointed } = this;
    const { game } = this.context;
    const verb = prefix === DIRECTION_PREFIXES.leap ? "Leap" : "Throw";
    const question = `${verb} which way? ${promptsOf(this.context).aim}`;
    return {
      game,
      log: game.log,
      hidesMessages: true,
      notice: [...(remark ? [remark] : []), question],
      warnsOfCorners: this.context.settings.corners,
      offersPreview: true,
      preview: previewChoice(this.context, pointed?.id),
      aimed: prefix,
      targets: this.entries.flatMap((entry) => targetOf(entry, entry.key.slice(1))),
      footer: [BACK],
    };
  }

  confirms(): boolean {
    return true;
  }

  press(pressed: string): NextMode {
    const { context, prefix, pointed } = this;
    const key = context.keymap.meaning(pressed) ?? "";
    if (pressed === "tab") return context.home(context.idleMode());
    if (pressed === "escape" || key === prefix || key === "5") return context.idleMode();
    if (pressed === "enter" && pointed) return playAnyway(context, pointed.id);
    if (key === SHORTCUTS.preview) return openPreview(context, { prefix });
    // A direction's capital means a leap, and here only its direction counts.
    const direction = directionOfKey(key.slice(-1));
    if (direction) return this.choose(prefix + DIRECTION_KEYS[direction]);
    return context.idleMode(
      `${quoteKey(pressed)} is no direction, so nothing was done.${likelyCause(pressed)}`,
    );
  }

  click(tile: Point): NextMode {
    const entry = choiceAt(tile, this.context.game, this.prefix);
    return entry ? this.choose(entry.key) : this.context.idleMode();
  }

  hover(tile: Point | undefined): NextMode {
    return this.pointingAt(tile && choiceAt(tile, this.context.game, this.prefix));
  }

  hoverButton(presses: readonly string[]): NextMode {
    return this.pointingAt(choiceUnderButton(presses, this.context, this.prefix));
  }

  private pointingAt(entry: MenuEntry | undefined): Mode {
    return entry === this.pointed
      ? this
      : new AimMode(this.context, this.prefix, this.remark, entry);
  }

  private get entries(): MenuEntry[] {
    const { game, settings } = this.context;
    return withPrefix(this.prefix, warnedMenu(game, settings.corners));
  }

  /**
   * Plays the aimed choice. If it is not possible the player keeps aiming, so that the next
   * direction is not taken for a step.
   */
  private choose(typed: string): Mode {
    const { context } = this;
    if (this.entries.some(({ key }) => key === typed)) return play(context, typed);
    return new AimMode(
      context,
      this.prefix,
      objectionText({ why: "not-offered", typed }, context.game),
    );
  }
}

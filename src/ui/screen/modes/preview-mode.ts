import type { Point } from "../../../engine/geometry";
import { findChoice, otherActions, withPrefix } from "../../../playthrough/choices";
import { warnedMenu } from "../../../playthrough/corners";
import { ACTION_KEYS, DIRECTION_PREFIXES } from "../../../playthrough/keys";
import type { MenuEntry } from "../../../playthrough/playthrough";
import { hasPreviews } from "../../../playthrough/preview";
import { NO_PREVIEWS } from "../../wording/choices/board-preview";
import { labelOf } from "../../wording/choices/labels";
import { isUnknownKey, objectionText } from "../../wording/choices/refusals";
import { SHORTCUTS } from "../keys/keymap";
import { likelyCause, quoteKey } from "../keys/unbound-key";
import type { Button, Scene } from "../scene";
import { BACK, enterButton } from "./buttons";
import { confirmReset } from "./choice-mode";
import { playAnyway } from "./harm-mode";
import { choiceAt, choiceUnderButton, previewChoice, targetOf } from "./pointing";
import type { GameContext } from "./game-context";
import type { Mode, NextMode } from "./mode";

/** The keys that a direction must follow. */
export const AIMED: readonly string[] = Object.values(DIRECTION_PREFIXES);

/** The preview has shown any harm, but a reset cannot be had back, and so still asks. */
export const playPreviewed = (context: GameContext, { id, key }: MenuEntry): Mode =>
  key === ACTION_KEYS.reset
    ? confirmReset(context, context.keymap.show(key))
    : playAnyway(context, id);

export function openPreview(context: GameContext, state: State = {}): Mode {
  return hasPreviews(context.game)
    ? new PreviewMode(context, state)
    : context.idleMode(NO_PREVIEWS);
}

interface State {
  /** The id of the choice that is shown. */
  readonly shown?: string | undefined;
  /** The first key of a choice that takes two, while the second is awaited. */
  readonly prefix?: string | undefined;
  readonly remark?: string | undefined;
}

/** The keys of the choices show them here, and only Enter plays. */
class PreviewMode implements Mode {
  constructor(
    private readonly context: GameContext,
    private readonly state: State,
  ) {}

  get distinguishesShift(): boolean {
    return this.state.prefix === undefined;
  }

  scene(): Scene {
    const { game, settings } = this.context;
    const { shown, prefix = "", remark } = this.state;
    const scene = { game, log: game.log, hidesMessages: true, warnsOfCorners: settings.corners };
    const preview = previewChoice(this.context, shown);
    const other: Button = { key: "Another choice", label: "previews that", presses: [] };
    if (preview) return { ...scene, preview, footer: [enterButton("play it"), other, BACK] };
    const asking = (question: string): Scene => ({
      ...scene,
      notice: [...(remark ? [remark] : []), question],
      footer: [BACK],
    });
    if (prefix === "")
      return asking("PREVIEW which choice? Press its keys. Nothing is played until Enter.");
    const sequels = this.sequelsOf(prefix);
    if (AIMED.includes(prefix)) {
      const targets = sequels.flatMap(([key, entry]) => targetOf(entry, key));
      return { ...asking("PREVIEW which way? Press a direction."), aimed: prefix, targets };
    }
    const choices = sequels.map(([key, { offer }]) => ({ key, label: labelOf(offer).brief }));
    return { ...asking("PREVIEW which one?"), choices };
  }

  confirms(key: string): boolean {
    return key === "enter" || this.state.prefix !== undefined;
  }

  press(pressed: string): NextMode {
    const { context } = this;
    const { shown, prefix } = this.state;
    const key = context.keymap.meaning(pressed);
    if (pressed === "tab") return context.home(context.idleMode());
    if (pressed === "enter") {
      const entry = context.game.menu().find(({ id }) => id === shown);
      return entry ? playPreviewed(context, entry) : this;
    }
    if (pressed === "escape") return prefix ? this.with({}) : context.idleMode();
    if (prefix && !AIMED.includes(prefix)) return this.pick(prefix, pressed);
    if (key === SHORTCUTS.preview || key === "q") return context.idleMode();
    if (key === undefined) return this.refuse(pressed);
    // A direction's capital means a leap, and after a prefix only its direction counts.
    if (prefix) return key === prefix ? this.with({}) : this.show(prefix + key.slice(-1), prefix);
    const isPrefix = key.length === 1 && this.sequelsOf(key).length > 0;
    if (isPrefix) return this.with({ prefix: key });
    return isUnknownKey(key, context.game) ? this.refuse(pressed) : this.show(key);
  }

  hover(tile: Point | undefined): NextMode {
    return this.pointAt(tile && choiceAt(tile, this.context.game));
  }

  hoverButton(presses: readonly string[]): NextMode {
    return this.pointAt(choiceUnderButton(presses, this.context));
  }

  click(tile: Point): NextMode {
    const entry = choiceAt(tile, this.context.game, this.state.prefix);
    return entry ? this.show(entry.key) : this;
  }

  /** The pointer leaves a half-typed choice alone, and the last preview stays when it moves off. */
  private pointAt(entry: MenuEntry | undefined): Mode {
    return entry && !this.state.prefix ? this.show(entry.key) : this;
  }

  /** Lists the choices that begin with a key, each with the key that completes it. */
  private sequelsOf(prefix: string): [string, MenuEntry][] {
    const { game, settings } = this.context;
    const menu = warnedMenu(game, settings.corners);
    if (prefix !== "0") return withPrefix(prefix, menu).map((entry) => [entry.key.slice(1), entry]);
    return otherActions(menu)
      .slice(0, 9)
      .map((entry, index) => [String(index + 1), entry]);
  }

  private pick(prefix: string, pressed: string): Mode {
    const letter = this.context.keymap.letter(pressed.replace("pad-", ""));
    const [, entry] = this.sequelsOf(prefix).find(([key]) => key === letter) ?? [];
    return entry ? this.show(entry.key) : this.refuse(pressed);
  }

  private show(typed: string, prefix?: string): Mode {
    const { game } = this.context;
    const entry = findChoice(typed, game.menu());
    if (entry && game.choices().includes(entry.id)) return this.with({ shown: entry.id });
    const remark = objectionText(
      entry ? { why: "too-dear", offer: entry.offer } : { why: "not-offered", typed },
      game,
    );
    return this.with({ prefix, remark });
  }

  private refuse(pressed: string): Mode {
    const remark = `${quoteKey(pressed)} is no choice.${likelyCause(pressed)}`;
    return this.with({ prefix: this.state.prefix, remark });
  }

  private with(state: State): Mode {
    return new PreviewMode(this.context, state);
  }
}

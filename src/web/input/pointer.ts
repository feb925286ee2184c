import { samePoint, type Point } from "../../engine/geometry";
import type { MenuEntry } from "../../playthrough/playthrough";
import { hasPreviews } from "../../playthrough/preview";
import { buttonFor } from "../../ui/screen/layout/menu/turn-menu";
import type { Mode, NextMode } from "../../ui/screen/modes/mode";
import { choiceAt, choiceUnderButton, targetOf } from "../../ui/screen/modes/pointing";
import type { Keymap } from "../../ui/screen/keys/keymap";
import type { Scene } from "../../ui/screen/scene";
import type { Controller } from "../controller";

/**
 * Ties the mouse and the finger to the modes. A mouse previews what it rests on and plays what it
 * clicks. A finger cannot rest, so its first tap previews and its second plays.
 */
export class Pointer {
  /** The tile that the mouse rests on, or that was tapped once. */
  tile: Point | undefined;

  constructor(private readonly controller: Controller) {}

  /** Any other input has come between two taps. */
  forget(): void {
    this.tile = undefined;
  }

  hoverTile(tile: Point | undefined): void {
    if (tile && this.tile && samePoint(tile, this.tile)) return;
    this.tile = tile;
    if (this.controller.mode.hover) this.controller.ask((mode) => this.pointAt(tile, mode));
  }

  pressTile(tile: Point): void {
    this.interrupt();
    const { controller, scene } = this;
    const { mode } = controller;
    const further = this.furtherChoiceAt(tile);
    const entry = further ?? (scene && choiceAt(tile, scene.game, scene.aimed));
    const isSecond = this.tile !== undefined && samePoint(tile, this.tile);
    if (this.isFinger && this.isShown(entry)) controller.press(["enter"]);
    else if (this.isFinger && !isSecond && (mode.touch !== undefined || mode.hover !== undefined)) {
      this.tile = tile;
      controller.ask(() => mode.touch?.(tile) ?? this.pointAt(tile, mode));
    } else if (further) controller.press(this.keysOf(further));
    else {
      if (this.isFinger) this.forget();
      controller.ask(() => mode.click?.(tile));
    }
  }

  /** The mouse has come to a button of the turn's menu, or with no keys has left one. */
  hoverChoice(keys: readonly string[]): void {
    const isChoice = this.choiceOf(keys) !== undefined;
    this.controller.ask((mode) => (isChoice ? mode.hoverButton?.(keys) : mode.hover?.(undefined)));
  }

  pressChoice(keys: readonly string[]): void {
    this.interrupt();
    const entry = this.isFinger ? this.choiceOf(keys) : undefined;
    this.forget();
    if (!entry) this.controller.press(keys);
    else if (this.isShown(entry)) this.controller.press(["enter"]);
    else this.hoverChoice(keys);
  }

  /** A mode that is working out a hint cannot preview, and a first tap must never play. */
  private interrupt(): void {
    const { mode } = this.controller;
    const scene = mode.scene();
    if (this.isFinger && !mode.hover && "game" in scene && scene.offersPreview)
      this.controller.press(["escape"]);
  }

  private get isFinger(): boolean {
    return this.controller.page.device.isTouched;
  }

  /** The present scene, if its choices can be previewed. */
  private get scene(): Scene | undefined {
    const { mode } = this.controller;
    const scene = mode.scene();
    const isOpen = "game" in scene && mode.hoverButton && !scene.choices;
    return isOpen && hasPreviews(scene.game) ? scene : undefined;
  }

  private keymapOf({ game }: Scene): Keymap {
    return this.controller.style.keymap.forEdition(game.content.edition);
  }

  private isShown(entry: MenuEntry | undefined): boolean {
    return entry !== undefined && this.scene?.preview?.entry.id === entry.id;
  }

  private pointAt(tile: Point | undefined, mode: Mode): NextMode | undefined {
    const further = tile && this.furtherChoiceAt(tile);
    return further ? mode.hoverButton?.(this.keysOf(further)) : mode.hover?.(tile);
  }

  /** On the page a tile also stands for the leap that lands on it, and a tap on Mario for waiting. */
  private furtherChoiceAt(tile: Point): MenuEntry | undefined {
    const { scene } = this;
    if (!scene || scene.aimed || choiceAt(tile, scene.game)) return undefined;
    const isOnMario = samePoint(tile, scene.game.view().mario);
    return scene.game.menu().find((entry) => {
      if (isOnMario) return this.isFinger && entry.offer.type === "wait";
      const ends = entry.offer.type === "leap" ? targetOf(entry, "") : [];
      return ends.some((end) => samePoint(end, tile));
    });
  }

  private choiceOf(keys: readonly string[]): MenuEntry | undefined {
    const { scene } = this;
    if (!scene) return undefined;
    const { game, aimed } = scene;
    const entry = choiceUnderButton(keys, { game, keymap: this.keymapOf(scene) }, aimed);
    return entry && game.choices().includes(entry.id) ? entry : undefined;
  }

  private keysOf(entry: MenuEntry): readonly string[] {
    const { scene } = this;
    return (scene && buttonFor(entry, this.keymapOf(scene), "").presses) ?? [];
  }
}

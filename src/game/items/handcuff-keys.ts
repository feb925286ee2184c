import { Item } from "../../engine/item";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import { Status } from "../status";

export class HandcuffKeys extends Item<Kingdom> {
  readonly kind = "key";
  override readonly letter = "k";
  override readonly droppable = false;
  protected override readonly capabilities = [Status.UnlocksHandcuffs];
  readonly appearance: Appearance = {
    glyph: "k",
    name: "key",
    tone: "treasure",
    about: "unlocks Peach's handcuffs",
  };
}

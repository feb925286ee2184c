import { Item } from "../../engine/item";
import type { Nature } from "../content/kind";
import type { Kingdom } from "../kingdom";
import { Status } from "../status";

export class HandcuffKeys extends Item<Kingdom> {
  static readonly nature: Nature = {
    kind: "key",
    glyph: "k",
    letter: "k",
    name: "key",
    tone: "treasure",
    capabilities: [Status.UnlocksHandcuffs],
  };
  override readonly droppable = false;
}

import { Item } from "../../engine/item";
import type { KindInfo } from "../content/kind";
import { Status } from "../status";
import type { MarioTypes } from "../types";

export const KEY: KindInfo = {
  id: "key",
  glyph: "k",
  letter: "k",
  name: "key",
  tone: "treasure",
  capabilities: [Status.UnlocksHandcuffs],
};

export class HandcuffKeys extends Item<MarioTypes> {
  override readonly droppable = false;
}

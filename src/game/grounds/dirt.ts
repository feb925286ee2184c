import { Ground } from "../../engine/ground";
import type { KindInfo } from "../content/kind";
import { Status } from "../status";
import type { MarioTypes } from "../types";

export const DIRT: KindInfo = {
  id: "dirt",
  glyph: ".",
  name: "dirt",
  tone: "earth",
  isPlain: true,
  capabilities: [Status.Fertile],
};

export const FLOOR: KindInfo = {
  id: "floor",
  glyph: "_",
  name: "floor",
  tone: "wood",
  isPlain: true,
  capabilities: [Status.StartTile],
};

/** A ground that anyone can walk on, and that does nothing. */
export class Dirt extends Ground<MarioTypes> {
  canActorEnter(): boolean {
    return true;
  }
}

import type { Nature } from "../content/kind";
import { Dirt } from "./dirt";
import { Floor } from "./floor";

/** A floor that is no refuge: anyone walks on it. */
export class OpenFloor extends Dirt {
  static override readonly nature: Nature = Floor.nature;
}

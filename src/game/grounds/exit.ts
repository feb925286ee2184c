import type { GroundFacts } from "../appearance";
import type { Nature } from "../content/kind";
import type { Traits } from "../kingdom";
import { Status } from "../status";
import { Flag } from "./flag";

/** A flag in the shape of a pipe, with a label that tells where it leads. */
export class Exit extends Flag {
  static override readonly nature: Nature = {
    kind: "exit",
    glyph: "E",
    name: "exit",
    tone: "pipe",
    capabilities: [Status.Finish, Status.Inscribed],
  };

  constructor(
    traits: Traits,
    private readonly label = "",
  ) {
    super(traits);
  }

  override facts(): GroundFacts {
    return { label: this.label };
  }
}

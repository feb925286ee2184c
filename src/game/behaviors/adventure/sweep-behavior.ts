import type { Behavior } from "../../../engine/behavior";
import { turned } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/intent";
import type { FireBar } from "../../actors/enemies/fire-bar";
import { takeMarks } from "../../fight/marks";
import { scorch } from "../../fight/scorch";
import type { Kingdom } from "../../kingdom";
import { lane } from "../../world/tiles";

/** Burns what it has marked, friend or not, and marks the next spoke clockwise. */
export class SweepBehavior implements Behavior<Kingdom, FireBar> {
  constructor(private readonly length: number) {}

  getAction(bar: FireBar): IntendedAction {
    return new Deed("sweep", (world) => {
      for (const tile of takeMarks(bar, world)) scorch(tile, bar.kind, world);
      bar.mark(lane(bar.location, bar.heading, this.length), world);
      bar.head(turned(bar.heading, 1));
    });
  }
}

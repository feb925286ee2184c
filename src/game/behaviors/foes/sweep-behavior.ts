import type { Behavior } from "../../../engine/behavior";
import { turned } from "../../../engine/geometry";
import { Deed, type IntendedAction } from "../../actions/tactics/intent";
import type { FireBar } from "../../actors/castle/fire-bar";
import type { Kingdom } from "../../kingdom";
import { scorch } from "../../tactics/scorch";
import { lane } from "../../tactics/strike";
import { takeMarks } from "../tactics/threat-behavior";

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

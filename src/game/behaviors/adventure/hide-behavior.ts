import type { Behavior } from "../../../engine/behavior";
import { IdleAction, type IntendedAction } from "../../actions/intent";
import type { Lurker } from "../../actors/enemies/lurker";
import type { Kingdom } from "../../kingdom";

const HIDE = new IdleAction("hide");

/** Does nothing while it hides. */
export class HideBehavior implements Behavior<Kingdom, Lurker> {
  getAction(lurker: Lurker): IntendedAction | undefined {
    return lurker.isHidden ? HIDE : undefined;
  }
}

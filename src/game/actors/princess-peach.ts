import { Actor } from "../../engine/actor";
import type { MenuAction } from "../actions/menu-action";
import { VictoryAction } from "../actions/victory-action";
import type { Appearance } from "../appearance";
import type { Kingdom } from "../kingdom";
import type { MarioWorld } from "../mario-world";
import type { Speaker } from "../roles";
import { Status } from "../status";

export class PrincessPeach extends Actor<Kingdom> implements Speaker {
  readonly kind = "peach";
  protected override readonly capabilities = [Status.Captive];
  readonly appearance: Appearance = {
    glyph: "P",
    name: "Princess Peach",
    tone: "friend",
    about: "bring her the key to win",
    isNamed: true,
  };

  override allowableActions({ mario }: MarioWorld): MenuAction[] {
    return mario.hasCapability(Status.UnlocksHandcuffs) ? [new VictoryAction(this)] : [];
  }

  lines(): readonly string[] {
    return [
      "I tried a hairpin. It takes the real key.",
      "Do not stand in the fire, Mario!",
      "For once, you have the right castle.",
    ];
  }
}

import { Mario } from "../../game/actors/mario";
import { PrincessPeach } from "../../game/actors/princess-peach";
import { Toad } from "../../game/actors/toad";
import { EscortBehavior } from "../../game/behaviors/adventure/escort-behavior";
import { kind, type Definition } from "../../game/content/kind";

export const hero = kind(Mario, { numbers: { hp: 3, coins: 0 }, fit: () => ({ about: "you" }) });

export const ADVENTURE_FRIENDS: readonly Definition[] = [
  kind(Toad, { fit: () => ({ about: "talks and trades", advice: [] }) }),
  kind(PrincessPeach, {
    fit: () => ({
      about:
        "bring her the key to win; in an escort she follows, and a strike on her costs a heart",
      behaviors: [new EscortBehavior()],
    }),
  }),
];

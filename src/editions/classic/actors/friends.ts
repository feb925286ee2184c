import { PEACH, PrincessPeach } from "../../../game/actors/princess-peach";
import { Toad, TOAD } from "../../../game/actors/toad";
import { defineKind } from "../../../game/content/kind";
import { Status } from "../../../game/status";

export const toad = defineKind(Toad, {
  ...TOAD,
  about: "talks and trades",
  configure: () => ({
    advice: [
      {
        line: "You might need a wrench to smash Koopa's hard shells.",
        unless: Status.BreaksKoopaShell,
      },
      { line: "You better get back to finding the Power Stars.", unless: Status.Invincible },
    ],
  }),
});

export const peach = defineKind(PrincessPeach, { ...PEACH, about: "bring her the key to win" });

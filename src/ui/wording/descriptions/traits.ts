import type { TraitName } from "../../../game/traits";
import type { ActorView } from "../../../playthrough/actor-view";

/** These lines explain the map's signs on the help page. */
export const TRAIT_HELP: Readonly<Record<TraitName, string>> = {
  winged: "winged: it flies, and a stomp only takes the wings",
  helmeted: "helmeted: no stomp until a shove knocks the helmet off",
  giant: "giant: no shove moves it, and the first stomp or blow only shrinks it",
};

export const SHIELD_HELP = "shielded by a neighbour: no stomp or blow hurts it, but a shove works";

/** Look says this of a shielded enemy. Any other actor gets "". */
export const shieldText = ({ isShielded }: ActorView): string =>
  isShielded ? ` It is ${SHIELD_HELP}.` : "";

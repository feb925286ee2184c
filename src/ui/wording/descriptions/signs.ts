import type { TraitName } from "../../../game/traits";
import type { ActorView } from "../../../playthrough/actor-view";

/** These lines explain the map's signs on the help page, for letters and pictures alike. */
export const SIGN_HELP = {
  corners: "going here corners Mario: it is safe, but then every choice hurts",
  blocked: "Mario would be hit here, and a badge would block it",
  falls: "in a preview, this one would fall",
  marked: "marked: a strike, a blast or a bullet is coming; look tells when",
  asleep: "asleep until Mario is near",
  resting: "resting or reloading: it will not act next",
  timer: "the turns until a bomb goes off, or a shell wakes; 1 is after this move",
} as const;

export const TRAIT_HELP: Readonly<Record<TraitName, string>> = {
  winged: "winged: it flies, and a stomp only takes the wings",
  helmeted: "helmeted: no stomp until a shove knocks the helmet off",
  giant: "giant: cannot be shoved or frozen until a stomp or a strike shrinks it",
};

export const SHIELD_HELP =
  "shielded by a neighbour: no stomp or strike hurts it, but a shove works";

/** Names what keeps stomps and strikes off an enemy for now, if anything does. */
export const protectionOf = ({ isShut, isShielded }: ActorView): "shut" | "shielded" | undefined =>
  isShut ? "shut" : isShielded ? "shielded" : undefined;

const PROTECTIONS = {
  shut: "shut: nothing hurts it until the enemies have moved",
  shielded: SHIELD_HELP,
} as const;

/** Look and a refused stomp say this of a protected enemy. Any other actor gets "". */
export function protectionText(actor: ActorView): string {
  const protection = protectionOf(actor);
  return protection ? ` It is ${PROTECTIONS[protection]}.` : "";
}

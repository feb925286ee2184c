import type { Role } from "../../colour/themes";
import type { Emblem } from "../../wording/quest/card";

export interface EmblemArt {
  /** Two rows of five columns. */
  readonly rows: readonly [string, string];
  readonly role: Role;
  /** The kind whose sprite takes its place, where there are pictures. */
  readonly kind: string;
}

/** The small picture on each card of a pick. */
export const EMBLEMS: Readonly<Record<Emblem, EmblemArt>> = {
  stomp: { rows: ["| |_ ", "|___)"], role: "walker", kind: "question-block" },
  shove: { rows: ["=>[ ]", "=>[_]"], role: "spooky", kind: "question-block" },
  shell: { rows: [" /#\\ ", "(===)"], role: "turtle", kind: "question-block" },
  bomb: { rows: ["  _,*", " (_) "], role: "artillery", kind: "question-block" },
  power: { rows: ["_/^\\_", " >-< "], role: "spiky", kind: "question-block" },
  badge: { rows: [".---.", "|_?_|"], role: "treasure", kind: "question-block" },
  "power-up": { rows: ["(o_o)", " \\|/ "], role: "heat", kind: "fire-flower" },
  heart: { rows: ["(`v')", " \\_/ "], role: "danger", kind: "super-mushroom" },
  coins: { rows: [" ($) ", "($$$)"], role: "treasure", kind: "coin" },
  shop: { rows: ["(o^o)", " |_| "], role: "friend", kind: "toad" },
  deal: { rows: [" _|_ ", "u | u"], role: "magic", kind: "magikoopa" },
  boss: { rows: ["|_|_|", "|_A_|"], role: "enemy", kind: "flag" },
};

import { Status } from "../../../game/status";
import { AimBehavior, type Pattern } from "../behaviors/aim";
import { lane, sightLine } from "../rules/tiles";
import { defineEnemy } from "./define-enemy";
import { TacticalEnemy } from "./tactical-enemy";

/** Marks the row or column in which the Thwomp sees Mario. */
const laneToMario =
  (length: number): Pattern =>
  (from, mario) => {
    const way = sightLine(from, mario, length);
    return way ? lane(from, way, length) : [];
  };

export const thwomp = defineEnemy(TacticalEnemy, {
  id: "thwomp",
  glyph: "T",
  name: "Thwomp",
  family: "spiky",
  verb: "crushes",
  capabilities: [Status.Armoured, Status.MayRemain],
  numbers: { reach: 5, rest: 1 },
  about: ({ reach }) =>
    `marks ${reach} tiles of its row or column if it sees Mario there, then strikes; nothing hurts it`,
  behaviors: ({ reach, rest }) => [new AimBehavior(laneToMario(reach), rest)],
});

import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import { allGone } from "./targets";

/** The room ends as the boss falls, whatever else is in it. */
export const BOSS: Objective = { name: "boss", ...allGone(Status.Boss) };

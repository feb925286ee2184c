import type { Objective } from "../../../game/objectives";
import { Status } from "../../../game/status";
import { allGone } from "./targets";

/** Mario must break every nest. What they have bred may stay. */
export const DESTROY: Objective = { name: "destroy", ...allGone(Status.Nest) };

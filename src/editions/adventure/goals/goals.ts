import type { RuleTable } from "../../../game/content/rules";
import type { Objective } from "../../../game/objectives";
import { BONUS } from "./bonuses";
import { BOSS } from "./boss";
import { CATCH } from "./catch";
import { COLLECT, COLLECT_RULES } from "./collect";
import { DESTROY } from "./destroy";
import { OUTRUN_RULES } from "./flood";
import { OUTRUN } from "./outrun";
import { PROTECT, PROTECT_RULES } from "./protect";
import { ROOM } from "./room";
import { SURVIVE, SURVIVE_RULES } from "./survive";
import { WAVES } from "./waves";

/** The goals that are made for one small room. */
export const ROOM_GOALS: readonly Objective[] = [
  SURVIVE,
  PROTECT,
  CATCH,
  COLLECT,
  OUTRUN,
  DESTROY,
  BOSS,
];

export const ROOM_TABLES: readonly RuleTable[] = [
  ROOM,
  BONUS,
  SURVIVE_RULES,
  PROTECT_RULES,
  WAVES,
  COLLECT_RULES,
  OUTRUN_RULES,
];

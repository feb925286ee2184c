import type { GameEvent } from "../../game/events";
import type { GoalName } from "../../game/objectives";
import type { BadgeRef, RoomTier } from "../../game/picks";
import { Status } from "../../game/status";
import type { PastGame } from "../game-file/past-turns";
import {
  badgesActingIn,
  chainLinksIn,
  defeatsIn,
  reportsOf,
  type TurnReport,
} from "../game-file/turn-reports";

/** What Mario did in one turn of a room. */
export interface TurnRecord {
  /** The first part of the action's id, such as "leap". */
  readonly verb: string;
  /** The enemies that joined a chain in this turn, and the length that the chain then had. */
  readonly defeats: number;
  readonly chain: number;
  readonly pitfalls: number;
  /** How many different badges acted. */
  readonly badges: number;
  readonly isHurt: boolean;
}

/** One room of a quest. A reset does not wipe the turns before it. */
export interface RoomRecord {
  readonly goal: GoalName;
  readonly tier: RoomTier;
  readonly turns: readonly TurnRecord[];
  readonly isWon: boolean;
  readonly hasBonus: boolean;
  /** The hearts that Mario had before the room's last turn. */
  readonly heartsAtEnd: number;
}

/** All that feats ask about a finished quest. */
export interface Chronicle {
  readonly isWon: boolean;
  readonly rank: number;
  /** The badges that Mario wore at the end. */
  readonly badges: readonly BadgeRef[];
  readonly bargains: number;
  readonly rooms: readonly RoomRecord[];
}

/** A quest that no longer replays has no chronicle. */
export function chronicleOf(past: PastGame): Chronicle | undefined {
  const reports = reportsOf(past);
  const rooms: RoomRecord[] = [];
  let turns: TurnRecord[] = [];
  for (const report of reports) {
    const { plan, events, heartsBefore: heartsAtEnd } = report;
    const stop = plan.level?.quest?.visits.at(-1)?.stop;
    if (plan.pick || stop?.type !== "room") continue;
    turns.push(turnRecord(report));
    if (!report.isLastInLevel) continue;
    const has = (type: GameEvent["type"]): boolean => events.some((event) => event.type === type);
    const isWon = !has("goal-failed") && !report.isLost;
    const hasBonus = has("bonus-paid");
    rooms.push({ goal: plan.goal.name, tier: stop.room.tier, turns, isWon, hasBonus, heartsAtEnd });
    turns = [];
  }
  const { rank = 1, quest } = reports.at(-1)?.plan.level ?? {};
  const isWon = rooms.at(-1)?.isWon ?? false;
  return quest && { isWon, rank, badges: quest.badges, bargains: quest.deals.length, rooms };
}

function turnRecord(report: TurnReport): TurnRecord {
  const { node, plan, worn, isHurt } = report;
  const links = chainLinksIn(report);
  const isPit = (cause: string): boolean =>
    plan.content.findKind(cause)?.prototype.hasCapability(Status.Bottomless) ?? false;
  return {
    verb: node.action.split(":")[0] ?? node.action,
    defeats: links.length,
    chain: Math.max(0, ...links),
    pitfalls: defeatsIn(report).filter(isPit).length,
    badges: badgesActingIn(report).filter((name) => worn.includes(name)).length,
    isHurt,
  };
}

import type { Content } from "../../game/content/content";
import type { GameEvent } from "../../game/events";
import type { GoalName } from "../../game/objectives";
import type { BadgeRef, RoomTier } from "../../game/picks";
import { Status } from "../../game/status";
import { playAgain, type PastGame } from "../game-file/past-turns";
import type { Playthrough } from "../playthrough";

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

/** Plays a finished quest again to write its chronicle. One that no longer replays to an end has none. */
export function chronicleOf(past: PastGame): Chronicle | undefined {
  const rooms: RoomRecord[] = [];
  let turns: TurnRecord[] = [];
  let chronicle: Chronicle | undefined;
  playAgain(past, 0, (game, id) => {
    const { plan } = game;
    const heartsAtEnd = game.view().mario.hp;
    const events = game.step(id);
    const stop = plan.level?.quest?.visits.at(-1)?.stop;
    if (plan.pick || stop?.type !== "room") return;
    turns.push(turnRecord(id, events, game));
    if (!game.isOver && !game.hasEnteredLevel) return;
    const has = (type: GameEvent["type"]): boolean => events.some((event) => event.type === type);
    const isWon = !has("goal-failed") && game.view().outcome !== "lost";
    const hasBonus = has("bonus-paid");
    rooms.push({ goal: plan.goal.name, tier: stop.room.tier, turns, isWon, hasBonus, heartsAtEnd });
    turns = [];
    if (!game.isOver || !plan.level?.quest) return;
    const { rank, quest } = plan.level;
    chronicle = { isWon, rank, badges: quest.badges, bargains: quest.deals.length, rooms };
  });
  return chronicle;
}

function turnRecord(id: string, events: readonly GameEvent[], game: Playthrough): TurnRecord {
  const links = events.flatMap((it) => (it.type === "chained" ? (it.length ?? it.amount) : []));
  const worn = game.view().mario.badges.map(({ name }) => name);
  const acted = (name: string): boolean =>
    events.some((event) => event.type === "badge-worked" && event.badge === name);
  return {
    verb: id.split(":")[0] ?? id,
    defeats: links.length,
    chain: Math.max(0, ...links),
    pitfalls: events.filter((event) => isPitfall(event, game.content)).length,
    badges: worn.filter(acted).length,
    isHurt: game.wasWounded,
  };
}

function isPitfall(event: GameEvent, content: Content): boolean {
  const has = (kind: string, capability: Status): boolean =>
    content.findKind(kind)?.prototype.hasCapability(capability) ?? false;
  return (
    event.type === "defeated" &&
    has(event.cause, Status.Bottomless) &&
    has(event.actor.kind, Status.Hostile)
  );
}

import { startPlayer } from "../../src/bot/strategies";
import { chooseWorld } from "../../src/cli/files/world-choice";
import type { GameEvent } from "../../src/game/events";
import { Playthrough } from "../../src/playthrough/playthrough";

export const USUAL_SEED = "q1-fig";
const TURNS_BEFORE_BOSS = 7;
const TURNS_WITH_BOSS = 10;
const CHAIN_WORTH = 2;
const BADGE_PICK_WORTH = 6;

export interface Move {
  readonly id: string;
  readonly key: string;
  readonly isPick: boolean;
  readonly endsRoom: boolean;
  /** The game just before the move. */
  readonly before: Playthrough;
  readonly events: readonly GameEvent[];
}

/** The end of a room, the picks after it and the start of a boss, with all the moves before them. */
export interface Highlight {
  readonly earlier: readonly Move[];
  readonly room: readonly Move[];
  readonly picks: readonly Move[];
  readonly boss: readonly Move[];
}

/** How well a highlight shows a build: by its longest chain, the badges that act, and a pick of badges. */
function showinessOf({ room, picks }: Highlight): number {
  const events = room.flatMap((move) => move.events);
  const chains = events.flatMap((it) => (it.type === "chained" ? (it.length ?? it.amount) : []));
  const badges = events.flatMap((it) => (it.type === "badge-worked" ? it.badge : []));
  const picksBadge = picks.some(({ before }) => before.plan.pick?.kind === "badge");
  return CHAIN_WORTH * Math.max(0, ...chains) + new Set(badges).size + (picksBadge ? BADGE_PICK_WORTH : 0);
}

/** Lets the planner play a whole quest, and finds the showiest of the rooms that come before a boss. */
export function highlightOf(seed: string): Highlight {
  const moves = movesOf(seed);
  const [best] = moves
    .flatMap(({ isPick, before }, at) =>
      !isPick && before.plan.level?.isBoss && moves[at - 1]?.isPick ? around(at, moves) : [],
    )
    .sort((a, b) => showinessOf(b) - showinessOf(a));
  if (!best) throw new Error(`The planner's quest of seed ${seed} ends before a boss. Try another.`);
  return best;
}

function around(bossStart: number, moves: readonly Move[]): Highlight {
  const roomEnd = moves.slice(0, bossStart).findLastIndex(({ endsRoom }) => endsRoom) + 1;
  const roomStart = moves.slice(0, roomEnd).findLastIndex(({ isPick }) => isPick) + 1;
  const start = Math.max(roomStart, roomEnd - TURNS_BEFORE_BOSS);
  const arena = moves[bossStart]?.before.plan;
  return {
    earlier: moves.slice(0, start),
    room: moves.slice(start, roomEnd),
    picks: moves.slice(roomEnd, bossStart),
    boss: moves
      .slice(bossStart, bossStart + TURNS_WITH_BOSS)
      .filter((it) => it.before.plan === arena),
  };
}

function movesOf(seed: string): Move[] {
  const game = new Playthrough(chooseWorld("quest").forSeed(seed).plan, seed);
  const decide = startPlayer(game);
  const moves: Move[] = [];
  while (!game.isOver) {
    const { id } = decide(game);
    const key = game.menu().find((entry) => entry.id === id)?.key ?? id;
    const before = game.copy();
    const events = game.step(id);
    const isPick = before.plan.pick !== undefined;
    const endsRoom = !isPick && (game.isOver || game.plan.pick !== undefined);
    moves.push({ id, key, isPick, endsRoom, before, events });
  }
  return moves;
}

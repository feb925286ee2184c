import { startPlayer } from "../../src/bot/strategies";
import { chooseWorld } from "../../src/cli/files/world-choice";
import type { GameEvent } from "../../src/game/events";
import { Playthrough } from "../../src/playthrough/playthrough";

export const USUAL_SEED = "q1-peach";
const TURNS_WITH_BOSS = 7;
const TURNS_IN_ROOM = 12;
const CHAIN_WORTH = 2;

export interface Move {
  readonly id: string;
  readonly key: string;
  readonly isPick: boolean;
  readonly endsRoom: boolean;
  /** The game just before the move. */
  readonly before: Playthrough;
  readonly events: readonly GameEvent[];
}

/** The fall of a boss, the picks after it and the next room, with all the moves before them. */
export interface Highlight {
  readonly earlier: readonly Move[];
  readonly boss: readonly Move[];
  readonly picks: readonly Move[];
  readonly room: readonly Move[];
}

/** Lets the planner play a whole quest, and finds the showiest of the rooms that follow a boss. */
export function highlightOf(seed: string): Highlight {
  const moves = movesOf(seed);
  const [best] = moves
    .flatMap(({ endsRoom, before }, at) =>
      endsRoom && before.plan.level?.isBoss ? around(at + 1, moves) : [],
    )
    .filter(({ room }) => room.length > 0)
    .sort((a, b) => showinessOf(b) - showinessOf(a));
  if (!best) throw new Error(`The planner's quest of seed ${seed} passes no boss. Try another.`);
  return best;
}

function around(bossEnd: number, moves: readonly Move[]): Highlight {
  const bossStart = moves.slice(0, bossEnd).findLastIndex(({ isPick }) => isPick) + 1;
  const start = Math.max(bossStart, bossEnd - TURNS_WITH_BOSS);
  const later = moves.slice(bossEnd);
  const roomStart = later.findIndex(({ isPick }) => !isPick);
  const roomEnd = later.findIndex(({ endsRoom }) => endsRoom) + 1;
  return {
    earlier: moves.slice(0, start),
    boss: moves.slice(start, bossEnd),
    picks: later.slice(0, roomStart),
    room: later.slice(roomStart, roomEnd).slice(0, TURNS_IN_ROOM),
  };
}

/** A long chain and many badges at work show a build, and each further pick slows the picture down. */
function showinessOf({ room, picks }: Highlight): number {
  const events = room.flatMap((move) => move.events);
  const chains = events.flatMap((it) => (it.type === "chained" ? (it.length ?? it.amount) : []));
  const badges = events.flatMap((it) => (it.type === "badge-worked" ? it.badge : []));
  return CHAIN_WORTH * Math.max(0, ...chains) + new Set(badges).size - picks.length;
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
    const endsRoom = !isPick && (game.hasEnteredLevel || game.view().outcome !== "playing");
    moves.push({ id, key, isPick, endsRoom, before, events });
  }
  return moves;
}

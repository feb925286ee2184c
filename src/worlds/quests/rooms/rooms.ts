import { Random } from "../../../engine/random";
import type { RoomEnemy, RoomSummary, RoomTier } from "../../../game/picks";
import { refuse } from "../../../support/input-error";
import { LIMITS } from "../../../support/limits";
import type { Table } from "../../../support/toml/parse";
import { buildRoom } from "./build-room";
import { Casting } from "./cast";
import { layoutOf, type CastMember, type Layout } from "./layout";
import { narrow } from "./narrow";
import { isProp } from "./props";
import type { Quest, QuestPlace, QuestWorld } from "../file/quest-file";
import { drawBonus } from "./room-bonus";
import { belongsTo, settingsOf, type Difficulty, type Piece } from "../file/room-tables";

/** What the road asks for when it offers a room. */
export interface RoomRequest {
  readonly world: QuestWorld;
  readonly place: QuestPlace;
  /** The number of the stop, from 1. */
  readonly number: number;
  readonly tier: RoomTier;
  /** What ranks and bargains have added: more traits, and fewer turns on the clock. */
  readonly traits: number;
  readonly haste: number;
  /** The rooms that Mario has played, oldest first. */
  readonly played: readonly RoomSummary[];
  /** The other rooms that the same pick offers. */
  readonly beside: readonly RoomSummary[];
}

/** A room's own part of a world file. The quest adds its rules, kinds, legend and hero. */
export interface RoomFile {
  readonly rows: readonly (readonly string[])[];
  readonly keys: Table;
  readonly rules: Table;
  readonly legend: Table;
}

export interface Room {
  readonly summary: RoomSummary;
  /** Only the room that Mario enters is built, so this may be slow. */
  build(): RoomFile;
}

/** A goal does not come again within this many rooms, so that every win sees many. */
const GOAL_REST = 3;

export const drawRoom = (request: RoomRequest, quest: Quest, random: Random): Room =>
  fillLayout(drawLayout(request, quest, random), request, random);

export type RoomStop = Pick<RoomRequest, "world" | "place" | "tier">;

/** The goals with which a piece can come at a world's finale, or at its other stops. */
export const goalsOf = (piece: Piece, { world, place, tier }: RoomStop): string[] =>
  belongsTo(piece, world)
    ? piece.goals.filter((goal) => (tier === "finale" ? goal === place.finale : goal !== "boss"))
    : [];

export const layoutsFor = (stop: RoomStop, quest: Quest): Layout[] =>
  quest.piece.flatMap((piece) =>
    goalsOf(piece, stop).flatMap((name) => {
      const goal = quest.content.edition.goals.find((known) => known.name === name);
      return goal ? layoutOf(piece, goal.name, quest) : [];
    }),
  );

/** Draws the goal first and then its layout, so that a goal with many layouts is no more likely. */
function drawLayout(request: RoomRequest, quest: Quest, random: Random): Layout {
  const { world, place, number, played, beside } = request;
  const recent = played.filter(({ tier }) => tier !== "finale").slice(-GOAL_REST);
  const best = narrow(
    layoutsFor(request, quest),
    ({ piece }) => played.some(({ name }) => name === piece.name),
    ({ piece }) => piece.first !== (number === 1),
    ({ piece }) => beside.some(({ name }) => name === piece.name),
    (layout) => beside.some(({ goal }) => goal === layout.goal),
    (layout) => recent.some(({ goal }) => goal === layout.goal),
  );
  const goals = [...new Set(best.map(({ goal }) => goal))];
  const chosen = random.weighted(goals.map((goal) => ({ goal, ...settingsOf(goal, quest) })));
  const met = new Set(played.flatMap(({ enemies }) => enemies.map(({ id }) => id)));
  const isTooNew = ({ enemies }: Layout): boolean => {
    const kinds = new Set(enemies.map(({ kind }) => kind));
    const fresh = [...kinds].filter(({ id, prototype }) => !met.has(id) && !isProp(prototype));
    return fresh.length > quest.rooms.novelty;
  };
  return (
    random.pick(narrow(best, ({ goal }) => goal !== chosen?.goal, isTooNew)) ??
    refuse(
      `${world.name} has no piece for this stop`,
      quest.locate({ path: ["place", quest.place.indexOf(place)] }),
    )
  );
}

/** Chooses a layout's enemies and bonus. They are put on their tiles only when the room is built. */
export function fillLayout(layout: Layout, request: RoomRequest, random: Random): Room {
  const { piece, goal, quest } = layout;
  const difficulty = difficultyOf(request, quest);
  const cast = new Casting(layout, request, random).cast(difficulty);
  const bonus = drawBonus(layout, cast, request, random);
  const hastened = Math.max(1, difficulty.clock - request.haste);
  const clock = difficulty.clock > 0 ? Math.min(hastened, LIMITS.runNumber) : undefined;
  const seed = random.state.join();
  return {
    summary: { tier: request.tier, name: piece.name, goal, bonus, enemies: countEnemies(cast) },
    build: () => buildRoom(layout, cast, { goal, bonus, clock }, new Random(seed, "placing")),
  };
}

export function difficultyOf({ place, tier }: RoomStop, { rooms }: Quest): Difficulty {
  const sum = (key: keyof Difficulty): number =>
    place[key] + (tier === "room" ? 0 : rooms[tier][key]);
  const clock = place.clock > 0 ? sum("clock") : 0;
  return { enemies: sum("enemies"), danger: sum("danger"), traits: sum("traits"), clock };
}

function countEnemies(cast: readonly CastMember[]): RoomEnemy[] {
  const counted = new Map<string, RoomEnemy>();
  const add = ({ kind: { id, prototype }, trait }: CastMember, more: number): void => {
    const key = `${id} ${trait ?? ""}`;
    const count = more + (counted.get(key)?.count ?? 0);
    counted.set(key, { id, appearance: prototype.appearance, trait, count });
  };
  for (const member of cast) add(member, 1);
  for (const { breeds } of cast) if (breeds) add({ kind: breeds }, 0);
  return [...counted.values()];
}

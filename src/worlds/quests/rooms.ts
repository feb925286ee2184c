import type { Random } from "../../engine/random";
import type { RoomEnemy, RoomSummary, RoomTier } from "../../game/picks";
import { Status } from "../../game/status";
import { refuse } from "../../support/input-error";
import type { Table } from "../../support/toml/parse";
import { rowsOf } from "../runs/read-run-file";
import type { Quest, QuestPlace, QuestWorld } from "./quest-file";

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

export function drawRoom(request: RoomRequest, quest: Quest, random: Random): Room {
  const { world, place, tier, played, beside } = request;
  const fitting = quest.piece.filter(
    ({ worlds, goals }) =>
      (worlds.length === 0 || worlds.includes(world.id)) &&
      goals.includes(place.finale) === (tier === "finale"),
  );
  const fresh = fitting.filter(
    ({ name }) => ![...played, ...beside].some((it) => it.name === name),
  );
  const piece = random.pick(fresh) ?? random.pick(fitting) ?? refuse(`${world.name} has no room`);
  const wanted = random.pick(piece.goals);
  const { goals } = quest.content.edition;
  const { name: goal } = goals.find(({ name }) => name === wanted) ?? goals[0];
  const rows = rowsOf(piece.map);
  return {
    summary: { tier, name: piece.name, goal, bonus: undefined, enemies: enemiesIn(rows, quest) },
    build: () => ({ rows, keys: { goal }, rules: {}, legend: {} }),
  };
}

function enemiesIn(rows: readonly string[][], { meanings }: Quest): RoomEnemy[] {
  const kinds = rows.flat().flatMap((glyph) => meanings.get(glyph)?.contents?.actor ?? []);
  return [...new Set(kinds)]
    .filter(({ prototype }) => prototype.hasCapability(Status.Hostile))
    .map((kind) => ({
      id: kind.id,
      appearance: kind.prototype.appearance,
      trait: undefined,
      count: kinds.filter((other) => other === kind).length,
    }));
}

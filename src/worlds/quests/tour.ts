import { refuse } from "../../support/input-error";
import type { Setup } from "../levels/setup";
import { START } from "../levels/rows";
import type { WorldSource } from "../world-file";
import { headStartAnswer } from "./road/head-start";
import { Journey, type Answer, type QuestScene } from "./road/journey";
import type { Quest } from "./file/quest-file";
import type { Room, RoomFile } from "./rooms/rooms";
import { travel } from "./road/travel";
import { sceneSource } from "./scene-source";
import { tunedSeed } from "./tuned-seed";

// These functions walk a quest's road without playing it, to look at its rooms.

export interface TourStop {
  readonly room: Room;
  /** The journey as it stands in this room. It changes once the tour goes on. */
  readonly journey: Journey;
  /** Writes the room as a world file, in which Mario wears these items and no others. */
  readonly sourceWith: (worn: readonly string[]) => WorldSource;
}

type Guide = (scene: QuestScene, journey: Journey) => Answer;

/** Takes any of the road's rooms by chance, and otherwise answers as a head start does. */
const wander: Guide = (scene, journey) => {
  const options = "pick" in scene ? scene.pick.options : [];
  const rooms = options.flatMap(({ type }, index) => (type === "room" ? index : []));
  return journey.dice("tour").pick(rooms) ?? headStartAnswer(scene, journey);
};

export function* tour(
  quest: Quest,
  seed: string,
  setup: Setup = {},
  guide = wander,
): Generator<TourStop> {
  const journey = new Journey(quest, tunedSeed(seed, quest), setup);
  const steps = travel(journey);
  for (let step = steps.next(); !step.done; step = steps.next(guide(step.value, journey))) {
    const scene = step.value;
    if (!("room" in scene)) continue;
    const { room } = scene;
    const sourceWith = (worn: readonly string[]): WorldSource =>
      sceneSource(journey, dressed(room.build(), worn, quest));
    yield { room, journey, sourceWith };
  }
}

function dressed(room: RoomFile, wears: readonly string[], { content }: Quest): RoomFile {
  if (wears.length === 0) return room;
  return { ...room, legend: { ...room.legend, [START]: [content.hero.id, { wears }] } };
}

/** The room that a head start takes at the stop `setup.level`, with all that Mario wears by then. */
export function roomAtStop(quest: Quest, seed: string, setup: Setup): WorldSource {
  for (const { journey, sourceWith } of tour(quest, seed, setup, headStartAnswer))
    if (journey.number === setup.level) return sourceWith(journey.mario.worn);
  return refuse(`the road of this seed offers no room at stop ${setup.level ?? 1}`);
}

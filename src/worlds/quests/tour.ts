import { refuse } from "../../support/input-error";
import type { Setup } from "../runs/levels";
import { START } from "../runs/run-file";
import type { WorldSource } from "../world-file";
import { headStartAnswer } from "./head-start";
import { Journey, type Answer, type Scene } from "./journey";
import type { Quest } from "./quest-file";
import { QuestLevels } from "./quest-levels";
import type { Room } from "./rooms";
import { travel } from "./travel";
import { tunedSeed } from "./tuned-seed";

// These functions walk a quest's road without playing it, to look at its rooms.

export interface TourStop {
  readonly room: Room;
  /** The journey as it stands in this room. It changes once the tour goes on. */
  readonly journey: Journey;
  /** The room as a world file, in which Mario has no badge, talent or power-up. */
  readonly source: WorldSource;
}

type Guide = (scene: Scene, journey: Journey) => Answer;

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
  const levels = new QuestLevels(quest, seed, setup);
  const journey = new Journey(quest, tunedSeed(seed, quest), setup);
  const steps = travel(journey);
  for (let step = steps.next(); !step.done; step = steps.next(guide(step.value, journey))) {
    const scene = step.value;
    if ("room" in scene) yield { ...scene, journey, source: levels.sourceOf(scene, journey) };
  }
}

/** The room that a head start takes at the stop `setup.level`, with all that Mario wears by then. */
export function roomAtStop(quest: Quest, seed: string, setup: Setup): WorldSource {
  for (const { room, journey } of tour(quest, seed, setup, headStartAnswer)) {
    if (journey.number !== setup.level) continue;
    const { talent, powerUp, badges } = journey.mario;
    const wears = [talent, powerUp, ...badges.map(({ id }) => id)].filter(Boolean);
    const file = room.build();
    const legend = { ...file.legend, [START]: [quest.content.hero.id, { wears }] };
    const worn = { ...room, build: () => ({ ...file, legend }) };
    return new QuestLevels(quest, seed, setup).sourceOf({ room: worn }, journey);
  }
  return refuse(`the road of this seed offers no room at stop ${setup.level ?? 1}`);
}

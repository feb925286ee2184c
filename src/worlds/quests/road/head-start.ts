import type { OpenPick, PickOption } from "../../../game/picks";
import type { Answer, Journey, QuestScene } from "./journey";

type Wish = (option: PickOption, journey: Journey) => boolean;

/** The first wish that an option fulfils decides a pick. Saved games depend on this list. */
const WISHES: readonly Wish[] = [
  (option, { mario }) =>
    mario.hasFreeSlot &&
    option.type === "badge" &&
    option.price === undefined &&
    mario.badges.some(({ family }) => family === option.badge.family),
  (option, { mario }) => mario.hasFreeSlot && option.type === "badge" && option.price === undefined,
  ({ type }) => type === "room",
  ({ type }) => type === "pass" || type === "leave",
];

/** Answers a scene on the way to the level at which a practice begins. Every room is won unhurt. */
export function headStartAnswer(scene: QuestScene, journey: Journey): Answer {
  if ("pick" in scene) return optionFor(scene.pick, journey);
  const { hearts, coins, resets } = journey.mario;
  return { hearts, coins, resets, hasFailed: false };
}

function optionFor({ options }: OpenPick, journey: Journey): number {
  const found = WISHES.map((wish) => options.findIndex((option) => wish(option, journey)));
  return found.find((index) => index >= 0) ?? 0;
}

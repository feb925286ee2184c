import { samePoint, stepsBetween } from "../../../engine/geometry";
import type { ActorView } from "../../../playthrough/actor-view";
import type { Preview } from "../../../playthrough/preview";
import type { View } from "../../../playthrough/view";
import { bearing, nearestFirst } from "../descriptions/bearings";
import { foeAt, moveAndMarksText } from "../descriptions/intents";
import { tally } from "../descriptions/stats";
import { narrate } from "../events/messages";
import { capitalised, withHeroName } from "../names";
import { CORNERED_TEXT } from "./corners";
import { harmText } from "./harm";
import { plainLabel } from "./labels";

export const NO_PREVIEWS = "There is no preview here, because dice decide what happens.";

/** Says what the previewed board cannot show: the choice's cost, and what the player cannot know. */
export function previewWarnings({ entry, leavesZone, opensBlock }: Preview, now: View): string[] {
  const { forecast, corners } = entry;
  return [
    ...(forecast.harm > 0 ? [harmText(forecast, now)] : []),
    ...(corners ? [CORNERED_TEXT] : []),
    ...(leavesZone ? ["Mario would leave this zone, and the other is not shown."] : []),
    ...(forecast.preview?.leaves
      ? ["Mario would leave this level, and the next is not shown."]
      : []),
    ...(opensBlock ? ["A coin stands for whatever the block holds."] : []),
  ].map((line) => withHeroName(line, now.content));
}

/** Names those who would be gone: "Goomba x2, Spiny". */
export const fallenNames = ({ fallen }: Preview): string =>
  tally(fallen, ({ appearance }) => appearance.name).join(", ");

/** Tells the turn as the log would. A copy's win is not the run's, if another level follows. */
export function previewStory({ entry, events, board }: Preview): string[] {
  const leaves = entry.forecast.preview?.leaves;
  return narrate(
    events.filter(({ type }) => !(leaves && type === "won")),
    board.content,
  );
}

/** Gives a whole preview in words, for the modes that cannot redraw the board. */
export function previewLines(preview: Preview, now: View): string[] {
  const { entry, board, fallen, leavesZone } = preview;
  const then = board.view();
  const hero = now.mario.appearance.name;
  const placeNow = (actor: ActorView): string =>
    `${actor.appearance.name}, now ${bearing(now.mario, actor)}`;
  const place = samePoint(now.mario, then.mario)
    ? "stays here"
    : `ends ${bearing(now.mario, then.mario)}`;
  const changes = leavesZone ? [] : changeLines(now, then);
  return [
    `Preview of ${entry.key}: ${plainLabel(entry)}.`,
    ...previewWarnings(preview, now),
    ...previewStory(preview),
    ...nearestFirst(fallen, now.mario).map((actor) => `Falls: ${placeNow(actor)}.`),
    ...(leavesZone
      ? []
      : [`${hero} ${place}${then.tileAt(then.mario).isMarked ? ", on a marked tile" : ""}.`]),
    ...(changes.length > 0 ? ["Seen from there:", ...changes] : []),
    `Nothing was played. Type ${entry.key} to play it.`,
  ];
}

const NEAR = 2;
const MOST_TOLD = 20;

/** Tells where each actor ends and what it does next. One that is far off and unchanged is left out. */
function changeLines(now: View, then: View): string[] {
  const before = new Map(now.actors.map((actor) => [actor.id, actor]));
  const matters = (actor: ActorView): boolean => {
    const old = before.get(actor.id);
    const isSame = old?.kind === actor.kind && samePoint(old, actor);
    return !isSame || actor.marks.length > 0 || stepsBetween(actor, then.mario) <= NEAR;
  };
  const actors = nearestFirst(then.actors.filter(matters), then.mario);
  const lines = actors.slice(0, MOST_TOLD).map((actor) => {
    const foe = foeAt(actor, then);
    const next = foe ? `: ${moveAndMarksText(foe, then)}` : "";
    return `  ${capitalised(actor.appearance.name)}, ${bearing(then.mario, actor)}${next}.`;
  });
  const more = actors.length - lines.length;
  return more > 0 ? [...lines, `  And ${more} more, farther off.`] : lines;
}

import type { Playthrough } from "../../../playthrough/playthrough";
import { withHeroName } from "../names";
import { goalRule } from "./goal-rules";
import { resetRule, restRule, ROOM_RULES } from "./room-rules";
import { meetings } from "./tips";

/** Gives what a player of a quest needs at this moment. It comes before the rest of the help. */
export function questHelp(game: Playthrough, show: (key: string) => string): string[] {
  const view = game.view();
  if (!view.level?.quest) return [];
  const keys = [
    "Step with arrows or digits; 5 waits. A step at an enemy shoves it.",
    `${show("a")} and a direction leaps two tiles; ${show("f")} and a direction throws.`,
    `${show("x")} looks at anything, ${show("P")} previews a choice, ${show("M")} shows the build and the road.`,
  ];
  const here = [...new Set(meetings(view).map(({ text }) => text))];
  return [
    ...(view.pick
      ? [`Press a digit to see an option, and again to take it. ${show("x")} tells all its rules.`]
      : [`${goalRule(view.goal.name)}.`]),
    ...keys,
    "A step onto ! costs a heart. [] is about to be hit. After () every move hurts.",
    "A leap onto an enemy stomps it, and Mario moves again: that makes a chain.",
    restRule(view),
    ROOM_RULES.charges,
    ...(view.timeLeft === undefined ? [] : [ROOM_RULES.clock]),
    ...(view.actors.some(({ boss }) => boss?.blowsToOpen) ? [ROOM_RULES.blows] : []),
    ...(view.resetsLeft > 0 ? [resetRule(view, `press ${show("r")}`)] : []),
    ...(view.pick ? [] : ["", ...here]),
    "",
    "All the keys, rules and kinds follow.",
    "",
  ].map((line) => withHeroName(line, view.content));
}

import type { WorldPlan } from "../../game/content/plan";

export const isLesson = (map: string): boolean => /^tutorial(-\d+)?$/.test(map);

/** The line that a puzzle teaches by. Where there are dice, a description only sets the scene. */
export const lessonOf = ({ description, content }: WorldPlan): string[] =>
  description === "" || content.edition.hasDice ? [] : [description];

export const NO_WIN_LEFT = "No win is left from here.";
